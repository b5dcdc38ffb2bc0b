"""Finds the training examples that are most like an input, and asks which n-grams they have."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from grammars.model.examples import Example, Fact
from realiser.ranking.ngrams import Codes, ngrams_of

Matrix = NDArray[np.float64]

# What `Neighbours.clues` says of an n-gram. A share is that of an example's texts which have it.
CLUES = (
    "share for one",  # the highest mean share among the neighbours of one key
    "any for one",  # the same, where one text counts for its whole example
    "share",  # the mean share among all neighbours, the nearer ones counting for more
    "any",
    "nearest with it",  # the likeness of the nearest neighbour that has it
    "nearest",
    "known",  # the part of the input that has neighbours
)
_FOR_EACH_KEY = 10
_NEARNESS = 3
_REMEMBERED = 4_000


class Tables:
    """Each example's n-grams with their shares, counted when they are first asked for."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.of = lru_cache(maxsize=_REMEMBERED)(self._counted)

    def _counted(self, position: int) -> list[tuple[Codes, Matrix]]:
        facts, texts = self.examples[position]
        counted = (np.unique(row, return_counts=True) for row in ngrams_of(texts, facts).codes)
        return [(codes, counts / len(texts)) for codes, counts in counted]


class Neighbours:
    """Likeness is the Jaccard index of two inputs' keys. `row` is the one of `Ngrams.codes`."""

    def __init__(
        self, tables: Tables, keys_of: Callable[[Sequence[Fact]], Iterable[Hashable]], row: int
    ) -> None:
        self._tables, self._keys_of, self._row = tables, keys_of, row
        self._sizes: list[int] = []
        self._having: dict[Hashable, list[int]] = {}
        for position, example in enumerate(tables.examples):
            keys = set(keys_of(example.facts))
            self._sizes.append(len(keys))
            for each in keys:
                self._having.setdefault(each, []).append(position)

    def clues(self, facts: Sequence[Fact], codes: Codes, left_out: int | None) -> Matrix:
        """A row for each of `CLUES`, and a column for each code. One example may be `left_out`."""
        codes = codes[self._row]
        clues = np.zeros((len(CLUES), len(codes)))
        keys = dict.fromkeys(self._keys_of(facts))
        lists = [self._having.get(each, []) for each in keys]
        shared = Counter(chain.from_iterable(lists))
        likeness = {at: n / (len(keys) + self._sizes[at] - n) for at, n in shared.items()}
        groups = [
            nlargest(_FOR_EACH_KEY, (at for at in each if at != left_out), key=likeness.__getitem__)
            for each in lists
        ]
        rows = {at: row for row, at in enumerate(dict.fromkeys(chain.from_iterable(groups)))}
        if not rows:
            return clues
        shares = np.array([self._shares(at, codes) for at in rows])
        has = shares > 0
        members = [[rows[at] for at in each] for each in groups if each]
        near = np.array([likeness[at] for at in rows])[:, None]
        weights = near**_NEARNESS / (near**_NEARNESS).sum()
        clues[0] = np.max([shares[each].mean(axis=0) for each in members], axis=0)
        clues[1] = np.max([has[each].mean(axis=0) for each in members], axis=0)
        clues[2], clues[3] = (shares * weights).sum(axis=0), (has * weights).sum(axis=0)
        clues[4], clues[5] = (has * near).max(axis=0), near.max()
        clues[6] = len(members) / len(keys)
        return clues

    def _shares(self, position: int, codes: Codes) -> Matrix:
        known, shares = self._tables.of(position)[self._row]
        if not len(known):
            return np.zeros(len(codes))
        at = np.minimum(known.searchsorted(codes), len(known) - 1)
        return np.where(known[at] == codes, shares[at], 0.0)
