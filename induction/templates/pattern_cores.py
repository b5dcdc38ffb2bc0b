"""Cuts a mined graph pattern down to the triples that its sentence says or presupposes."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from grammars.templates.template import Edge, is_connected, variables_of
from induction.templates.fmspan import Miner

# A triple belongs to a sentence pattern if this share of the pattern's sentences have it.
NEARLY_ALWAYS = 0.9


def links_among(edges: Iterable[Edge]) -> list[Edge]:
    return [edge for edge in edges if len(edge.variables) == 2]


def core_of(links: Sequence[Edge], slots: Collection[str], miner: Miner) -> list[Edge] | None:
    """The commonest triples that still link all slots; None if the pattern is unsafe or in parts.

    A maximal pattern also holds what is true by chance: many die where they were born.
    """

    def links_all(edges: Sequence[Edge]) -> bool:
        return set(slots) <= set(variables_of(edges)) and is_connected(edges)

    core = list(links)
    if not links_all(core):
        return None
    for edge in sorted(core, key=lambda edge: miner.support([edge])):
        if links_all(rest := [each for each in core if each != edge]):
            core = rest
    return core


def with_companions(core: Sequence[Edge], miner: Miner) -> list[Edge]:
    """Adds the triples that the sentence is hardly ever said without."""
    least = max(miner.min_support, NEARLY_ALWAYS * miner.support(core))
    variables, pattern = set(variables_of(core)), list(core)
    others = [e for e in miner.frequent_edges if e not in core and set(e.variables) <= variables]
    for edge in sorted(others, key=lambda edge: -miner.support([*core, edge])):
        if miner.support([*pattern, edge]) >= least:
            pattern.append(edge)
    return pattern


def without_crowds(pattern: Iterable[Edge], most: int) -> list[Edge]:
    """The pattern without the constants of any variable that has over `most`.

    Such a variable describes one thing, and no kind (the paper's algorithm 5).
    """
    edges = list(pattern)
    crowds = Counter(edge.variables[0] for edge in edges if len(edge.variables) == 1)
    return [edge for edge in edges if len(edge.variables) > 1 or crowds[edge.variables[0]] <= most]
