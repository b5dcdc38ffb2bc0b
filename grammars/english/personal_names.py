"""A person's surname, by which a text calls them again."""

import re
from functools import lru_cache

from grammars.english.lists import word_set

_PART = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'\u2019])*[^\W\d_]|[A-Z]\.(?:[A-Z]\.)*")
_GENERATION = re.compile(r",? [JS]r\.?$")
_MOST_PARTS = 5


@lru_cache(maxsize=4096)
def surname_of(name: str) -> str:
    """ "Marsh" for "Ida Marsh" and "Marsh, Ida"; "" where the name does not show which it is."""
    family, comma, given = _GENERATION.sub("", name).partition(", ")
    parts = family.split()
    if not all(map(_PART.fullmatch, parts)) or not parts[-1][0].isupper() or parts[-1].isupper():
        return ""
    if comma:
        return family if len(parts) == 1 and given[0].isupper() else ""
    first = parts[0].lower()
    if not 1 < len(parts) <= _MOST_PARTS or first in word_set("names", "without_surname"):
        return ""
    links = [at for at, each in enumerate(parts) if each.lower() in word_set("names", "particles")]
    if any(each.islower() for at, each in enumerate(parts) if at not in links) or 0 in links:
        return ""
    return " ".join(parts[links[0] if links else -1 :])
