"""The n-grams of texts as numbers, both as written and with each entity's words taken out."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from zlib import crc32

from unidecode import unidecode

from grammars.english.dates import MONTHS
from grammars.english.words import FUNCTION_WORDS
from grammars.model.examples import Fact
from realiser.kernel.compiled import NgramReader, Ngrams

LONGEST = 4
_TOKEN = re.compile(r"\w+|[^\w\s]")
_MONTHS = frozenset(each.lower() for each in MONTHS)
# Words that agree this far are taken for forms of one: "Indonesia" and "Indonesian".
_STEM = 5
_MONTH = "<month"
_MOST_WORDS = 100_000


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall((text if text.isascii() else unidecode(text)).lower().replace("_", " "))


def ngrams_of(texts: Sequence[str], facts: Iterable[Fact]) -> Ngrams:
    """Delexicalised, "Ida" in a text about the leader of Tarn counts as "<leader"."""
    return Ngrams(_reader(), texts, _roles(facts))


def _roles(facts: Iterable[Fact]) -> dict[int, int]:
    """By a word's stem: the relation whose object has the word, or else a mark for subjects."""
    facts = sorted(facts)
    roles: dict[int, int] = {}
    for label, role in (
        *((f[0], "") for f in reversed(facts)),
        *((f[2], f[1]) for f in reversed(facts)),
    ):
        roles |= _roles_in(label, role)
    roles[_code(_MONTH)] = _code(_MONTH)
    return roles


@lru_cache(maxsize=10_000)
def _roles_in(label: str, role: str) -> dict[int, int]:
    words = (each for each in tokens_of(label) if each.isalnum() and each not in FUNCTION_WORDS)
    return dict.fromkeys([_code(each[:_STEM]) for each in words], _code(f"<{role}"))


def _coded(word: str) -> list[tuple[str, int, int]]:
    return [
        (each, _code(each), _code(_MONTH if each in _MONTHS else each[:_STEM]))
        for each in tokens_of(word)
    ]


def _code(token: str) -> int:
    return crc32(token.encode())


_shared = NgramReader(_coded)


def _reader() -> NgramReader:
    """It starts afresh when it is full."""
    global _shared
    if len(_shared) > _MOST_WORDS:
        _shared = NgramReader(_coded)
    return _shared
