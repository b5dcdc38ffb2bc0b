"""Takes a training sentence apart: aligns, projects and cuts it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from corpora.graph import Graph
from corpora.rewriting.aggregation import coordinated, counted
from corpora.scenario import Reference, Scenario, Unreadable
from grammars.model.methods import Stage
from grammars.model.statistics import LIST, setting_name
from grammars.model.vocabulary import Vocabulary
from induction.align.variables import align
from induction.extract.cutting import Piece, cut
from induction.project.name_projection import first_mentions, named_sentence, project_names
from induction.project.projection import Projection, grouped, listed, project, retag
from induction.structures.mention import Alignment
from induction.structures.passage import Form, Passage
from induction.structures.sentence import Sentence
from tag.errors import KbtagError

_LOOSE_SPACE = re.compile(r" (?=[,.;:!?)](?: |$)|'s\b)|(?<=\() ")


@dataclass(frozen=True)
class Analysis:
    """One training sentence, aligned with its graph and cut into pieces under `root`.

    `forms` says how each named thing is mentioned, and `given` are those mentioned before.
    """

    source: str
    text: str
    graph: Graph
    sentence: Sentence
    alignment: Alignment
    root: Piece
    forms: Mapping[str, Form] = field(default_factory=dict)
    given: frozenset[str] = frozenset()

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each variable's type, or its name where the sentence follows that."""
        labels = {variable: each.type for variable, each in self.graph.instances.items()}
        labels.update({variable: each.label for variable, each in self.alignment.items()})
        return labels | dict.fromkeys(self.graph.groups, LIST)

    @property
    def setting(self) -> str:
        return setting_name(not self.given, len(self.graph.triples))


def analyse(
    scenario: Scenario,
    vocabulary: Vocabulary,
    stages: frozenset[Stage] = frozenset(),
    passages: Sequence[Passage] = (),
) -> Sequence[Analysis] | Unreadable:
    """The scenario's sentences taken apart, or the reason why it has nothing to teach.

    A scenario about named things comes with `passages`, one for each of its texts.
    """
    try:
        if not scenario.references:
            raise KbtagError("it has no sentence to learn from; add one", scenario.location)
        if not scenario.genre.aligns_before_parsing:
            return [_analyse(scenario, each, vocabulary, stages) for each in scenario.references]
        texts = zip(scenario.references, passages, strict=True)
        found = [each for text in texts for each in _analyse_passage(scenario, *text, stages)]
        if not found:
            raise KbtagError("no sentence names both ends of a triple", scenario.location)
        return found
    except KbtagError as error:
        return Unreadable(scenario.id, error)


def _analyse(
    scenario: Scenario, reference: Reference, vocabulary: Vocabulary, stages: frozenset[Stage]
) -> Analysis:
    _require_parse(reference)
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
    graph, root = _cut(graph, sentence, project(graph, sentence, alignment), stages)
    return Analysis(scenario.id, reference.text, graph, sentence, alignment, root)


def _analyse_passage(
    scenario: Scenario, reference: Reference, passage: Passage, stages: frozenset[Stage]
) -> Iterator[Analysis]:
    whole, parses = Graph.of(scenario), iter(reference.parses)
    given: frozenset[str] = frozenset()
    for aligned in passage:
        if aligned.triples:
            _require_parse(reference)
            graph, sentence = whole.keeping(aligned.triples), named_sentence(aligned, next(parses))
            mentions = first_mentions(aligned, graph)
            projections = project_names(mentions, graph, sentence)
            alignment = {each.variable: each.mention for each in projections}
            forms = {each.variable: each.form for each in mentions}
            graph, root = _cut(graph, sentence, projections, stages)
            text = _LOOSE_SPACE.sub("", " ".join(aligned.words))
            yield Analysis(scenario.id, text, graph, sentence, alignment, root, forms, given)
        given |= {each.variable for each in aligned.mentions}


def _require_parse(reference: Reference) -> None:
    if not reference.parses:
        raise KbtagError("it has no parse; give its tree, or install a parser", reference.location)


def _cut(
    graph: Graph, sentence: Sentence, projections: list[Projection], stages: frozenset[Stage]
) -> tuple[Graph, Piece]:
    if Stage.AGGREGATION in stages:
        graph = coordinated(graph, partial(listed, projections=projections, sentence=sentence))
        projections = grouped(graph, projections)
    return graph, cut(graph, sentence, projections, Stage.CONJUNCTS in stages)
