"""The packed forest that the chart builds and the search reads. Searching does not change it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from realiser.chart.states import SharedState
from tag.elementary import ElementaryTree


class Start(NamedTuple):
    """Trees that differ only in words. `slots` are the nodes to fill, in the order of filling."""

    trees: list[ElementaryTree]
    slots: tuple[int, ...]


class Item:
    """A chart item: all derivations that cover the same literals and combine in the same ways.

    Each is a bare tree of `starts`, or an edge: an item, and the finished item that fills its
    next slot (None where a site takes no adjunction).
    """

    __slots__ = ("claims", "edges", "overlapping", "starts", "state")

    def __init__(self, state: SharedState, claims: int, overlapping: int) -> None:
        self.state = state
        self.claims = claims
        self.overlapping = overlapping
        self.starts: tuple[Start, ...] = ()
        self.edges: list[tuple[Item, Item | None]] = []


@dataclass(frozen=True, slots=True, eq=False)
class Forest:
    """A chart's packed derivations.

    `goals` are the items that may stand as sentences, by the literals that they cover.
    `size` counts the chart's items, and `exhausted` says that its budget cut it short.
    """

    goals: dict[int, list[Item]]
    size: int
    exhausted: bool

    @property
    def coverages(self) -> list[int]:
        """The goals' coverages, those with most literals first."""
        return sorted(self.goals, key=lambda coverage: (-coverage.bit_count(), coverage))

    @property
    def widest_coverages(self) -> list[int]:
        most = max((coverage.bit_count() for coverage in self.goals), default=0)
        return sorted(coverage for coverage in self.goals if coverage.bit_count() == most)

    def items_under(self, coverages: Iterable[int]) -> list[Item]:
        """The items that these goals are built from, each after its own parts."""
        items = [goal for coverage in coverages for goal in self.goals[coverage]]
        seen = set(items)
        for item in items:
            for edge in item.edges:
                for part in edge:
                    if part is not None and part not in seen:
                        seen.add(part)
                        items.append(part)
        items.sort(key=lambda item: (item.claims.bit_count(), -len(item.state.wants)))
        return items
