"""Finds the training examples that are most like an input, and asks which n-grams they have."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from grammars.model.examples import Example, Fact
from realiser.kernel.compiled import NeighbourIndex, Ngrams, Shares
from realiser.kernel.numbering import Numbering
from realiser.ranking.ngrams import ngrams_of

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
_REMEMBERED = 10_000


class Tables:
    """Each example's n-grams with their shares, counted when they are first asked for."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.of = lru_cache(maxsize=_REMEMBERED)(self._counted)

    def _counted(self, position: int) -> Shares:
        facts, texts = self.examples[position]
        return Shares(ngrams_of(texts, facts))


class Neighbours:
    """Likeness is the Jaccard index of two inputs' keys."""

    def __init__(
        self,
        tables: Tables,
        keys_of: Callable[[Sequence[Fact]], Iterable[Hashable]],
        is_delexicalised: bool,
    ) -> None:
        self._tables, self._keys_of = tables, keys_of
        self._numbers: Numbering[Hashable] = Numbering()
        keys = [list({self._numbers[k] for k in keys_of(each.facts)}) for each in tables.examples]
        self._index = NeighbourIndex(keys, is_delexicalised, _FOR_EACH_KEY)

    def clues(self, facts: Sequence[Fact], ngrams: Ngrams, left_out: int | None) -> Matrix:
        """A row for each of `CLUES`, and a column for each n-gram. An example may be `left_out`."""
        keys = [self._numbers.get(each, -1) for each in dict.fromkeys(self._keys_of(facts))]
        unseen = -1 if left_out is None else left_out
        return self._index.clues(keys, ngrams, unseen, self._tables.of)
