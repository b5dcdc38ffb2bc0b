"""How well a run of words fits a name."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Indel

from grammars.english.morphology import plurals, singular, verb_lemmas
from grammars.english.nominalisation import verbs_behind
from grammars.english.words import FUNCTION_WORDS

_CACHE = 1 << 18
_TYPO_SIMILARITY = 0.8
_SHORTEST_MISSPELT = 5


@lru_cache(maxsize=_CACHE)
def _stems(word: str) -> frozenset[str]:
    derived = (verb.partition(" ")[0] for verb in verbs_behind(word))
    return frozenset((word, *verb_lemmas(word), *derived))


def same_root(first: str, second: str) -> bool:
    """Whether two lower-case words are forms of one verb or its nominalisation."""
    return not _stems(first).isdisjoint(_stems(second))


@lru_cache(maxsize=_CACHE)
def word_similarity(first: str, second: str) -> float:
    """How alike two words are: 1 for a noun and its plural, less for a likely typo, else 0."""
    if first == second:
        return 1.0
    if first[:1] != second[:1] or not (first.isalpha() and second.isalpha()):
        return 0.0
    if first in plurals(second) or second in plurals(first):
        return 1.0
    first, second = singular(first), singular(second)
    if min(len(first), len(second)) < _SHORTEST_MISSPELT:
        return 0.0
    similarity = Indel.normalized_similarity(first, second)
    return similarity * 0.9 if similarity >= _TYPO_SIMILARITY else 0.0


def name_similarity(words: Sequence[str], name: Sequence[str]) -> float:
    """How well the words fit: 1 for the name itself, else an F-score of their content words."""
    if not words or not name:
        return 0.0
    if "".join(name) in ("".join(words), "".join((*words[:-1], singular(words[-1])))):
        return 1.0
    wanted = [word for word in name if word not in FUNCTION_WORDS] or list(name)
    found = [word for word in words if word not in FUNCTION_WORDS or word not in name]
    if not found:
        return 0.0
    recalled = sum(max(word_similarity(word, other) for other in found) for word in wanted)
    precise = sum(max(word_similarity(word, other) for other in wanted) for word in found)
    if not recalled:
        return 0.0
    recall, precision = recalled / len(wanted), precise / len(found)
    return 0.95 * 2 * recall * precision / (recall + precision)
