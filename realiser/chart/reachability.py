"""Which trees could attach where, and so which chart items can still be completed.

Sets of trees are bit sets over *groups*: trees that differ only in their words. Every test here
errs towards yes, so filtering by them loses no result, whatever the grammar calls its indices.
"""

from collections.abc import Iterator, Sequence

from realiser.chart.states import Demand
from tag.unification import Structure


def bit_positions(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class FeatureIndex:
    """Finds the groups whose constants do not contradict those of a slot."""

    def __init__(self) -> None:
        self.members = 0
        self._with_attribute: dict[str, int] = {}
        self._with_pair: dict[tuple[str, str | int], int] = {}

    def add(self, group: int, structure: Structure) -> None:
        self.members |= group
        for pair in structure:
            self._with_attribute[pair[0]] = self._with_attribute.get(pair[0], 0) | group
            self._with_pair[pair] = self._with_pair.get(pair, 0) | group

    def compatible(self, structure: Structure) -> int:
        groups = self.members
        for pair in structure:
            groups &= ~self._with_attribute.get(pair[0], 0) | self._with_pair.get(pair, 0)
        return groups


class AttachmentIndex:
    """The groups that might fill a substitution node or adjoin at a site."""

    def __init__(self) -> None:
        self._initial_roots = FeatureIndex()
        self._auxiliary_roots = FeatureIndex()
        self._feet = FeatureIndex()
        self._known: dict[Demand, int] = {}

    def add(self, group: int, root: Structure, foot: Structure | None) -> None:
        if foot is None:
            self._initial_roots.add(group, root)
        else:
            self._auxiliary_roots.add(group, root)
            self._feet.add(group, foot)

    def fillers(self, slot: Demand) -> int:
        """Ask only once all groups are added."""
        groups = self._known.get(slot)
        if groups is None:
            top, bottom = slot.top, slot.bottom
            if bottom is None:
                groups = self._initial_roots.compatible(top)
            else:
                groups = self._auxiliary_roots.compatible(top) & self._feet.compatible(bottom)
            self._known[slot] = groups
        return groups


class Reachability:
    """Index filtering.

    The rest of a derivation hangs from the sentence's root or from the item's open slots, by way
    of trees that do not overlap the item. If those cannot cover what is left, the item is dead:
    it has closed off the only places where some literal could be said.
    """

    def __init__(
        self, claims: Sequence[int], children: Sequence[int], roots: int, required: int
    ) -> None:
        self._claims = claims
        self._children = children
        self._roots = roots
        self._required = required
        self._known: dict[tuple[int, int], bool] = {}

    def can_complete(self, claims: int, overlapping: int, open_to: int) -> bool:
        """`overlapping` are the groups that share a claim; `open_to` might fill an open slot."""
        frontier = (self._roots | open_to) & ~overlapping
        key = claims, frontier
        known = self._known.get(key)
        if known is None:
            unseen = ~(overlapping | frontier)
            while frontier and claims != self._required:
                group = frontier.bit_length() - 1
                claims |= self._claims[group]
                found = self._children[group] & unseen
                unseen ^= found
                frontier ^= found | 1 << group
            known = self._known[key] = claims == self._required
        return known

    def from_roots(self, usable: int) -> int:
        """The usable groups that some sentence might hold."""
        reached = frontier = self._roots & usable
        while frontier:
            found = 0
            for group in bit_positions(frontier):
                found |= self._children[group]
            frontier = found & usable & ~reached
            reached |= frontier
        return reached
