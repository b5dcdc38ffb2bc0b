"""PARENT (Dhingra, Faruqui, Parikh, Chang, Das and Cohen, 2019), in its word-overlap form."""

from collections import Counter
from collections.abc import Sequence
from math import prod, sqrt
from statistics import fmean

from rapidfuzz.distance import LCSseq

Tokens = Sequence[str]

_LONGEST = 4
# Takes the place of a zero, which would wipe out a geometric mean.
_SMOOTHING = 1e-5


def parent(output: Tokens, references: Sequence[Tokens], values: Sequence[Tokens]) -> float:
    """The best F-score over the references, from 0 to 1. `values` has the words of each fact."""
    words = {word for each in values for word in each}
    said = [LCSseq.similarity(each, output) / len(each) for each in values if each]
    table_recall = (fmean(said) if said else 0.0) or _SMOOTHING
    best = 0.0
    for reference in references:
        orders = [_of_order(output, reference, words, n) for n in range(1, _LONGEST + 1)]
        precision = _mean([each for each, _ in orders])
        recall = sqrt((_mean([each for _, each in orders]) or _SMOOTHING) * table_recall)
        best = max(best, 2 * precision * recall / (precision + recall))
    return best


def _of_order(output: Tokens, reference: Tokens, words: set[str], n: int) -> tuple[float, float]:
    """Precision and recall. An n-gram is entailed by the share of its words that the table has."""
    ours, theirs = (
        Counter(tuple(text[at : at + n]) for at in range(len(text) - n + 1))
        for text in (output, reference)
    )
    shared = ours & theirs

    def entailed(counts: Counter[tuple[str, ...]]) -> float:
        return sum(times * sum(map(words.__contains__, gram)) / n for gram, times in counts.items())

    precision = (shared.total() + entailed(ours - shared)) / ours.total() if ours else 0.0
    return precision, entailed(shared) / entailed(theirs) if entailed(theirs) else 1.0


def _mean(by_order: Sequence[float]) -> float:
    """The geometric mean over the orders of n-gram. All orders but the first are smoothed."""
    return float(
        prod([by_order[0], *(each or _SMOOTHING for each in by_order[1:])]) ** (1 / _LONGEST)
    )
