"""Interpolated modified Kneser-Ney smoothing, as KenLM's `lmplz` estimates it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_Integers = NDArray[np.int64]
_Reals = NDArray[np.float64]

# For counts of 0, 1, 2 and more: the values of `lmplz --discount_fallback`.
_FALLBACK_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


@dataclass(frozen=True, slots=True)
class Level:
    """The n-grams of one length, sorted: each is a row of the level below, and one more word."""

    contexts: _Integers
    words: _Integers
    probabilities: _Reals
    backoffs: _Reals | None  # the longest n-grams have none


@dataclass(frozen=True, slots=True)
class _Ngrams:
    contexts: _Integers  # the row below that lacks the last word
    suffixes: _Integers  # the row below that lacks the first word
    words: _Integers
    occurrences: _Integers


def estimate(text: NDArray[np.int32], vocabulary_size: int, order: int, start: int) -> list[Level]:
    """The model of `text`, unigrams first. Each sentence begins with the word numbered `start`."""
    tables = _collect(text, vocabulary_size, order, start)
    # Below the unigrams lies the uniform distribution over all words but the start marker.
    probabilities = [np.array([1 / (vocabulary_size - 1)])]
    backoffs: list[_Reals | None] = []
    for ngrams, longer in zip(tables, [*tables[1:], None], strict=True):
        counts = _adjusted_counts(ngrams, longer)
        interpolated, weights = _interpolate(ngrams, counts, probabilities[-1])
        probabilities.append(interpolated)
        backoffs.append(weights)
    probabilities[1][start] = 1  # given, never predicted
    return [
        Level(ngrams.contexts, ngrams.words, level_probabilities, level_backoffs)
        for ngrams, level_probabilities, level_backoffs in zip(
            tables, probabilities[1:], [*backoffs[1:], None], strict=True
        )
    ]


def _collect(
    text: NDArray[np.int32], vocabulary_size: int, order: int, start: int
) -> list[_Ngrams]:
    """The distinct n-grams of each length. Context and word make one integer, which sorts fast."""
    continues = text != start
    empty_context = np.zeros(vocabulary_size, dtype=np.int64)
    unigram_occurrences = np.bincount(text[continues], minlength=vocabulary_size)
    tables = [
        _Ngrams(empty_context, empty_context, np.arange(vocabulary_size), unigram_occurrences)
    ]
    # The row of the n-gram that ends at each position; -1 where the sentence is too short.
    row_at = text.astype(np.int64)
    for _ in range(1, order):
        ends = np.flatnonzero(continues[1:] & (row_at[:-1] >= 0)) + 1
        keys, rows, occurrences = np.unique(
            row_at[ends - 1] * vocabulary_size + text[ends], return_inverse=True, return_counts=True
        )
        suffixes = np.empty_like(keys)
        suffixes[rows] = row_at[ends]
        contexts, words = np.divmod(keys, vocabulary_size)
        tables.append(_Ngrams(contexts, suffixes, words, occurrences))
        row_at.fill(-1)
        row_at[ends] = rows
    return tables


def _adjusted_counts(ngrams: _Ngrams, longer: _Ngrams | None) -> _Integers:
    """How many distinct words precede each n-gram; where none can, how often it occurs."""
    if longer is None:
        return ngrams.occurrences
    predecessors = np.bincount(longer.suffixes, minlength=len(ngrams.words))
    return np.where(predecessors > 0, predecessors, ngrams.occurrences)


def _interpolate(ngrams: _Ngrams, counts: _Integers, lower: _Reals) -> tuple[_Reals, _Reals]:
    """Each n-gram's probability, and the weight that each context leaves to the level below."""
    discounts = _discounts(counts)[np.minimum(counts, 3)]
    totals = np.bincount(ngrams.contexts, weights=counts, minlength=len(lower))
    freed = np.bincount(ngrams.contexts, weights=discounts, minlength=len(lower))
    weights = np.divide(freed, totals, out=np.ones(len(lower)), where=totals > 0)
    kept = (counts - discounts) / np.maximum(totals, 1)[ngrams.contexts]
    return kept + weights[ngrams.contexts] * lower[ngrams.suffixes], weights


def _discounts(counts: _Integers) -> _Reals:
    """Chen and Goodman's estimates, or fixed discounts where the text is too small for them."""
    counts_of_counts = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if counts_of_counts.all():
        once, twice = counts_of_counts[:2]
        ratios = counts_of_counts[1:] / counts_of_counts[:-1]
        discounts = np.arange(1, 4) - np.arange(2, 5) * once / (once + 2 * twice) * ratios
        if (discounts > 0).all():
            return np.array([0.0, *discounts])
    return np.array(_FALLBACK_DISCOUNTS)
