"""Reading sentences off a forest: the best few, or all.

Sentences are distinct if their tokens are, however the leaves divide them. Each comes with its
best derivation, and equal scores go in the order of the words.
"""

import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import inf
from operator import attrgetter
from typing import Any

from realiser.chart.forest import Forest
from realiser.kernel.compiled import search
from realiser.ranking.ranker import Ranker, rounded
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


@dataclass(slots=True, eq=False, repr=False)
class Hypothesis:
    """A sentence. Its derivation is built only if it is asked for.

    `text` is its tokens with single spaces. `line` has a further space for each empty word, if the
    search kept them. `words` are as the leaves hold them. Whoever writes it out keeps that in
    `form`, as many texts may have the sentence.
    """

    text: str
    line: str
    words: tuple[str, ...]
    score: float
    coverage: int
    _selected: Sequence[ElementaryTree]
    _uses: tuple[Any, ...]
    _opening: int
    _derivation: Derivation | None = None
    form: str = ""

    @property
    def trees(self) -> list[ElementaryTree]:
        """Those of its derivation, the root first."""
        return [self._selected[each] for each in self._uses[::3] if not isinstance(each, str)]

    @property
    def opening(self) -> tuple[ElementaryTree, ElementaryTree | None]:
        """The root's tree, and the one substituted into it whose phrase begins the sentence."""
        first = self._selected[self._opening] if self._opening >= 0 else None
        return self._selected[self._uses[0]], None if first and first.schema.auxiliary else first

    @property
    def derivation(self) -> Derivation:
        if self._derivation is None:
            self._derivation = _derivation(self._selected, self._uses)
        return self._derivation

    def reworded(self, words: Mapping[str, str]) -> "Hypothesis":
        """A copy with other words for these. Its trees and derivation keep the old ones."""
        own = tuple(map(words.get, self.words, self.words))
        text = " ".join(" ".join(own).split())
        trees = self._selected, self._uses, self._opening, self.derivation
        return Hypothesis(text, text, own, self.score, self.coverage, *trees)

    def with_trees(self, selected: Sequence[ElementaryTree]) -> "Hypothesis":
        """A copy whose derivation has these trees, in the place of those that were selected."""
        return replace(self, _selected=selected, _derivation=None)

    def __repr__(self) -> str:
        return f"Hypothesis({self.text!r}, score={self.score}, coverage={self.coverage:#b})"


def _derivation(trees: Sequence[ElementaryTree], uses: Sequence[Any]) -> Derivation:
    """Built from the leaves up without recursion, as chains of trees may be long."""
    children: dict[int, list[Attachment]] = {}
    choices: dict[int, dict[int, str]] = {}
    for at in reversed(range(len(uses) // 3)):
        used, parent, node = uses[3 * at : 3 * at + 3]
        if isinstance(used, str):
            choices.setdefault(parent, {})[node] = used
            continue
        attached = sorted(children.pop(at, ()), key=attrgetter("position"))
        built = Derivation(trees[used], tuple(attached), choices.pop(at, {}))
        if at:
            attachment = _attachment(trees[uses[3 * parent]], node, built)
            children.setdefault(parent, []).append(attachment)
    return built


def _attachment(host: ElementaryTree, node: int, derivation: Derivation) -> Attachment:
    skeleton = host.skeleton
    operation = Operation.ADJUNCTION if node in skeleton.sites else Operation.SUBSTITUTION
    return Attachment(operation, skeleton.compiled.nodes[node].name, node, derivation)


def _search(
    forest: Forest,
    ranker: Ranker,
    coverages: Sequence[int],
    count: int,
    budget: int | None = None,
    empty_word: str = "",
) -> dict[int, list[Hypothesis]]:
    """With a `budget` it lists sentences, and so needs no guidance from the words' scores."""
    trees, tree_score, label_of = forest.trees, ranker.tree_score, ranker.label
    labels: dict[Hashable, int] = {None: -1}

    def described(number: int) -> tuple[float, int, dict[int, tuple[str, ...]]]:
        tree = trees[number]
        label = labels.setdefault(label_of(tree), len(labels)) if tree.schema.auxiliary else -1
        return tree_score(tree), label, tree.words

    def order(inner: int, outer: int) -> float:
        known = list(labels)
        return ranker.order_score(known[inner], known[max(outer, 0)])

    goals = [forest.goals[each] for each in coverages]
    weights = (ranker.lm_weight, ranker.word_weight) if budget is None else (0.0, 0.0)
    # The runners-up may lie any distance behind.
    margin = _MARGIN * abs(ranker.lm_weight) if count == 1 else inf
    limits = max(_WIDTH, count), _MAX_PATHS if budget is None else budget
    scoring = described, order, ranker.scorer, weights
    found = search(forest.packed, goals, *scoring, count, margin, *limits, budget, empty_word)
    if found is None:
        raise too_many(f"{budget} phrases")
    return {
        coverage: _hypotheses(own, coverage, forest, ranker)
        for coverage, own in zip(coverages, found, strict=True)
    }


def _hypotheses(
    found: Iterable[tuple[str, tuple[str, ...], tuple[Any, ...], int, float, int, float]],
    coverage: int,
    forest: Forest,
    ranker: Ranker,
) -> list[Hypothesis]:
    hypotheses, trees, per_word, lm_weight = [], forest.trees, ranker.word_weight, ranker.lm_weight
    for spelt, words, uses, opening, structural, tokens, probability in found:
        text = line = spelt[:-1]
        if _EMPTY_WORD in spelt:
            text, line = (
                spelt.replace(_EMPTY_WORD, "").rstrip(),
                spelt.replace(_EMPTY_WORD, " ")[:-1],
            )
        score = rounded(structural + (per_word * tokens + lm_weight * probability))
        hypotheses.append(Hypothesis(text, line, words, score, coverage, trees, uses, opening))
    return ranked(hypotheses)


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
    return _search(forest, ranker, wanted, min(k, sys.maxsize))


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
    empty_word = _EMPTY_WORD * empty_words
    found = _search(forest, ranker, forest.widest_coverages, sys.maxsize, budget, empty_word)
    return ranked(chain.from_iterable(found.values()))


def ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    """Best first, and each sentence once."""
    ordered = sorted(hypotheses, key=attrgetter("text", "line"))
    ordered.sort(key=attrgetter("score"), reverse=True)
    distinct: dict[str, Hypothesis] = {}
    for hypothesis in ordered:
        distinct.setdefault(hypothesis.line, hypothesis)
    return list(distinct.values())
