"""Reading sentences off a forest: the best few, or all.

Sentences are distinct if their tokens are, however the leaves divide them. Each comes with its
best derivation, and equal scores go in the order of the words.
"""

import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from math import inf

from realiser.chart.forest import Forest
from realiser.kernel.compiled import Search
from realiser.ranking.ranker import Ranker
from tag.derivation import Attachment, Derivation, Operation
from tag.elementary import ElementaryTree
from tag.errors import KbtagError

DEFAULT_PHRASE_BUDGET = 1_000_000
# How far behind, in log10 probability, a phrase may be and still win by the words after it.
_MARGIN = 5.0
# The language model states kept after a phrase, and the ways kept to fill an item's slots.
_WIDTH = 200
_MAX_PATHS = 1000
# Tokens hold no white space, so this cannot be part of one.
_EMPTY_WORD = "\t"


class TooManySentencesError(KbtagError):
    """Listing every sentence of one input would pass a budget."""


def too_many(limit: str) -> TooManySentencesError:
    return TooManySentencesError(
        f"cannot list every sentence: that takes more than {limit}; ask for the best few instead"
    )


class Hypothesis:
    """A sentence. All but its text and score is read off the search when it is asked for.

    `text` is its tokens with single spaces. `line` has a further space for each empty word, if the
    search kept them. Whoever writes it out keeps that in `form`, as many texts may have it.
    """

    form = ""
    # Every sentence is asked for these, and `cached_property` is slow.
    _words: tuple[str, ...] | None = None
    _opening: tuple[ElementaryTree, ElementaryTree | None] | None = None

    def __init__(
        self, reading: "_Reading", phrase: int, spelt: str, score: float, coverage: int
    ) -> None:
        self.text = self.line = spelt[:-1]
        if _EMPTY_WORD in spelt:
            self.text = spelt.replace(_EMPTY_WORD, "").rstrip()
            self.line = spelt.replace(_EMPTY_WORD, " ")[:-1]
        self.score, self.coverage = score, coverage
        self._reading, self._phrase = reading, phrase

    @property
    def words(self) -> tuple[str, ...]:
        """As the leaves hold them."""
        if self._words is None:
            self._words = self._reading.search.words(self._phrase)
        return self._words

    @cached_property
    def trees(self) -> list[ElementaryTree]:
        """Those of its derivation, the root first."""
        return [self._reading.trees[each[0]] for each in self._uses]

    @property
    def opening(self) -> tuple[ElementaryTree, ElementaryTree | None]:
        """The root's tree, and the one substituted into it whose phrase begins the sentence."""
        if self._opening is None:
            trees, (root, first) = self._reading.trees, self._reading.search.opening(self._phrase)
            is_phrase = first >= 0 and not trees[first].schema.auxiliary
            self._opening = trees[root], trees[first] if is_phrase else None
        return self._opening

    @cached_property
    def derivation(self) -> Derivation:
        """Built from the leaves up without recursion, as chains of trees may be long."""
        children: list[list[Attachment]] = [[] for _ in self._uses]
        for at, (_, parent, node, _, choices) in reversed(list(enumerate(self._uses))):
            attached = sorted(children[at], key=lambda each: each.position)
            built = Derivation(self.trees[at], tuple(attached), choices)
            if at:
                children[parent].append(_attachment(self.trees[parent], node, built))
        return built

    @cached_property
    def features(self) -> Mapping[str, float]:
        return self._reading.ranker.features(self.derivation)

    @cached_property
    def _uses(self) -> list[tuple[int, int, int, int, dict[int, str]]]:
        return self._reading.search.uses(self._phrase)

    def leave_search(self) -> None:
        """Reads off all there is to know, so that the search's tables can be freed."""
        _ = self.words, self.opening, self.features
        del self._reading, self._uses

    def reworded(self, words: Mapping[str, str]) -> "Hypothesis":
        """A copy with other words for these. Its trees and derivation keep the old ones."""
        other = object.__new__(Hypothesis)
        other.__dict__.update(self.__dict__)
        other._words = tuple([words.get(each, each) for each in self.words])
        other.text = other.line = " ".join(" ".join(other.words).split())
        return other

    def __repr__(self) -> str:
        return f"Hypothesis({self.text!r}, score={self.score}, coverage={self.coverage:#b})"


class _Reading:
    """A search for the goals of some coverages."""

    def __init__(
        self, forest: Forest, ranker: Ranker, coverages: Sequence[int], paths: int, empty_word: str
    ) -> None:
        self.trees, self.ranker, self._coverages = forest.trees, ranker, coverages
        numbers: dict[Hashable, int] = {None: -1}
        labels: dict[int, Hashable] = {-1: None}

        def described(number: int) -> tuple[float, int, dict[int, tuple[str, ...]]]:
            tree = forest.trees[number]
            label = ranker.label(tree)
            labels[own := numbers.setdefault(label, len(numbers))] = label
            return ranker.tree_score(tree), own, tree.words

        def order(inner: int, outer: int) -> float:
            return ranker.order_score(labels[inner], labels[outer])

        goals = [forest.goals[each] for each in coverages]
        self.search = Search(forest.packed, goals, described, order, paths, empty_word)

    def hypotheses(
        self, found: Sequence[Sequence[tuple[int, str, float, int, float]]]
    ) -> dict[int, list[Hypothesis]]:
        total = self.ranker.total
        return {
            coverage: ranked(
                [
                    Hypothesis(self, phrase, spelt, total(structural, tokens, chance), coverage)
                    for phrase, spelt, structural, tokens, chance in sentences
                ]
            )
            for coverage, sentences in zip(self._coverages, found, strict=True)
        }


def _attachment(host: ElementaryTree, node: int, derivation: Derivation) -> Attachment:
    skeleton = host.skeleton
    operation = Operation.ADJUNCTION if node in skeleton.sites else Operation.SUBSTITUTION
    return Attachment(operation, skeleton.compiled.nodes[node].name, node, derivation)


def best(forest: Forest, ranker: Ranker, k: int = 1) -> list[Hypothesis]:
    """The k best sentences among those that cover most literals, best first."""
    found = list(best_by_coverage(forest, ranker, k, forest.widest_coverages).values())
    return found[0] if len(found) == 1 else ranked(chain.from_iterable(found))[:k]


def best_by_coverage(
    forest: Forest, ranker: Ranker, k: int = 1, coverages: Iterable[int] | None = None
) -> dict[int, list[Hypothesis]]:
    """The k best sentences for each coverage asked for (by default all) that the forest has."""
    if k < 1:
        raise KbtagError(f"cannot give the {k} best sentences; ask for 1 or more")
    asked = forest.coverages if coverages is None else dict.fromkeys(coverages)
    wanted = [coverage for coverage in asked if coverage in forest.goals]
    reading = _Reading(forest, ranker, wanted, _MAX_PATHS, "")
    # The runners-up may lie any distance behind.
    margin = _MARGIN * abs(ranker.lm_weight) if k == 1 else inf
    k = min(k, sys.maxsize)
    found = reading.search.best(
        ranker.scorer, ranker.lm_weight, ranker.word_weight, k, margin, max(_WIDTH, k)
    )
    return reading.hypotheses(found)


def every(
    forest: Forest,
    ranker: Ranker,
    budget: int = DEFAULT_PHRASE_BUDGET,
    *,
    empty_words: bool = False,
) -> list[Hypothesis]:
    """All the sentences that `best` chooses from, best first, with nothing pruned.

    `budget` bounds the distinct phrases held, sentences and their parts together. With
    `empty_words`, sentences also differ by where they have an empty word, as GenI's lines do.
    """
    if forest.exhausted:
        raise too_many(f"{forest.size} chart items")
    reading = _Reading(forest, ranker, forest.widest_coverages, budget, _EMPTY_WORD * empty_words)
    found = reading.search.every(ranker.scorer, budget)
    if found is None:
        raise too_many(f"{budget} phrases")
    return ranked(chain.from_iterable(reading.hypotheses(found).values()))


def ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    """Best first, and each sentence once."""
    distinct: dict[str, Hypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda each: (-each.score, each.text, each.line)):
        distinct.setdefault(hypothesis.line, hypothesis)
    return list(distinct.values())
