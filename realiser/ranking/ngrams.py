"""The n-grams of texts as numbers, both as written and with each entity's words taken out."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from unidecode import unidecode

from grammars.english.dates import MONTHS
from grammars.english.words import FUNCTION_WORDS
from grammars.model.examples import Fact

Codes = NDArray[np.uint64]
Positions = NDArray[np.intp]

LONGEST = 4
_TOKEN = re.compile(r"\w+|[^\w\s]")
_MONTHS = frozenset(each.lower() for each in MONTHS)
# Words that agree this far are taken for forms of one: "Indonesia" and "Indonesian".
_STEM = 5
_MULTIPLIER, _REPEAT = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall((text if text.isascii() else unidecode(text)).lower().replace("_", " "))


class Ngrams(NamedTuple):
    """One item for each n-gram of each text.

    `codes` has two rows: as written, and delexicalised, where "Ida" in a text about the leader of
    Tarn counts as "<leader". An n-gram's second use in a text has another code than its first.
    """

    tokens: list[str]
    text: Positions
    start: Positions
    length: Positions
    codes: Codes
    is_repeat: NDArray[np.bool_]
    names: Positions  # how many of its tokens belong to an entity


def ngrams_of(texts: Sequence[str], facts: Iterable[Fact]) -> Ngrams:
    tokenised = list(map(tokens_of, texts))
    tokens = [token for each in tokenised for token in each]
    roles = _roles(facts)
    coded = {
        token: (
            _code(token),
            _code("<month" if token in _MONTHS else roles.get(token[:_STEM], token)),
        )
        for token in set(tokens)
    }
    singles = np.array([coded[each] for each in tokens], np.uint64).reshape(-1, 2).T
    owners = np.repeat(np.arange(len(texts)), list(map(len, tokenised)))
    named = np.concatenate(([0], np.cumsum(singles[0] != singles[1])))
    starts, codes, running = [], [], singles
    for extra in range(LONGEST):
        if extra:
            running = running[:, :-1] * _MULTIPLIER + singles[:, extra:]
        starts.append(np.flatnonzero(owners[extra:] == owners[: running.shape[1]]))
        codes.append(running[:, starts[-1]])
    start, plain = np.concatenate(starts), np.concatenate(codes, axis=1)
    length = np.repeat(np.arange(1, LONGEST + 1), list(map(len, starts)))
    text = owners[start]
    uses = np.array([_earlier_uses(row, text) for row in plain], np.uint64)
    names = named[start + length] - named[start]
    return Ngrams(tokens, text, start, length, plain + uses * _REPEAT, uses[0] > 0, names)


def _roles(facts: Iterable[Fact]) -> dict[str, str]:
    """By a word's stem: the relation whose object has the word, or else a mark for subjects."""
    facts = sorted(facts)
    labelled = [*((last, f"<{name}") for _, name, last in facts), *((f[0], "<") for f in facts)]
    return {stem: role for label, role in reversed(labelled) for stem in _stems(label)}


@lru_cache(maxsize=10_000)
def _stems(label: str) -> list[str]:
    words = (each for each in tokens_of(label) if each.isalnum() and each not in FUNCTION_WORDS)
    return [each[:_STEM] for each in words]


def _code(token: str) -> int:
    return crc32(token.encode())


def _earlier_uses(codes: Codes, text: Positions) -> Positions:
    keys = codes * _MULTIPLIER + text.astype(np.uint64)
    order = np.argsort(keys, kind="stable")
    ordered, at = keys[order], np.arange(len(keys))
    is_first = np.ones(len(keys), bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    uses = np.empty_like(at)
    uses[order] = at - np.maximum.accumulate(at * is_first)
    return uses
