"""Reading sentences off a forest: the best few, or all.

Sentences are distinct if their tokens are, however the leaves divide them. Each comes with its
best derivation, and equal scores go in the order of the words.
"""

from collections.abc import Iterable
from itertools import chain, islice
from math import inf

from realiser.chart.forest import Forest
from realiser.ranking.ranker import Ranker
from realiser.search.enumeration import Enumeration, too_many
from realiser.search.k_best import KBest
from realiser.search.network import EMPTY_WORD, Network
from realiser.search.phrases import PhrasePath, derivation_of
from realiser.search.viterbi import Viterbi
from tag.derivation import Derivation
from tag.errors import KbtagError

DEFAULT_PHRASE_BUDGET = 1_000_000
# How far behind, in log10 probability, a phrase may be and still win by the words after it.
_MARGIN = 5.0
# The language model states kept after a phrase, and the ways kept to fill an item's slots.
_WIDTH = 200
_MAX_PATHS = 1000


class Hypothesis:
    """A sentence. `text` is its tokens with single spaces; `words` are as the leaves hold them."""

    __slots__ = ("_derivation", "_phrase", "_words", "coverage", "score", "text")

    def __init__(self, phrase: PhrasePath, coverage: int, ranker: Ranker) -> None:
        self.text = phrase.text.replace(EMPTY_WORD, "").rstrip()
        self.score = ranker.total(self.text, phrase.structural)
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

    @property
    def line(self) -> str:
        """The text, with a further space for each empty word if the search kept them."""
        return self._phrase.text.replace(EMPTY_WORD, " ")[:-1]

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
    model = ranker.language_model if ranker.lm_weight else None
    if model:
        model.trim_caches()
    start = model.start if model else None
    network = Network(forest.items_under(wanted), ranker, model, _MAX_PATHS)
    # The runners-up may lie any distance behind.
    margin = _MARGIN * abs(ranker.lm_weight) if k == 1 else inf
    lists = KBest(Viterbi(model, ranker.lm_weight, margin, max(_WIDTH, k)))
    found = {}
    for coverage in wanted:
        sentences = lists.sentences(network.any_of(tuple(forest.goals[coverage])), start)
        found[coverage] = _ranked(
            Hypothesis(each, coverage, ranker) for each in islice(sentences, k)
        )
    return found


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
    coverages = forest.widest_coverages
    network = Network(forest.items_under(coverages), ranker, None, budget, empty_words=empty_words)
    if network.cut_short:
        raise too_many(f"{budget} phrases")
    enumeration = Enumeration(budget)
    return _ranked(
        Hypothesis(phrase, coverage, ranker)
        for coverage in coverages
        for phrase in enumeration.phrases(network.any_of(tuple(forest.goals[coverage])))
    )


def _ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    distinct: dict[str, Hypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda each: (-each.score, each.text, each.line)):
        distinct.setdefault(hypothesis.line, hypothesis)
    return list(distinct.values())
