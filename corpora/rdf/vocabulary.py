"""The terms of the common vocabularies by their prefixed names, as `published.toml` gives them."""

import re
from collections.abc import Callable, Iterable
from fnmatch import translate
from functools import lru_cache
from pathlib import Path

from pyoxigraph import NamedNode

from grammars.english.lists import word_list, word_table
from grammars.spelling import local_name

PUBLISHED = Path(__file__).with_name("published")
_PREFIXES = word_table(PUBLISHED, "namespaces")
# DBpedia's chapters in other languages have hosts of their own.
_NAMESPACE = re.compile(
    rf"https?://(?:www\.|[a-z]{{2}}\.(?=dbpedia))?({'|'.join(map(re.escape, _PREFIXES))})"
)


def prefix_of(term: object) -> str:
    """The usual prefix of an IRI's vocabulary, such as "schema". Empty if it is no common one."""
    found = _NAMESPACE.match(term.value) if isinstance(term, NamedNode) else None
    return _PREFIXES[found[1]] if found else ""


@lru_cache(maxsize=4096)
def prefixed(term: NamedNode) -> str:
    """Such as "schema:price". Empty for a term of no common vocabulary."""
    prefix = prefix_of(term)
    return prefix and f"{prefix}:{local_name(term.value)}"


def matching(patterns: Iterable[str]) -> Callable[[NamedNode], bool]:
    """The test for the terms with these prefixed names, which may have a shell's wildcards."""
    whole = re.compile("|".join(map(translate, patterns)))
    return lru_cache(maxsize=4096)(lambda term: bool(whole.match(prefixed(term))))


def among(name: str) -> Callable[[NamedNode], bool]:
    """The test for the terms in a list of `published.toml`."""
    return matching(word_list(PUBLISHED, name))
