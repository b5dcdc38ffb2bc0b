"""Keeps "is a dish from" to dishes in a graph without types: by a predicate that they all have."""

from collections.abc import Iterable, Mapping, Sequence

from grammars.templates.template import ANYTHING, Edge
from induction.templates.neighbourhood import Neighbourhood

# How unlikely it must be that the examples all have a predicate by chance.
_CHANCE = 0.2


def kind_conditions(
    pattern: Sequence[Edge], examples: Mapping[str, Iterable[str]], around: Neighbourhood
) -> list[Edge]:
    """`examples` gives the nodes that each variable stood for. One with a constant needs none."""
    typed = {edge.variables[0] for edge in pattern if len(edge.variables) == 1}
    found = (
        _condition(variable, set(examples[variable]), pattern, around)
        for variable in sorted(set(examples) - typed)
    )
    return [each for each in found if each]


def _condition(
    variable: str, nodes: set[str], pattern: Sequence[Edge], around: Neighbourhood
) -> Edge | None:
    shared: set[str] | None = None
    for node in nodes:
        own = {edge.predicate for edge in around.edges(node) if edge.subject == node}
        shared = own if shared is None else shared & own
    shared = (shared or set()) - {edge.predicate for edge in pattern if edge.subject == variable}
    if not shared:
        return None
    holders = around.graph.count_predicates(pattern, variable)
    rarest = min(sorted(shared), key=lambda predicate: holders.get(predicate, 0))
    chance = (holders.get(rarest, 0) / max(holders.values(), default=1)) ** len(nodes)
    return Edge(variable, rarest, ANYTHING) if chance < _CHANCE else None
