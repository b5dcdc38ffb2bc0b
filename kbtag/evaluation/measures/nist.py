"""NIST (Doddington, 2002), as the E2E challenge computes it with `mteval-v13a`.

An n-gram matches in any reference. NLTK's version takes the best single one, and scores lower.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import log, log2
from operator import or_
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from kbtag.evaluation.measures.ngrams import Gram, Judged, ngrams

_LENGTHS = range(1, 6)
# An output of two thirds of the references' length loses half of its score.
_PENALTY = log(0.5) / log(1.5) ** 2


def nist_terms(texts: Sequence[Judged]) -> list[list[float]]:
    """Each output's information matched and its n-grams, by length, and its references' length."""
    counts: Counter[Gram] = Counter()
    for reference in (each for _, references in texts for each in references):
        counts[()] += len(reference)
        for length in _LENGTHS:
            counts.update(ngrams(reference, length))
    rows = []
    for output, references in texts:
        own = [ngrams(output, length) for length in _LENGTHS]
        theirs = (reduce(or_, (ngrams(e, length) for e in references)) for length in _LENGTHS)
        information = [
            sum(times * log2(counts[gram[:-1]] / counts[gram]) for gram, times in (a & b).items())
            for a, b in zip(own, theirs, strict=True)
        ]
        rows.append([*information, *(each.total() for each in own), fmean(map(len, references))])
    return rows


def nist(sums: NDArray[np.float64]) -> NDArray[np.float64]:
    """The score for each row of summed `nist_terms`."""
    information, grams = sums[..., : len(_LENGTHS)], sums[..., len(_LENGTHS) : -1]
    ratio = np.minimum(1, np.maximum(grams[..., 0], 1) / np.maximum(sums[..., -1], 1))
    unpenalised = (information / np.maximum(grams, 1)).sum(axis=-1)
    return np.asarray(unpenalised * np.exp(_PENALTY * np.log(ratio) ** 2))
