"""The packed forest that the chart builds and the search reads. Searching does not change it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from realiser.kernel.compiled import Packed
from tag.elementary import ElementaryTree


class Forest(NamedTuple):
    """A chart's packed derivations of some `trees`.

    An *item* is all derivations that cover the same literals and combine in the same ways.
    `goals` are the items that may stand as sentences, by the literals that they cover.
    `exhausted` says that the chart's budget cut it short.
    """

    packed: Packed
    trees: Sequence[ElementaryTree]
    goals: dict[int, list[int]]
    exhausted: bool

    @property
    def size(self) -> int:
        """How many items the chart holds."""
        return self.packed.size

    @property
    def coverages(self) -> list[int]:
        """The goals' coverages, those with most literals first."""
        return sorted(self.goals, key=lambda coverage: (-coverage.bit_count(), coverage))

    @property
    def widest_coverages(self) -> list[int]:
        most = max(map(int.bit_count, self.goals), default=0)
        return sorted(coverage for coverage in self.goals if coverage.bit_count() == most)

    def trees_under(self, coverages: Iterable[int]) -> set[ElementaryTree]:
        """The trees that these goals are built from."""
        items = [goal for coverage in coverages for goal in self.goals[coverage]]
        return {self.trees[at] for at in self.packed.trees_under(items)}
