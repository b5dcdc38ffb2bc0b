"""What induction makes of a scenario: its alignment, its projected parse and its trees."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from corpora.graph import relation_literal
from corpora.scenario import Scenario, Unreadable
from grammars.geni.writer import format_literal
from grammars.model.knowledge import Knowledge
from grammars.parts import Part
from induction.extract.analysis import Analysis, analyse
from induction.extract.cutting import Placement
from induction.generalise.generalisation import NODE_KINDS
from induction.inducer import prepare, trees_of
from induction.project.projection import Projection
from induction.structures.sentence import Bracket, Span
from kbtag.corpus_parser import CorpusParser
from kbtag.workbench.drawings.drawers import draw_node
from kbtag.workbench.drawings.drawing import Drawing
from kbtag.workbench.explaining.blocks import Block, Bullet, Heading, Picture, Shown, Table
from tag.errors import KbtagError
from tag.features import features
from tag.trees import Node, NodeKind


class CutTree(NamedTuple):
    """An elementary tree cut from a training sentence, with the facts that it says."""

    facts: tuple[str, ...]
    drawing: Drawing


@dataclass(frozen=True)
class TrainingSentence:
    """A training sentence with its alignment, its projected parse and the trees cut from it.

    `alignment` has each variable's words, or None where the sentence does not mention it.
    """

    text: str
    alignment: Mapping[str, str | None]
    parse: Drawing
    trees: tuple[CutTree, ...]


@dataclass(frozen=True)
class TrainingExplanation(Shown):
    """What induction makes of one scenario's sentences, or the `error` that stops it."""

    id: str
    sentences: tuple[TrainingSentence, ...] = ()
    error: str | None = None

    def blocks(self) -> Iterator[Block]:
        yield Heading(self.id, is_main=True)
        if self.error:
            yield Bullet("Nothing is learnt from it:", self.error.splitlines())
        for number, sentence in enumerate(self.sentences, 1):
            yield Heading(f"Alignment of sentence {number}: {sentence.text}")
            rows = ((each, words or "(none)") for each, words in sentence.alignment.items())
            yield Table((("variable", "words"), *rows))
            yield Heading(f"Projected parse of sentence {number}")
            yield Picture(f"{number}-parse", sentence.parse)
            yield Heading(f"Trees cut from sentence {number}")
            for at, (facts, drawing) in enumerate(sentence.trees, 1):
                yield Bullet(f"says {' '.join(facts)}")
                yield Picture(f"{number}-tree-{at}", drawing)


def explain_training(
    corpus: Sequence[Scenario | Unreadable], knowledge: Knowledge, parser: str | None
) -> list[TrainingExplanation]:
    if knowledge.attributes or knowledge.statistics.is_of_attributes:
        raise KbtagError(
            "this model cuts its texts without parses, by the words of its whole corpus; "
            "`explain` without --training shows the text that each of its trees came from"
        )
    materials = [prepare(each) for each in corpus if isinstance(each, Scenario)]
    parsed = iter(CorpusParser(parser, 1, False).parsed(materials))
    explanations = []
    for each in corpus:
        found: Sequence[Analysis] | Unreadable = each if isinstance(each, Unreadable) else ()
        if isinstance(each, Scenario):
            scenario, passages = next(parsed)
            found = analyse(scenario, knowledge.vocabulary, knowledge.stages, passages)
        if isinstance(found, Unreadable):
            explanations.append(TrainingExplanation(each.id, error=str(found.error)))
        else:
            sentences = tuple(_sentence(analysis, knowledge) for analysis in found)
            explanations.append(TrainingExplanation(each.id, sentences))
    return explanations


def _sentence(analysis: Analysis, knowledge: Knowledge) -> TrainingSentence:
    graph, words = analysis.graph, analysis.sentence.text
    aligned = {variable: words(mention.span) for variable, mention in analysis.alignment.items()}
    trees = (
        CutTree(
            tuple(map(format_literal, (*each.namings, *map(relation_literal, each.triples)))),
            draw_node(_node(each.root)),
        )
        for each in trees_of(analysis, knowledge.stages, knowledge.vocabulary)
    )
    return TrainingSentence(
        analysis.text,
        {each: aligned.get(each) for each in graph.instances if each not in graph.groups},
        _projected(analysis),
        tuple(trees),
    )


def _node(part: Part) -> Node:
    kind = NODE_KINDS.get(part.role, NodeKind.PLAIN)
    children, words = tuple(map(_node, part.children)), (part.word,) * bool(part.word)
    return Node("", kind, features(cat=part.label, idx=part.variable), (), children, words)


def _projected(analysis: Analysis) -> Drawing:
    """The parse, with each variable on its phrase. A phrase that the parser missed is added."""
    sentence = analysis.sentence
    brackets = list(sentence.brackets) or [Bracket(Span(0, len(sentence)), "S")]
    variables: dict[Span, dict[str, None]] = {}
    for span, category, variable in _phrases(analysis):
        variables.setdefault(span, {})[variable] = None
        if len(span.positions) > 1 and all(span != each.span for each in brackets):
            brackets = [each for each in brackets if not each.span.crosses(span)]
            brackets.append(Bracket(span, category))
    nodes = sorted(brackets, key=lambda each: (each.span.start, -each.span.end))

    def drawn(span: Span, label: str) -> Drawing:
        note, children, at = " ".join(variables.pop(span, ())), [], span.start
        while at < span.end:
            is_phrase = bool(nodes) and nodes[0].span.start == at
            inner = nodes[0].span if is_phrase else Span(at, at + 1)
            if is_phrase:
                children.append(drawn(*nodes.pop(0)))
            else:
                word = Drawing(sentence.words[at], is_word=True)
                children.append(
                    Drawing(sentence.tags[at], " ".join(variables.get(inner, ())), (word,))
                )
            at = inner.end
        return Drawing(label, note, tuple(children))

    return drawn(*nodes.pop(0))


def _phrases(analysis: Analysis) -> Iterator[tuple[Span, str, str]]:
    def within(projection: Projection) -> Iterator[Projection]:
        yield projection
        for each in (*projection.attributes, *projection.members):
            yield from within(each)

    for piece in analysis.root.walk():
        if piece.attachment is Placement.SUBSTITUTED and piece.variable:
            yield piece.span, piece.category, piece.variable
        for each in (inner for named in piece.named for inner in within(named)):
            yield each.span, each.category, each.variable
