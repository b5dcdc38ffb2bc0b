"""Cuts the later conjuncts off a sentence: "A is in B *and has C*", "... *and its size is D*"."""

from collections.abc import Iterator, Sequence, Set

from corpora.graph import branches
from corpora.scenario import Triple
from grammars.english import markers
from grammars.english.words import RELATIVES, SUBORDINATORS
from grammars.parts import FINITE_TAGS
from induction.project.projection import Projection
from induction.structures.sentence import Sentence, Span

_OPENERS = RELATIVES | (SUBORDINATORS - {markers.PREDICATIVE})


def conjuncts(
    triples: Sequence[Triple], sentence: Sentence, projections: Sequence[Projection]
) -> Iterator[tuple[Span, frozenset[str]]]:
    """From the right, each stretch that says more about the first variable, with its variables."""
    if len(projections) < 3 or any(each.category == "VP" for each in projections):
        return
    parts = branches(triples, projections[0].variable)
    end = len(sentence)
    for start in range(end - 2, projections[1].span.end - 1, -1):
        is_joint = sentence.word(start) == "," or (
            sentence.word(start) == markers.COORDINATOR and sentence.word(start - 1) != ","
        )
        if not is_joint or any(start in each.span.positions for each in projections):
            continue
        inside = {each.variable for each in projections if Span(start, end).holds(each.span)}
        mentioned = {each.variable for each in projections}
        own = frozenset().union(*(part for part in parts if part & inside))
        if not inside or own & mentioned != inside or not main_verbs(sentence, Span(0, start)):
            continue
        verbs = main_verbs(sentence, Span(start, end))
        first = start + 1 + (sentence.word(start + 1) == markers.COORDINATOR)
        has_and = markers.COORDINATOR in (sentence.word(start), sentence.word(start + 1))
        if len(verbs) == 1 and (has_and or (verbs[0] == first and end < len(sentence))):
            yield Span(start, end), own
            end = start


def main_verbs(sentence: Sentence, span: Span, openers: Set[str] = _OPENERS) -> list[int]:
    """The finite verbs of the span that none of `openers` introduces."""
    found = []
    is_subordinate = False
    for position in span.positions:
        if sentence.word(position) in openers:
            is_subordinate = True
        elif sentence.tag(position) in FINITE_TAGS:
            found += [] if is_subordinate else [position]
            is_subordinate = False
    return found
