"""The features that see a whole text beside its input: the n-grams that a reference would share.

A logistic model gives each n-gram of a candidate its chance of being in a reference, from the
training texts for the same facts, relations and entities. Their sums are the expected matches.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grammars.model.examples import Examples, Fact
from realiser.ranking import neighbours
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.neighbours import Matrix, Neighbours, Tables
from realiser.ranking.ngrams import LONGEST, ngrams_of

_VIEWS = ("same facts", "same relations", "same entities")
_PLAIN = (
    *(f"{view}: {each}" for view in _VIEWS for each in neighbours.CLUES),
    *("all names", "some names", "repeat", "repeated name", "few facts", "fluency", "base"),
)
# The first text that has an n-gram tells more than the next.
_ROOTED = [f"{view}: {each}" for view in _VIEWS[:2] for each in neighbours.CLUES[:4]]
# A clue counts for more if the neighbours are near, and for less if the n-gram is only a name.
_PAIRED = [
    (clue, condition)
    for condition in ("same facts: nearest", "all names", "some names")
    for clue in (*(each for each in _ROOTED if "any for" not in each), "fluency")
]
CLUES = (*_PLAIN, *(f"root of {each}" for each in _ROOTED), *map(" * ".join, _PAIRED))
# A log probability is divided by this, to be of a size with the other clues.
_RARE = 5.0


class Clues(NamedTuple):
    """The evidence for each n-gram of some texts.

    `values` has a row for each distinct n-gram of some texts, and a column for each clue.
    For each use of an n-gram, `ngram` has its row, and `cells` its place in the table of `sums`.
    """

    values: Matrix
    length: NDArray[np.int32]
    codes: NDArray[np.uint64]
    cells: NDArray[np.int32]
    ngram: NDArray[np.int32]
    texts: int

    def features(self, weights: Mapping[str, Sequence[float]]) -> Matrix:
        """A row for each text, and a column for each of `RERANKING_WEIGHTS`."""
        table = np.array([weights.get(name, [0.0] * LONGEST) for name in CLUES]).T
        chances = chance(np.einsum("nc,nc->n", self.values, table.take(self.length - 1, axis=0)))
        lengths = np.bincount(self.cells, minlength=self.texts * LONGEST)[::LONGEST]
        return np.column_stack([self.sums(chances), lengths]).round(6)

    def sums(self, values: Matrix) -> Matrix:
        """The n-grams' values added up, in a row for each text and a column for each length."""
        sums = np.bincount(self.cells, values.take(self.ngram), self.texts * LONGEST)
        return sums.astype(float).reshape(-1, LONGEST)


def chance(logits: Matrix) -> Matrix:
    return 0.5 + 0.5 * np.tanh(logits / 2)


class Reranker:
    """Gives whole texts their features, from the training examples that are like the input."""

    def __init__(self, examples: Examples, language_model: LanguageModel | None) -> None:
        self._weights, self._language_model = examples.weights, language_model
        tables = Tables(examples.entries)
        views = (tuple, False), (_relations, True), (_entities, False)
        self._views = [Neighbours(tables, *each) for each in views]

    def rows(self, facts: Sequence[Fact], texts: Sequence[str]) -> list[list[float]]:
        """Each text's features, in the order of `RERANKING_WEIGHTS`."""
        rows: list[list[float]] = self.clues(facts, texts).features(self._weights).tolist()
        return rows

    def clues(
        self, facts: Sequence[Fact], texts: Sequence[str], left_out: int | None = None
    ) -> Clues:
        """`left_out` is the position of the input's own example, which training must not see."""
        found = ngrams_of(texts, facts)
        codes, _, length, names, repeats, cells, ngram = found.columns()
        is_repeat = repeats > 0
        ones, model = np.ones(len(length)), self._language_model
        fluency = found.fluency(model.scorer) if model else 0 * ones
        rows = [
            *(row for view in self._views for row in view.clues(facts, found, left_out)),
            *(names == length, names > 0, is_repeat, is_repeat & (names == length)),
            *(ones / len(facts), fluency / _RARE, ones),
        ]
        plain = dict(zip(_PLAIN, rows, strict=True))
        rows += (np.sqrt(plain[each]) for each in _ROOTED)
        rows += (plain[clue] * plain[condition] for clue, condition in _PAIRED)
        return Clues(np.array(rows).T, length, codes, cells, ngram, len(texts))


def _relations(facts: Sequence[Fact]) -> Iterator[str]:
    return (relation for _, relation, _ in facts)


def _entities(facts: Sequence[Fact]) -> Iterator[str]:
    return (end for fact in facts for end in fact[::2])
