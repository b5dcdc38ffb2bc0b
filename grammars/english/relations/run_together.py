"""Finds the words of a name that is written as one: `petsallowed`, `hassolomode`."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from grammars.english import dictionary
from grammars.english.lists import word_set
from grammars.english.words import AUXILIARIES

_SHORTEST, _LONGEST = 6, 40
_LINKS = word_set("relation_names", "run_together_links")
_PREFIXES = word_set("relation_names", "run_together_prefixes")
_AFFIXES = word_set("relation_names", "run_together_affixes")
_COMPOUNDS = word_set("dictionary", "closed_compounds")
_INITIALS = re.compile(r"[^aeiouy]{3}[^aeoy]?|[^aeiouy]pu|u[^aeiouyn][^aeiouy]")
# The cost of a piece that is no word, against 1 for a word.
_NO_WORD = 10.2
_PLURAL = 0.3  # "cover slip", and not "covers lip"


def split(name: str, cost: Callable[[str, bool], float]) -> tuple[str, ...]:
    """The cheapest pieces, or the name itself. `cost` is told whether a piece is the last."""
    best: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
    for end in range(1, len(name) + 1):
        ways = ((best[at], name[at:end]) for at in range(end))
        best.append(min((c + cost(new, end == len(name)), (*own, new)) for (c, own), new in ways))
    total, words = best[-1]
    return words if total < _NO_WORD else (name,)


def cost_among(words: frozenset[str]) -> Callable[[str, bool], float]:
    """For a split into these words, or failing that the dictionary's."""
    return lambda piece, is_last: min(
        _cost(piece, is_last),
        _NO_WORD if piece not in words else 0.9 if dictionary.is_known(piece) else 3.0,
    )


@lru_cache(maxsize=4096)
def words_in(name: str) -> tuple[str, ...]:
    """By the dictionary. A word that it has is not split, nor one that an affix has made."""
    is_word = dictionary.is_known(name) or name.removesuffix("s") in _COMPOUNDS
    if is_word or not (_SHORTEST <= len(name) <= _LONGEST and name.isalpha()):
        return (name,)
    words = split(name, _cost)
    is_odd = not AUXILIARIES.isdisjoint(words[1:])
    is_odd |= words[0] in _LINKS - AUXILIARIES
    is_odd |= any(a not in _LINKS and _in_case(b) != b for a, b in pairwise(words))
    return (name,) if is_odd or _AFFIXES.intersection(words) else tuple(map(_in_case, words))


def _in_case(piece: str) -> str:
    return piece.upper() if _INITIALS.fullmatch(piece) and not dictionary.is_known(piece) else piece


def _cost(piece: str, is_last: bool) -> float:
    if piece in _LINKS or (piece in _PREFIXES and not is_last):
        return 1.0
    if len(piece) > 2 and (dictionary.is_everyday(piece) or dictionary.is_everyday_noun(piece)):
        return 1.0 + _PLURAL * piece.endswith("s")
    if len(piece) > 3 and dictionary.is_known(piece):
        return 1.5 + _PLURAL * piece.endswith("s")
    return 7.5 if _INITIALS.fullmatch(piece) else _NO_WORD
