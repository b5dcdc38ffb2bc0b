"""The spans of a GenI input, whose literals need not be triples."""

from collections import defaultdict
from collections.abc import Sequence

from grammars.geni.writer import format_literal
from realiser.marking.ranges import Range, merged
from realiser.marking.trees import PlacedTree
from realiser.spans import EntitySpans, FactSpans, Spans
from tag.semantics import Literal


def spans_of_literals(literals: Sequence[Literal], trees: Sequence[PlacedTree], text: str) -> Spans:
    """A literal has its tree's words. An index has those of the trees that are about it first."""
    words = {
        id(each): merged(tree.places.values(), text) for tree in trees for each in tree.literals
    }
    about: dict[str, list[Range]] = defaultdict(list)
    for tree in sorted((e for e in trees if e.places), key=lambda each: min(each.places.values())):
        firsts = [each.arguments[0] for each in tree.literals if each.arguments]
        if firsts and isinstance(firsts[0], str):
            about[firsts[0]] += tree.places.values()
    return Spans(
        tuple(FactSpans(format_literal(e), None, words[id(e)]) for e in literals if id(e) in words),
        tuple(EntitySpans(index, index, merged(own, text)) for index, own in about.items()),
    )
