"""The spans of a whole text, from the little that is kept of each of its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from corpora.graph import Graph, axiom_literals
from corpora.scenario import Scenario
from grammars.english.surface import places_of, write_sentence
from grammars.geni.writer import format_literal
from realiser.marking.facts import spans_of_triples
from realiser.marking.ranges import Range, apart
from realiser.marking.sentence import MarkedSentence
from realiser.marking.trees import placed_trees
from realiser.spans import EntitySpans, Spans
from tag.derivation import Derivation
from tag.semantics import Literal

if TYPE_CHECKING:
    from grammars.english.axioms.parts import Constituent


class KeptSentence(NamedTuple):
    """A sentence without its chart. The derivation may have stand-ins for the `words`."""

    graph: Graph
    literals: Sequence[Literal]
    derivation: Derivation
    words: Sequence[str]
    logic: "Constituent | None"


def spans_of_text(
    scenario: Scenario, sentences: Sequence[KeptSentence], text: str, own: Graph | None
) -> Spans:
    """`own` is the input's graph, if the sentences may have been made for a like input."""
    forms = [write_sentence(each.words) for each in sentences]
    starts = accumulate((len(each) + 1 for each in forms), initial=0)
    own, marked, logic = own and own.by_roles(), [], []
    for (graph, literals, derivation, words, part), form, start in zip(
        sentences, forms, starts, strict=False
    ):
        if part:
            logic.append((part, (start, min(start + len(form), len(text)))))
            continue
        if own:
            instances = {each: own.instances[each] for each in graph.instances}
            graph = replace(graph, instances=instances, origins=own.origins, given=own.given)
        places = _moved(places_of(filter(None, words), form), start, len(text))
        marked.append(MarkedSentence(graph, placed_trees(derivation, literals, places), text))
    spans = spans_of_triples(scenario, marked, text)
    if not logic:
        return spans
    from realiser.marking.axioms import spans_of_axioms  # only an ontology waits for it

    more = spans_of_axioms(list(map(format_literal, axiom_literals(scenario))), logic, text)
    return Spans((*spans.facts, *more.facts), _joined(spans.entities, more.entities))


def _moved(places: Iterator[Range | None], start: int, length: int) -> Iterator[Range | None]:
    """A text may have lost its last full stop."""
    return (each and (start + each[0], min(start + each[1], length)) for each in places)


def _joined(own: Sequence[EntitySpans], terms: Sequence[EntitySpans]) -> tuple[EntitySpans, ...]:
    """An individual may be in both triples and axioms."""
    left = {each.name: each for each in terms}
    both = [
        replace(each, ranges=apart((*each.ranges, *left.pop(each.name).ranges)))
        if each.name in left
        else each
        for each in own
    ]
    return (*both, *left.values())
