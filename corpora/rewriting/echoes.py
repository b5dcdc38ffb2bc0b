"""Lets one sentence mention an entity twice: "a cook stirs custard to cool *the custard*".

A tree has one slot for a variable, so each later mention gets an *echo*, a variable of its own.
"""

from collections.abc import Iterator
from dataclasses import replace

from corpora.graph import Graph, ends
from corpora.rewriting.aggregation import rewritten
from corpora.scenario import Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.relations import PARTS, PLAYS, SITE, is_among, role_key


def untangled(graph: Graph) -> Graph | None:
    """The graph without cycles. None if it has none, has no event, or needs more than echoes."""
    if all(each.kind is not Kind.EVENT for each in graph.instances.values()):
        return None
    narrowed = rewritten(graph, dict(_narrowed(graph)))
    instances, echoes, changes = dict(narrowed.instances), dict(graph.echoes), {}
    for fact in _closing_cycles(narrowed):
        is_owner = role_key(fact.relation) in PARTS or graph.kind(fact.object) is not Kind.ENTITY
        variable = fact.subject if is_owner else fact.object
        if variable in graph.groups or graph.kind(variable) is not Kind.ENTITY:
            return None
        echo = f"{variable} {len(instances)}"
        instances[echo], echoes[echo] = instances[variable], variable
        changes[fact] = fact._replace(subject=echo) if is_owner else fact._replace(object=echo)
    if not changes and narrowed.triples == graph.triples:
        return None
    return rewritten(replace(narrowed, instances=instances, echoes=echoes), changes)


def _narrowed(graph: Graph) -> Iterator[tuple[Triple, Triple]]:
    """What happens at a part happens at the whole: "binds to the active site of an enzyme"."""
    parts = {ends(each) for each in graph.triples if role_key(each.relation) in PARTS}
    for site in (each for each in graph.triples if role_key(each.relation) == SITE):
        for fact in graph.about(site.subject):
            if is_among(fact.relation, "places") and (fact.object, site.object) in parts:
                yield from ((each, fact._replace(object=site.object)) for each in (fact, site))
                break


def _closing_cycles(graph: Graph) -> Iterator[Triple]:
    """The facts whose two ends the facts before them have already joined."""
    joined = {variable: graph.members.get(variable, variable) for variable in graph.instances}

    def root(variable: str) -> str:
        while joined[variable] != variable:
            variable = joined[variable]
        return variable

    for fact in _as_they_are_said(graph):
        first, second = map(root, ends(fact))
        joined[first] = second
        if first == second:
            yield fact


def _as_they_are_said(graph: Graph) -> list[Triple]:
    """First what leads to an event; then each event's roles, and the facts of their fillers."""
    events = [each for each in graph.instances if graph.kind(each) is Kind.EVENT]
    inner = {each.object for each in graph.triples if each.subject in events}
    # Only an entity can have an echo, so no other fact may be left to close a cycle.
    said = dict.fromkeys(e for e in graph.triples if Kind.ENTITY not in map(graph.kind, ends(e)))
    leading = [e for e in graph.triples if e.object in events or role_key(e.relation) == PLAYS]
    said |= dict.fromkeys(leading)
    said |= _of_things(graph, [each.subject for each in leading])
    for event in sorted(events, key=lambda each: graph.members.get(each, each) in inner):
        roles = sorted(graph.about(event), key=lambda each: rolebook.first_line(each.relation))
        said |= dict.fromkeys(roles)
        said |= _of_things(graph, [each.object for each in roles])
    return list(said | dict.fromkeys(graph.triples))


def _of_things(graph: Graph, variables: list[str]) -> dict[Triple, None]:
    """The facts that hang on the things among these variables, short of any event."""
    facts = [e for e in graph.triples if Kind.EVENT not in map(graph.kind, ends(e))]
    found: dict[Triple, None] = {}
    for variable in variables:
        own = (variable, *graph.groups.get(variable, ()))
        for fact in facts:
            if fact not in found and any(each in own for each in ends(fact)):
                found[fact] = None
                variables += ends(fact)
    return found
