"""Reading sentences off a forest: the best few, or all.

Sentences are distinct if their tokens are, however the leaves divide them. Each comes with its
best derivation, and equal scores go in the order of the words.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from realiser.cube_pruning import CubePruner
from realiser.forest import Forest, Item
from realiser.phrases import (
    BOUNDARIES,
    COST,
    LABEL,
    STRUCTURAL,
    TEXTS,
    Phrase,
    PhraseBuilder,
    derivation_of,
)
from realiser.ranker import Ranker
from tag.derivation import Derivation
from tag.errors import KbtagError

DEFAULT_PHRASE_BUDGET = 500_000
# Scores added up piece by piece differ from the final ones by KenLM's single precision.
_ROUNDING_SLACK = 1e-4


class Hypothesis:
    """A sentence. `text` is its tokens with single spaces; `words` are as the leaves hold them."""

    __slots__ = ("_derivation", "_phrase", "_words", "coverage", "score", "text")

    def __init__(self, phrase: Phrase, coverage: int, ranker: Ranker) -> None:
        self.text = phrase[TEXTS][0].rstrip()
        self.score = ranker.total(self.text, phrase[STRUCTURAL])
        self.coverage = coverage
        self._phrase = phrase
        self._derivation: Derivation | None = None
        self._words: tuple[str, ...] | None = None

    @property
    def derivation(self) -> Derivation:
        if self._derivation is None:
            self._derivation = derivation_of(self._phrase)
        return self._derivation

    @property
    def words(self) -> tuple[str, ...]:
        if self._words is None:
            self._words = self.derivation.words()
        return self._words

    def __repr__(self) -> str:
        return f"Hypothesis({self.text!r}, score={self.score}, coverage={self.coverage:#b})"


def best(forest: Forest, ranker: Ranker, k: int = 1) -> list[Hypothesis]:
    """The k best sentences among those that cover most literals, best first."""
    found = best_by_coverage(forest, ranker, k, forest.widest_coverages)
    return _ranked(chain.from_iterable(found.values()))[:k]


def best_by_coverage(
    forest: Forest, ranker: Ranker, k: int = 1, coverages: Iterable[int] | None = None
) -> dict[int, list[Hypothesis]]:
    """The k best sentences for each coverage asked for (by default all) that the forest has."""
    if k < 1:
        raise KbtagError(f"cannot give the {k} best sentences; ask for 1 or more")
    asked = forest.coverages if coverages is None else dict.fromkeys(coverages)
    wanted = [coverage for coverage in asked if coverage in forest.goals]
    pruner = CubePruner(forest.items_under(wanted), ranker, k)
    return {
        coverage: _best_sentences(pruner, forest.goals[coverage], coverage, ranker, k)
        for coverage in wanted
    }


def _best_sentences(
    pruner: CubePruner, goals: list[Item], coverage: int, ranker: Ranker, k: int
) -> list[Hypothesis]:
    model = pruner.model
    closed = []
    for goal in goals:
        for phrase in pruner.phrases[goal]:
            gain = ranker.lm_weight * model.close(phrase[BOUNDARIES][0]) if model else 0.0
            closed.append((phrase[COST] - gain, phrase))
    closed.sort(key=lambda pair: pair[0])
    texts: set[tuple[str, ...]] = set()
    finalists = []
    cutoff = 0.0
    for cost, phrase in closed:
        if len(texts) < k:
            texts.add(phrase[TEXTS])
            cutoff = cost + _ROUNDING_SLACK
        elif cost > cutoff:
            break
        finalists.append(Hypothesis(phrase, coverage, ranker))
    return _ranked(finalists)[:k]


def every(forest: Forest, ranker: Ranker, budget: int = DEFAULT_PHRASE_BUDGET) -> list[Hypothesis]:
    """All the sentences that `best` chooses from, best first, with nothing pruned.

    `budget` bounds the distinct phrases held, sentences and their parts together.
    """
    if forest.exhausted:
        raise KbtagError(
            f"cannot list every sentence: the chart outgrew its {forest.size} items;"
            " ask for the best few instead"
        )
    builder = PhraseBuilder(ranker, None)
    coverages = forest.widest_coverages
    phrases: dict[Item | None, list[Phrase]] = {None: [builder.no_adjunction]}
    room = budget
    for item in forest.items_under(coverages):
        distinct: dict[tuple[tuple[str, ...], str], Phrase] = {}
        for phrase in _all_phrases(item, builder, phrases):
            key = phrase[TEXTS], phrase[LABEL]
            if phrase[COST] < distinct.setdefault(key, phrase)[COST]:
                distinct[key] = phrase
            if len(distinct) > room:
                raise KbtagError(
                    f"cannot list every sentence: that takes more than {budget} phrases;"
                    " ask for the best few instead"
                )
        room -= len(distinct)
        phrases[item] = list(distinct.values())
    return _ranked(
        Hypothesis(phrase, coverage, ranker)
        for coverage in coverages
        for goal in forest.goals[coverage]
        for phrase in phrases[goal]
    )


def _all_phrases(
    item: Item, builder: PhraseBuilder, phrases: dict[Item | None, list[Phrase]]
) -> Iterator[Phrase]:
    yield from builder.bare_phrases(item)
    for host, filler in item.edges:
        for host_phrase in phrases[host]:
            for filler_phrase in phrases[filler]:
                yield builder.fill(host.state, host_phrase, filler_phrase)


def _ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    distinct: dict[str, Hypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda each: (-each.score, each.text)):
        distinct.setdefault(hypothesis.text, hypothesis)
    return list(distinct.values())
