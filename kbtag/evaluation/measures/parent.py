"""PARENT (Dhingra, Faruqui, Parikh, Chang, Das and Cohen, 2019), in its word-overlap form."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from statistics import fmean

from rapidfuzz.distance import LCSseq

from kbtag.evaluation.measures.ngrams import Gram, Tokens, ngrams

_LONGEST = 4
# Takes the place of a zero, which would wipe out a geometric mean.
_SMOOTHING = 1e-5


def parent(
    output: Tokens,
    references: Sequence[Tokens],
    values: Sequence[Tokens],
    weight: float | None = None,
) -> float:
    """The best F-score over the references, from 0 to 1. `values` has the words of each entry.

    `weight` is the paper's lambda, the table's share in recall. As in the authors' script, it is
    by default the share of the table that the reference leaves out.
    """
    words = {word for each in values for word in each}
    table_recall = _mentioned(values, output) or _SMOOTHING
    best = 0.0
    for reference in references:
        orders = [_of_order(output, reference, words, n) for n in range(1, _LONGEST + 1)]
        precision = _mean([each for each, _ in orders])
        share = 1 - _mentioned(values, reference) if weight is None else weight
        recall = (_mean([each for _, each in orders]) or _SMOOTHING) ** (1 - share)
        recall *= table_recall**share
        best = max(best, 2 * precision * recall / (precision + recall))
    return best


def _mentioned(values: Sequence[Tokens], text: Tokens) -> float:
    shares = [LCSseq.similarity(each, text) / len(each) for each in values if each]
    return fmean(shares) if shares else 0.0


def _of_order(output: Tokens, reference: Tokens, words: set[str], n: int) -> tuple[float, float]:
    """Precision and recall. An n-gram is entailed by the share of its words that the table has."""
    ours, theirs = ngrams(output, n), ngrams(reference, n)
    shared = ours & theirs

    def entailed(counts: Counter[Gram]) -> float:
        return sum(times * sum(map(words.__contains__, gram)) / n for gram, times in counts.items())

    precision = (shared.total() + entailed(ours - shared)) / ours.total() if ours else 0.0
    return precision, entailed(shared) / entailed(theirs) if entailed(theirs) else 1.0


def _mean(by_order: Sequence[float]) -> float:
    """The geometric mean over the orders of n-gram. All orders but the first are smoothed."""
    return float(
        prod([by_order[0], *(each or _SMOOTHING for each in by_order[1:])]) ** (1 / _LONGEST)
    )
