"""The trees of a derivation, each with its literals and the places of its words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from realiser.marking.ranges import Range
from tag.derivation import Derivation
from tag.semantics import Literal


class PlacedTree(NamedTuple):
    """A step of a derivation. `places` has where the words of each leaf stand in the text."""

    step: Derivation
    literals: Sequence[Literal]
    places: dict[int, Range]


def placed_trees(
    derivation: Derivation, literals: Sequence[Literal], places: Iterable[Range | None]
) -> list[PlacedTree]:
    """`literals` are the chart's, and `places` those of the words that are not empty."""
    trees = {}
    for step in derivation.walk():
        bits = step.tree.coverage
        own = [literals[at] for at in range(bits.bit_length()) if bits >> at & 1]
        trees[step] = PlacedTree(step, own, {})
    leaves = [(step, leaf) for step, leaf in derivation.leaves() if step.word_at(leaf)]
    for (step, leaf), place in zip(leaves, places, strict=True):
        if place:
            trees[step].places[leaf] = place
    return list(trees.values())
