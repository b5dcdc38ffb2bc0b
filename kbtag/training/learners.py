"""The two ways to learn: from parses, and from attribute-value data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from corpora.scenario import Scenario
from grammars.model.examples import Example
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.model.vocabulary import Vocabulary
from induction.attributes.learning import learn
from induction.attributes.lessons import Study
from induction.inducer import Lesson, build
from induction.lm.text_counts import TextCounts
from induction.structures.material import Material
from kbtag.training.tuning import example_of
from realiser.ranking.weights import ATTRIBUTE_WEIGHTS
from tag.grammar import Grammar


class Learning(NamedTuple):
    """A grammar with its knowledge, and the counts for its language model.

    `examples` are the reranker's. `as_ranked` gives a scenario its references as that sees them.
    """

    grammar: Grammar
    knowledge: Knowledge
    counts: TextCounts
    examples: Sequence[Example]
    as_ranked: Callable[[Scenario], Scenario] | None = None


class Learner(Protocol):
    """Has studied some scenarios, and learns from any of them."""

    scenarios: Sequence[Scenario]

    def learnt(self, positions: Sequence[int]) -> Learning:
        """What the scenarios at these positions teach."""

    def forget(self) -> None:
        """Frees what was studied, which takes much of induction's memory."""


def counts_of(materials: Sequence[Material], more: TextCounts | None) -> TextCounts:
    counts = TextCounts.of(text for each in materials for text in each.sentences())
    return more + counts if more else counts


@dataclass
class FromParses:
    """`whole` has the counts of all the texts, of which some may have given no lesson."""

    lessons: list[tuple[Material, Lesson]]
    stages: frozenset[Stage]
    whole: tuple[TextCounts, Vocabulary] | None
    more_text: TextCounts | None
    forms: dict[str, tuple[str, ...]]

    def __post_init__(self) -> None:
        self.scenarios: Sequence[Scenario] = [scenario for (scenario, _), _ in self.lessons]

    def learnt(self, positions: Sequence[int]) -> Learning:
        kept = [self.lessons[at] for at in positions]
        if self.whole and len(kept) == len(self.lessons):
            counts, vocabulary = self.whole
        else:
            counts = counts_of([material for material, _ in kept], self.more_text)
            vocabulary = Vocabulary(counts.usage.usage(), self.forms)
        built = build([lesson for _, lesson in kept], self.stages, vocabulary)
        return Learning(*built, counts, list(map(example_of, self.scenarios)))

    def forget(self) -> None:
        self.lessons, self.whole = [], None


@dataclass
class FromAttributes:
    """It needs no parser."""

    scenarios: Sequence[Scenario]
    study: Study
    stages: frozenset[Stage]
    more_text: TextCounts | None

    def learnt(self, positions: Sequence[int]) -> Learning:
        lessons = [each for at in positions for each in self.study.lessons[at]]
        grammar, statistics, lineage, sentences, reader = learn(self.study, lessons)
        counts = TextCounts.of(sentences)
        knowledge = Knowledge(
            self.stages, statistics=statistics, weights=ATTRIBUTE_WEIGHTS, lineage=lineage
        )
        counts = self.more_text + counts if self.more_text else counts
        return Learning(grammar, knowledge, counts, reader.examples(lessons), reader.scenario)

    def forget(self) -> None:
        self.study = self.study._replace(lessons=())
