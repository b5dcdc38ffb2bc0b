"""The cheapest way through each node of a network, from one language model state to another."""

from collections.abc import Iterator
from heapq import nsmallest
from math import inf
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from realiser.ranking.language_model import Boundary, LanguageModel
from realiser.search.network import Disjunction, Link, Node, Rule, Step, Wrap
from realiser.search.trampoline import Call


class Split:
    """The language model state inside a wrapping auxiliary tree, to the right of its foot.

    The words at the foot are not known yet, so it keeps the state before the foot (`left`) and
    the words after it (`right`), to be joined later.
    """

    __slots__ = ("joins", "left", "right")

    def __init__(self, left: "Context", right: Boundary) -> None:
        self.left = left
        self.right = right
        self.joins: dict[Boundary, tuple[float, Split]] = {}


Context: TypeAlias = Boundary | Split
# The cost of reaching each state. After the sentence's end, or with no model, that is None.
Table: TypeAlias = dict[Context | None, float]
# A node, the state before it, and whether the sentence ends with it.
Visit: TypeAlias = tuple[Node, Context | None, bool]


class Arc(NamedTuple):
    """One way through a visit: its own cost, and its parts with the state that each ends in."""

    cost: float
    parts: tuple[tuple[Visit, Context | None], ...]
    rule: Rule | None = None


class Viterbi:
    """Finds the cheapest cost to each language model state after a node.

    It is exact, except that a table keeps only `width` states, within `margin` of its best.
    """

    def __init__(
        self, model: LanguageModel | None, weight: float, margin: float, width: int
    ) -> None:
        self._model = model
        self._weight = weight
        self._margin = margin
        self._width = width
        self._splits: dict[tuple[Context, Boundary], Split] = {}
        self.tables: dict[Visit, Table] = {}

    def solve(self, visit: Visit) -> Call[Table]:
        node, before, final = visit
        tables = self.tables
        entries: list[tuple[float, Context | None, Step]]
        if isinstance(node, Disjunction):
            entries = [(-structural, before, step) for step, structural, _ in node.rules]
        elif isinstance(node, Link):
            call = node.first, before, False
            firsts = tables.get(call) or (yield self.solve(call))
            entries = [(cost, state, node.step) for state, cost in firsts.items()]
        elif isinstance(node, Wrap):
            entries = yield from self._wrap(node, before)
        else:
            entries = [(0.0, self._after_foot(before), _NOTHING)]

        table: Table = {}
        for cost, state, step in entries:
            cost += step.cost
            words = step.boundary
            if words is not None and state is not None:
                gain, state = state.joins.get(words) or self._join(state, words)
                cost -= self._weight * gain
            if step.rest is None:
                if final:
                    cost += self._ending(state)
                    state = None
                if cost < table.get(state, inf):
                    table[state] = cost
                continue
            call = step.rest, state, final
            for after, added in (tables.get(call) or (yield self.solve(call))).items():
                added += cost
                if added < table.get(after, inf):
                    table[after] = added
        if len(table) > 1:
            table = self._pruned(table)
        tables[visit] = table
        return table

    def _wrap(
        self, node: Wrap, before: Context | None
    ) -> Call[list[tuple[float, Context | None, Step]]]:
        entries = []
        call: Visit = node.auxiliary, before, False
        for split, outer in (self.tables.get(call) or (yield self.solve(call))).items():
            call = node.inner, split.left if isinstance(split, Split) else None, False
            for state, inner in (self.tables.get(call) or (yield self.solve(call))).items():
                cost, after = self._unwrap(state, split)
                entries.append((outer + inner + cost, after, _NOTHING))
        return entries

    def edges(self, visit: Visit, after: Context | None) -> Iterator[Arc]:
        """The ways through a solved visit to one of its states. Only costs were kept of them."""
        node, before, final = visit
        if isinstance(node, Disjunction):
            for rule in node.rules:
                if (way := self._follow(rule.step, before, final, after)) is not None:
                    yield Arc(way.cost - rule.structural, way.parts, rule)
        elif isinstance(node, Link):
            first = node.first, before, False
            for state in self.tables[first]:
                if (way := self._follow(node.step, state, final, after)) is not None:
                    yield Arc(way.cost, ((first, state), *way.parts))
        elif isinstance(node, Wrap):
            outer = node.auxiliary, before, False
            for split in self.tables[outer]:
                inner = node.inner, split.left if isinstance(split, Split) else None, False
                for state in self.tables[inner]:
                    cost, joined = self._unwrap(state, split)
                    if (way := self._follow(_NOTHING, joined, final, after)) is not None:
                        yield Arc(cost + way.cost, ((outer, split), (inner, state)))
        else:
            yield Arc(0.0, ())

    def _follow(
        self, step: Step, state: Context | None, final: bool, after: Context | None
    ) -> Arc | None:
        cost = step.cost
        if step.boundary is not None and state is not None:
            gain, state = state.joins.get(step.boundary) or self._join(state, step.boundary)
            cost -= self._weight * gain
        if step.rest is not None:
            rest = step.rest, state, final
            return Arc(cost, ((rest, after),)) if after in self.tables[rest] else None
        if final:
            return Arc(cost + self._ending(state), ())
        return Arc(cost, ()) if state is after else None

    def _pruned(self, table: Table) -> Table:
        cutoff = min(table.values()) + self._margin
        if max(table.values()) > cutoff:
            table = {state: cost for state, cost in table.items() if cost <= cutoff}
        if len(table) > self._width:
            table = dict(nsmallest(self._width, table.items(), key=itemgetter(1)))
        return table

    def _join(self, state: Context, words: Boundary) -> tuple[float, Context]:
        assert self._model is not None
        if isinstance(state, Boundary):
            return self._model.join(state, words)
        gain, right = self._model.join(state.right, words)
        joined = state.joins[words] = gain, self._split(state.left, right)
        return joined

    def _split(self, left: Context, right: Boundary) -> Split:
        split = self._splits.get((left, right))
        if split is None:
            split = self._splits[left, right] = Split(left, right)
        return split

    def _after_foot(self, before: Context | None) -> Split | None:
        if self._model is None or before is None:
            return None
        return self._split(before, self._model.phrase("")[1])

    def _unwrap(self, state: Context | None, split: Context | None) -> tuple[float, Context | None]:
        """Go on from what stands at a foot to the auxiliary tree's words on its right."""
        if state is None or not isinstance(split, Split):
            return 0.0, None
        gain, state = state.joins.get(split.right) or self._join(state, split.right)
        return -self._weight * gain, state

    def _ending(self, state: Context | None) -> float:
        if self._model is None or not isinstance(state, Boundary):
            return 0.0
        return -self._weight * self._model.end(state)


_NOTHING = Step("", 0.0, None, None)
