"""Restricts a template to the kind of thing that it was learnt from, in a graph without types.

If every subject of "is a dish from" had an `ingredient`, the template's query asks for one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from grammars.templates.template import ANYTHING, Edge
from induction.templates.neighbourhood import Neighbourhood
from induction.templates.pattern_cores import NEARLY_ALWAYS

# How unlikely it must be that the examples all have a predicate by chance.
_CHANCE = 0.2


def kind_conditions(
    pattern: Sequence[Edge], examples: Mapping[str, Iterable[str]], around: Neighbourhood
) -> list[Edge]:
    """The edges that restrict each variable to the kind of node that it stood for.

    `examples` gives those nodes. A variable with a constant needs no condition.
    """
    typed = {edge.variables[0] for edge in pattern if len(edge.variables) == 1}
    found = (
        _condition(variable, set(examples[variable]), pattern, around)
        for variable in sorted(set(examples) - typed)
    )
    return [each for each in found if each]


def _condition(
    variable: str, nodes: set[str], pattern: Sequence[Edge], around: Neighbourhood
) -> Edge | None:
    holders = Counter(each for node in nodes for each in _roles(node, around.edges(node), variable))
    shared = {each for each in holders if holders[each] >= NEARLY_ALWAYS * len(nodes)}
    shared -= _roles(variable, pattern, variable)
    if not shared:
        return None
    counts = {each: around.graph.count_values([*pattern, each], variable) for each in shared}
    rarest = min(sorted(shared), key=counts.__getitem__)
    chance = (counts[rarest] / max(around.graph.count_values(pattern, variable), 1)) ** len(nodes)
    return rarest if chance < _CHANCE else None


def _roles(node: str, edges: Iterable[Edge], variable: str) -> set[Edge]:
    """The node's predicates, in and out, as conditions on the variable."""
    return {
        Edge(variable, predicate, ANYTHING)
        if subject == node
        else Edge(ANYTHING, predicate, variable)
        for subject, predicate, value in edges
        if node in (subject, value)
    }
