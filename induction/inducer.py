"""The pipeline from parsed scenarios to a grammar: align, project, cut, expand, generalise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpora.graph import Graph
from corpora.scenario import Reference, Scenario, Unreadable
from grammars.knowledge import Knowledge
from grammars.methods import Stage
from grammars.statistics import Statistics
from grammars.vocabulary import Vocabulary
from induction.alignment import Alignment, align
from induction.cutting import Piece, cut, unexpanded
from induction.extraction import Extractor
from induction.fragment import Fragment
from induction.generalisation import generalise, is_usable
from induction.projection import project, retag
from induction.sentence import Sentence
from tag.errors import KbtagError
from tag.grammar import Grammar


@dataclass(frozen=True)
class Analysis:
    """One training sentence, taken apart."""

    source: str
    graph: Graph
    sentence: Sentence
    alignment: Alignment
    root: Piece


def analyse(scenario: Scenario, vocabulary: Vocabulary) -> list[Analysis] | Unreadable:
    """The scenario's sentences taken apart, or the reason why it has nothing to teach."""
    try:
        if not scenario.references:
            raise KbtagError("it has no sentence; put a .sent file beside it", scenario.location)
        return [_analyse(scenario, reference, vocabulary) for reference in scenario.references]
    except KbtagError as error:
        return Unreadable(scenario.id, error)


def _analyse(scenario: Scenario, reference: Reference, vocabulary: Vocabulary) -> Analysis:
    if not reference.parses:
        raise KbtagError("it has no parse; put a .tree file beside it", reference.location)
    graph = Graph.of(scenario)
    sentence = Sentence.of(reference.parses[0])
    alignment = align(graph, sentence, vocabulary)
    if not any(mention.fit for mention in alignment.values()):
        raise KbtagError(
            "the sentence names none of its variables; check that it belongs with its triples, "
            "or give the types' words in a lexicon",
            reference.location,
        )
    sentence = retag(graph, sentence, alignment, vocabulary)
    root = cut(graph, sentence, project(graph, sentence, alignment))
    return Analysis(scenario.id, graph, sentence, alignment, root)


def build(
    analyses: Sequence[Analysis], stages: frozenset[Stage], vocabulary: Vocabulary
) -> tuple[Grammar, Knowledge]:
    fragments = (f for analysis in analyses for f in _fragments(analysis, stages, vocabulary))
    grammar, entries = generalise(filter(is_usable, fragments))
    return grammar, Knowledge(stages, vocabulary, Statistics(entries))


def _fragments(
    analysis: Analysis, stages: frozenset[Stage], vocabulary: Vocabulary
) -> Iterable[Fragment]:
    extractor = Extractor(analysis.graph, analysis.sentence, vocabulary, analysis.source)
    fragments = extractor.fragments(unexpanded(analysis.root))
    if Stage.EXPANSION in stages:
        fragments += [each for each in extractor.fragments(analysis.root) if each not in fragments]
    return fragments
