"""What the training data says for a tree: its frequency, its fit to the types, and its place."""

from collections import Counter
from dataclasses import dataclass
from math import log10

from corpora.graph import Graph, role_name
from corpora.scenario import Kind
from grammars.statistics import LIST, Statistics, order_keys, order_label
from realiser.patterns import Binding, Pattern
from realiser.wording import labels
from tag.features import Variable
from tag.trees import NodeKind

# The score of "containing A containing B", or of two modifiers that both begin with "of".
_CHAINED = -2.0


@dataclass(frozen=True, slots=True)
class Record:
    """A pattern's statistics, summed over its entries. `times` is 0 if all are hand-written."""

    times: int
    fillers: dict[str, Counter[str]]
    derived: bool
    bound: bool
    frequency: float
    opening: str
    order: str


class Evidence:
    def __init__(self, statistics: Statistics) -> None:
        self._statistics = statistics
        self._totals = {role: sum(types.values()) for role, types in statistics.roles.items()}
        self._records: dict[Pattern, Record] = {}
        self._orders: dict[tuple[str, str], float] = {}

    def knows(self, relation: str) -> bool:
        return role_name(relation, True) in self._totals

    def record(self, pattern: Pattern) -> Record:
        if pattern not in self._records:
            self._records[pattern] = self._record(pattern)
        return self._records[pattern]

    def _record(self, pattern: Pattern) -> Record:
        entries = (entry for each in pattern.entries.values() for entry in each)
        known = [each for e in entries if (each := self._statistics.entries.get(e.name or ""))]
        fillers: dict[str, Counter[str]] = {}
        for statistics in known:
            for parameter, types in zip(
                pattern.example.parameters, statistics.fillers, strict=False
            ):
                if isinstance(parameter, Variable):
                    fillers.setdefault(parameter.name, Counter()).update(types)
        times = sum(len(each.sources) for each in known)
        shares = [self._share(times, triple.relation) for triple in pattern.relations]
        follows_foot = pattern.leaves[0].kind is NodeKind.FOOT
        words = pattern.words()[1:] if follows_foot else []
        return Record(
            times,
            fillers,
            derived=bool(known) and all(each.derived for each in known),
            bound=bool(known) and all(each.bound for each in known),
            frequency=sum(map(log10, shares)) / len(shares) if times else 0.0,
            opening="".join(words[:1]),
            order=order_label((triple.relation for triple in pattern.relations), words),
        )

    def _share(self, times: int, relation: str) -> float:
        return min(1.0, times / (self._totals.get(role_name(relation, True), 0) + 1))

    def features(self, pattern: Pattern, binding: Binding, graph: Graph) -> dict[str, float]:
        record = self.record(pattern)
        if not record.times:
            return {}
        scores = {"tree frequency": record.frequency, "trees": 1.0, "derived": record.derived}
        scores["relative clauses"] = record.order.endswith("\twhich")
        for parameter, variable in binding.items():
            name = "event fit" if graph.kind(variable) is Kind.EVENT else "argument fit"
            fit = self._fit(pattern, record, parameter, labels_of(variable, graph))
            scores[name] = scores.get(name, 0.0) + fit
        return scores

    def _fit(
        self, pattern: Pattern, record: Record, parameter: str, types: tuple[str, ...]
    ) -> float:
        """The log ratio by which a type in this place makes the tree likelier."""
        fillers = record.fillers.get(parameter, Counter())
        together = sum(fillers[each] for each in types)
        ratios = []
        for subject, relation, object_ in pattern.relations:
            if parameter in (subject, object_):
                seen = self._statistics.roles.get(role_name(relation, parameter == subject), {})
                chances = max(together, sum(seen.get(each, 0) for each in types))
                share = self._share(record.times, relation)
                ratios.append(log10((together + share) / ((chances + 1) * share)))
        return sum(ratios) / len(ratios)

    def order(self, inner: str, outer: str) -> float:
        """The log probability that the one modifier stands nearer its phrase than the other."""
        if (inner, outer) not in self._orders:
            self._orders[inner, outer] = self._order(inner, outer)
        return self._orders[inner, outer]

    def _order(self, inner: str, outer: str) -> float:
        (inner_style, *_), (outer_style, *_) = order_keys(inner), order_keys(outer)
        if order_keys(inner)[1] == order_keys(outer)[1] != "" or outer_style == "[of]":
            return _CHAINED
        if outer_style == "[which]":
            # After another modifier, a relative clause is heard as that one's.
            return _CHAINED
        # Nothing that follows an aside can still be heard as modifying the same phrase.
        probability = 0.1 if inner_style in ("[,]", "[which]") and outer_style != "[,]" else 0.5
        for first, second in zip(order_keys(inner), order_keys(outer), strict=True):
            if first != second:
                agreeing = self._statistics.order.get(first, {}).get(second, 0)
                opposing = self._statistics.order.get(second, {}).get(first, 0)
                probability = (agreeing + 2 * probability) / (agreeing + opposing + 2)
        return log10(probability)


def labels_of(variable: str, graph: Graph) -> tuple[str, ...]:
    return (LIST,) if variable in graph.groups else labels(graph.instances[variable])
