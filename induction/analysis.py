"""Takes a training sentence apart: aligns, projects and cuts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from corpora.aggregation import coordinated, counted
from corpora.graph import Graph
from corpora.scenario import Reference, Scenario, Unreadable
from grammars.methods import Stage
from grammars.statistics import LIST
from grammars.vocabulary import Vocabulary
from induction.alignment import Alignment, align
from induction.cutting import Piece, cut
from induction.projection import grouped, listed, project, retag
from induction.sentence import Sentence
from tag.errors import KbtagError


@dataclass(frozen=True)
class Analysis:
    source: str
    graph: Graph
    sentence: Sentence
    alignment: Alignment
    root: Piece

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each variable's type, or its name where the sentence follows that."""
        labels = {variable: each.type for variable, each in self.graph.instances.items()}
        labels.update({variable: each.label for variable, each in self.alignment.items()})
        return labels | dict.fromkeys(self.graph.groups, LIST)


def analyse(
    scenario: Scenario, vocabulary: Vocabulary, stages: frozenset[Stage] = frozenset()
) -> Sequence[Analysis] | Unreadable:
    """The scenario's sentences taken apart, or the reason why it has nothing to teach."""
    try:
        if not scenario.references:
            raise KbtagError("it has no sentence; put a .sent file beside it", scenario.location)
        return [_analyse(scenario, each, vocabulary, stages) for each in scenario.references]
    except KbtagError as error:
        return Unreadable(scenario.id, error)


def _analyse(
    scenario: Scenario, reference: Reference, vocabulary: Vocabulary, stages: frozenset[Stage]
) -> Analysis:
    if not reference.parses:
        raise KbtagError("it has no parse; put a .tree file beside it", reference.location)
    graph = Graph.of(scenario)
    if Stage.AGGREGATION in stages:
        graph = counted(graph)
    sentence = Sentence.of(reference.parses[0])
    alignment = align(graph, sentence, vocabulary)
    if not any(mention.fit for mention in alignment.values()):
        raise KbtagError(
            "the sentence names none of its variables; check that it belongs with its triples, "
            "or give the types' words in a lexicon",
            reference.location,
        )
    sentence = retag(graph, sentence, alignment, vocabulary)
    projections = project(graph, sentence, alignment)
    if Stage.AGGREGATION in stages:
        graph = coordinated(graph, partial(listed, projections=projections, sentence=sentence))
        projections = grouped(graph, projections)
    return Analysis(scenario.id, graph, sentence, alignment, cut(graph, sentence, projections))
