"""Step 5, fmSpan: the frequent maximal subgraph patterns of a set of graph patterns.

Each pattern is spelt out under every naming of its free variables. Being a subgraph pattern is
then being a subset of some spelling, and the task is one of maximal frequent item sets.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, permutations
from operator import and_
from typing import TypeAlias

from grammars.templates.template import Edge, variables_of

Pattern: TypeAlias = frozenset[Edge]

BUDGET = 2_000


class Miner:
    """A search for the frequent subgraph patterns of some sentences.

    `sentences` holds the patterns of each sentence's copies, which together count once. A variable
    that is not `is_free` stands for a slot, and keeps its name.
    """

    def __init__(
        self,
        sentences: Sequence[Sequence[Pattern]],
        min_support: int,
        is_free: Callable[[str], bool],
    ) -> None:
        self.min_support, self._is_free = min_support, is_free
        self.is_exhausted = False
        most = max(len(self._free(each)) for each in chain(*sentences))
        self._names = [f"?x{number}" for number in range(1, most + 1)]
        # One bit for each spelling, as (sentence, copy), and one after each sentence's to count by.
        self._rows: list[tuple[int, int] | None] = []
        places: defaultdict[Edge, list[int]] = defaultdict(list)
        counts: Counter[Edge] = Counter()
        for number, copies in enumerate(sentences):
            seen: set[Edge] = set()
            for copy, pattern in enumerate(copies):
                for spelling in self._spellings(pattern):
                    for edge in spelling:
                        places[edge].append(len(self._rows))
                    seen |= spelling
                    self._rows.append((number, copy))
            counts.update(seen)
            self._rows.append(None)
        self._all = self._bits(at for at, row in enumerate(self._rows) if row)
        self._carries = self._bits(at for at, row in enumerate(self._rows) if not row)
        self.frequent_edges = sorted(edge for edge in counts if counts[edge] >= min_support)
        self._holders = {edge: self._bits(places[edge]) for edge in self.frequent_edges}

    def support(self, pattern: Iterable[Edge]) -> int:
        """How many sentences hold a pattern, which is made of frequent edges."""
        return self._count(self._holding(pattern))

    def supporters(self, pattern: Iterable[Edge]) -> dict[int, int]:
        """Each sentence that holds the pattern, with its first copy that does."""
        bits = f"{self._holding(pattern):b}"[::-1]
        rows = [row for row, bit in zip(self._rows, bits, strict=False) if row and bit == "1"]
        return dict(sorted(rows, reverse=True))

    def canonical(self, pattern: Pattern) -> tuple[Edge, ...]:
        return min(tuple(sorted(each)) for each in self._spellings(pattern))

    def maximal_patterns(self, edges: list[Edge], budget: int = BUDGET) -> list[tuple[Edge, ...]]:
        """The largest frequent patterns made of these edges.

        Past `budget` steps it stops, and sets `is_exhausted`.
        """
        found: list[Pattern] = []
        found_with = dict.fromkeys(edges, 0)  # a bit for each found pattern that has the edge
        pending = [(frozenset[Edge](), self._all, edges)]
        while pending and (budget := budget - 1) >= 0:
            head, rows, tail = pending.pop()
            narrowed = {edge: rows & self._holders[edge] for edge in tail}
            head = head.union(edge for edge in tail if narrowed[edge] == rows)
            counts = {edge: self._count(narrowed[edge]) for edge in tail if edge not in head}
            tail = sorted(
                (edge for edge in counts if counts[edge] >= self.min_support),
                key=counts.__getitem__,
            )
            whole = head.union(tail)
            if reduce(and_, map(found_with.__getitem__, whole), (1 << len(found)) - 1):
                continue
            if self.support(whole) >= self.min_support:
                for edge in whole:
                    found_with[edge] |= 1 << len(found)
                found.append(whole)
            else:
                branches = [
                    (head | {edge}, narrowed[edge], tail[at + 1 :]) for at, edge in enumerate(tail)
                ]
                pending += reversed(branches)
        self.is_exhausted = bool(pending)
        return sorted({self.canonical(each) for each in found if each})

    def _free(self, pattern: Pattern) -> list[str]:
        return sorted(filter(self._is_free, variables_of(pattern)))

    def _spellings(self, pattern: Pattern) -> Iterator[Pattern]:
        free = self._free(pattern) if self._names else []
        if not free:
            yield pattern
            return
        for names in permutations(self._names, len(free)):
            new = dict(zip(free, names, strict=True))
            yield frozenset(Edge(*(new.get(term, term) for term in edge)) for edge in pattern)

    def _bits(self, places: Iterable[int]) -> int:
        bits = bytearray(len(self._rows) // 8 + 1)
        for at in places:
            bits[at >> 3] |= 1 << (at & 7)
        return int.from_bytes(bits, "little")

    def _holding(self, pattern: Iterable[Edge]) -> int:
        return reduce(and_, map(self._holders.__getitem__, pattern), self._all)

    def _count(self, rows: int) -> int:
        """How many sentences have a row set: adding ones to its bits carries into the next."""
        return ((rows + self._all) & self._carries).bit_count()
