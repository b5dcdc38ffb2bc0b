"""The fair names of a label: itself, and itself less the parts that people leave out."""

import re
from dataclasses import dataclass
from functools import lru_cache

from grammars.english.values import without_suffix
from grammars.english.words import FUNCTION_WORDS
from induction.align.naming.spans import Letters

# Nouns that only say what sort of thing is meant: "Dutch language" is also "Dutch".
_CLASSIFIER = re.compile(r" (?:languages?|people|music)$")
_INITIALS = r"(?:(?:[A-Z]\.){1,3}[A-Z]?|[A-Z]\.[a-z]\.[A-Za-z]\.?|(?![IVX]+\b)[A-Z]{2,3}|[JS]r\.?)"
_OUTER_INITIALS = re.compile(rf"^(?![A-Z]\. ){_INITIALS} |,? {_INITIALS}$")
_MIDDLE_INITIAL = re.compile(r"(?<=[a-z]) [A-Z]\.(?= [A-Z][a-z])")
_OF_PLACE = re.compile(r"(\S+ \S+) (?:of|in) (?:the )?[A-Z][^,]*")
_LIST_MARK = re.compile(r"[,&/+;]|\b(?:and|or)\b", re.IGNORECASE)
_ADDRESS = re.compile(r"[^,]+(?:,(?: [A-Z][^\s,]*){1,3}){1,2}")


@dataclass(frozen=True, slots=True)
class Variants:
    """Keys as `Letters` makes them. `full` is the label without its suffix."""

    text: str
    words: tuple[str, ...]
    full: str
    suffix: str
    partial: tuple[str, ...]
    unclassified: str  # "Dutch" for "Dutch language"
    joined: tuple[str, ...]  # "Leeds in England" for "Leeds, England"
    inflected: tuple[str, ...]
    acronym: str
    content: tuple[str, ...]
    openers: frozenset[str]  # the first word of each item, if it is a list
    is_proper: bool
    is_list: bool


@lru_cache(maxsize=65536)
def variants_of(label: str) -> Variants:
    text = without_suffix(label)
    letters = Letters(text)
    full = letters.key
    content = [at for at, word in enumerate(letters.words) if word not in FUNCTION_WORDS]
    capitalised = [at for at in content if letters.is_capitalised(at)]
    parts = text.split(", ") if _is_address(text) else [text]
    shorter = [", ".join(parts[:count]) for count in range(1, len(parts))]
    shorter += [f"{parts[0]} {parts[-1]}"] if len(parts) > 2 else []
    shorter += [_MIDDLE_INITIAL.sub("", text)]
    shorter += [bare] if len(bare := _OUTER_INITIALS.sub("", text)) > 3 else []
    shorter += [found[1]] if (found := _OF_PLACE.fullmatch(text)) else []
    joined = [text.replace(", ", " in ", count) for count in range(1, len(parts))]
    items = _LIST_MARK.split(text) if len(parts) == 1 else [text]
    has_acronym = len(capitalised) == len(content) > 1 and "," not in text and full.isalpha()
    return Variants(
        text=text,
        words=tuple(letters.words),
        full=full,
        suffix=Letters(label[len(text) :]).key,
        partial=_keys(shorter, full),
        unclassified="".join(_keys([_CLASSIFIER.sub("", text)], full)),
        joined=_keys(joined, full),
        inflected=_other_numbers(full) if len(full) > 2 and full[-1].isalpha() else (),
        acronym="".join(letters.words[at][0] for at in content) if has_acronym else "",
        content=tuple(dict.fromkeys(letters.words[at] for at in content)),
        openers=frozenset(word for item in items for word in Letters(item).words[:1]),
        is_proper=len(capitalised) > 1 and capitalised[-1] == content[-1],
        is_list=len(items) > 1,
    )


def _is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text)) and " and " not in text


def _keys(texts: list[str], full: str) -> tuple[str, ...]:
    keys = dict.fromkeys(Letters(text).key for text in texts)
    return tuple(key for key in keys if key != full and len(key) > 2)


def _other_numbers(key: str) -> tuple[str, ...]:
    """More than English has, which does no harm: the text holds only the real one."""
    if key.endswith("s"):
        return (key[:-1], *((key[:-2], key[:-3] + "y") if key.endswith("es") else (key + "es",)))
    return (key + "s", key + "es", *((key[:-1] + "ies",) if key.endswith("y") else ()))
