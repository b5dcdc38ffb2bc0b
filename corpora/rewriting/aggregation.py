"""Rewrites a graph so that like entities are counted and repeated roles coordinated.

No fixed set of trees can say a list of any length, so this happens before the chart.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from corpora.graph import Graph, branches, ends
from corpora.scenario import NO_VALUE, Instance, Kind, Triple
from grammars.english.coordinates import axis_of, in_degrees
from grammars.english.dates import Era
from grammars.english.gaps import as_unspecified, unknown_object
from grammars.english.markers import REFLEXIVE
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.values import Value, names_time

# Each link of a variable: the relation, whether the variable is its subject, and the other end.
_Links = frozenset[tuple[str, bool, str]]


def counted(graph: Graph) -> Graph:
    """The graph with entities of one type and the same relations made one: "two valves"."""
    if all(each.kind is not Kind.ENTITY for each in graph.instances.values()):
        return graph
    alike: dict[tuple[Instance, _Links], list[str]] = defaultdict(list)
    for variable, links in _links(graph).items():
        if graph.kind(variable) is Kind.ENTITY:
            alike[graph.instances[variable], links].append(variable)
    sets = {members[0]: tuple(members) for members in alike.values() if len(members) > 1}
    names = {member: first for first, members in sets.items() for member in members}
    return rewritten(replace(graph, counted=sets), {t: _renamed(t, names) for t in graph.triples})


def coordinated(graph: Graph, choose: Callable[[Sequence[str]], Sequence[str]] = list) -> Graph:
    """The graph with a group for the variables that a hub has in the same relations.

    `choose` may narrow each group.
    """
    if len({each.relation for each in graph.triples}) == len(graph.triples):
        return graph
    links = _links(graph)
    for hub in list(graph.instances):
        sorts = [link[:2] for link in links.get(hub, ())]
        for candidates in _coordinable(graph, links, hub) if len(set(sorts)) < len(sorts) else ():
            if len(members := tuple(choose(candidates))) > 1:
                graph = with_list(graph, hub, members)
                links = _links(graph)
    return graph


def with_lists(graph: Graph, lists: Iterable[tuple[str, ...]]) -> Graph:
    """The graph with a group for each list of objects that the input itself gives.

    Alternatives are such a list too, unless they are times, which each need their preposition.
    """
    hubs = {triple.object: triple.subject for triple in reversed(graph.triples)}
    for members in lists:
        if not all(graph.is_alternative(e) and graph.value(e).sort.is_time for e in members):
            graph = with_list(graph, hubs[members[0]], members)
    alternatives: dict[tuple[str, str], list[str]] = defaultdict(list)
    for fact in graph.triples:
        if graph.is_alternative(fact.object):
            alternatives[fact[:2]].append(fact.object)
    for (hub, _), own in alternatives.items():
        if own[1:] and not all(graph.value(each).sort.is_time for each in own):
            graph = with_list(graph, hub, tuple(own))
    return graph


def without_loops(graph: Graph) -> Graph:
    """The graph with a new object for each triple from a variable to itself.

    A tree has one slot for a variable, so the second mention needs a variable of its own.
    """
    loops = [triple for triple in graph.triples if triple.subject == triple.object]
    if not loops:
        return graph
    changes = {t: t._replace(object=f"{t.subject} {t.relation} {REFLEXIVE}") for t in loops}
    pronouns = {
        object_: replace(graph.instances[subject], is_reflexive=True)
        if graph.is_individual(subject)
        else Instance(REFLEXIVE, REFLEXIVE, Kind.TEXT, stands_for=subject)
        for subject, _, object_ in changes.values()
    }
    return rewritten(replace(graph, instances={**graph.instances, **pronouns}), changes)


def with_own_values(graph: Graph, is_implied: Callable[[Triple], bool]) -> Graph:
    """The graph with a variable for each use of a value: two 5s are not one thing.

    True and false need no phrase: `is_implied` tells the triples whose wording implies them.
    """
    subjects = {triple.subject for triple in graph.triples}
    instances, changes, taken = dict(graph.instances), {}, set()
    for triple in graph.triples:
        variable, instance = triple.object, graph.instances[triple.object]
        is_name = instance.kind is not Kind.TEXT and instance.value.sort is Sort.NAME
        if variable in subjects or is_name or variable in graph.groups:
            continue
        if variable in taken:
            variable = f"{variable} {len(instances)}"
            changes[triple] = triple._replace(object=variable)
        taken.add(variable)
        instances[variable] = (
            replace(instance, kind=Kind.PROPERTY) if is_implied(triple) else instance
        )
    return rewritten(replace(graph, instances=instances), changes)


def with_gaps_stated(graph: Graph) -> Graph:
    """The graph with words for each empty value.

    They are its bound ("died by 1500"), "someone unknown", or a truth: "has an unspecified maker".
    """
    gaps = [each for each in graph.triples if graph.instances[each.object].type == NO_VALUE]
    if not gaps:
        return graph
    instances, changes = dict(graph.instances), {}
    truth = Value(Sort.TRUTH, "true", truth=True)
    for fact in gaps:
        gap = graph.instances[fact.object]
        bound = gap.qualifiers and (gap.qualifiers.high or gap.qualifiers.low)
        words = unknown_object(fact.relation)
        if bound and (not bound.sort.is_time or names_time(relation_name(fact.relation))):
            value, relation = bound, fact.relation
        elif words:
            value, relation = Value(Sort.NAME, words, is_literal=True), fact.relation
        else:
            value, relation = truth, as_unspecified(fact.relation)
        # Several facts may share the empty value, and their words differ.
        is_taken = instances[fact.object] is not gap
        variable = f"{fact.object} {len(instances)}" if is_taken else fact.object
        instances[variable] = replace(gap, kind=Kind.NAME, read_as=value)
        changes[fact] = Triple(fact.subject, relation, variable)
    return rewritten(replace(graph, instances=instances), changes)


def with_coordinates(graph: Graph, is_free: Callable[[str], bool]) -> Graph:
    """The graph with the latitude and the longitude of a subject that has both in degrees."""
    found: dict[str, dict[str, list[Triple]]] = defaultdict(dict)
    for fact in graph.triples:
        if (axis := axis_of(fact.relation)) and is_free(fact.relation):
            found[fact.subject].setdefault(axis, []).append(fact)
    instances, changes = dict(graph.instances), {}
    for axes in found.values():
        values = {e: in_degrees(axis, graph.value(e.object)) for axis in axes for e in axes[axis]}
        if len(axes) == len(values) == 2 and all(values.values()):
            for fact, value in values.items():
                changes[fact] = own = fact._replace(object=f"{fact.object} {len(instances)}")
                instances[own.object] = replace(instances[fact.object], read_as=value)
    return rewritten(replace(graph, instances=instances), changes) if changes else graph


def respelt(graph: Graph, spelling: Callable[[str], str]) -> Graph:
    """The graph with each relation as the model spells it."""
    return rewritten(graph, {t: Triple(t[0], spelling(t[1]), t[2]) for t in graph.triples})


def without_implied(graph: Graph, is_implied: Callable[[Triple, Triple, Triple], bool]) -> Graph:
    """Drops the triples that a place implies.

    "A valve at the top of a tank" need not add that the tank has the valve. `is_implied` gets that
    triple, the one that places the thing and the one that links the part.
    """
    for implied in graph.triples:
        whole, _, thing = implied
        places = {each.object: each for each in graph.triples if each.subject == thing != whole}
        for link in (each for each in graph.triples if each.subject == whole) if places else ():
            if link.object in places and is_implied(implied, places[link.object], link):
                graph = rewritten(graph, {implied: link})
                break
    return graph


def _links(graph: Graph) -> dict[str, _Links]:
    links: dict[str, set[tuple[str, bool, str]]] = defaultdict(set)
    for subject, relation, object_ in graph.triples:
        links[subject].add((relation, True, object_))
        links[object_].add((relation, False, subject))
    return {variable: frozenset(each) for variable, each in links.items()}


def _coordinable(graph: Graph, links: Mapping[str, _Links], hub: str) -> list[list[str]]:
    linked = {link[2] for link in links[hub]} - {hub}
    neighbours = [each for each in links if each in linked]
    alike: dict[tuple[object, ...], list[str]] = defaultdict(list)
    for variable in neighbours:
        own = frozenset(link for link in links[variable] if link[2] == hub)
        kind = graph.kind(variable)
        # Events that share a participant are better said in clauses of their own.
        is_clause = kind is Kind.EVENT and all(is_subject for _, is_subject, _ in own)
        if kind is not Kind.PROPERTY and not is_clause and variable not in graph.groups:
            each = graph.instances[variable]
            is_limited = each.qualifiers and each.qualifiers.needs_own_clause
            has_aside = each.description and each.description.aside
            if not (each.is_reflexive or is_limited or has_aside or variable in graph.members):
                is_had = each.description and each.description.is_had
                sort = each.value.sort, bool(each.value.unit), each.value.era is Era.FUTURE
                alike[own, kind, sort, is_had].append(variable)
    lists = [members for members in alike.values() if len(members) > 1]
    parts = branches(graph.triples, hub) if lists else []
    branch = {variable: part for part in parts for variable in part}

    def is_free(variable: str) -> bool:
        """Whether it may join a list: it is on no cycle and, under an entity, has no event."""
        others = branch[variable] - {variable}
        has_event = any(graph.kind(other) is Kind.EVENT for other in others)
        return others.isdisjoint(linked) and (graph.kind(hub) is Kind.EVENT or not has_event)

    def is_modified(variable: str) -> bool:
        """Such a member goes last, or those after it would seem part of its modifier."""
        others = (graph.kind(each) for each in branch[variable] - {variable})
        return any(not (graph.genre.inflects_nouns and each is Kind.TEXT) for each in others)

    return [sorted(filter(is_free, each), key=is_modified) for each in lists]


def with_list(graph: Graph, hub: str, members: tuple[str, ...]) -> Graph:
    """The graph with the hub's triples to these members made one, to their list."""
    graph, group = with_group(graph, members)
    names = dict.fromkeys(members, group)
    return rewritten(graph, {t: _renamed(t, names) for t in graph.triples if hub in ends(t)})


def with_group(graph: Graph, members: tuple[str, ...]) -> tuple[Graph, str]:
    """The graph with a variable for the members' list, which no fact has yet, and that variable."""
    group = "+".join(members)
    whole = replace(graph.instances[members[0]], type=group, name=group)
    instances = {**graph.instances, group: whole}
    return replace(graph, instances=instances, groups={**graph.groups, group: members}), group


def _renamed(triple: Triple, names: Mapping[str, str]) -> Triple:
    subject, object_ = (names.get(end, end) for end in ends(triple))
    return Triple(subject, triple.relation, object_)


def rewritten(graph: Graph, changes: Mapping[Triple, Triple]) -> Graph:
    origins: dict[Triple, tuple[Triple, ...]] = {}
    for triple in graph.triples:
        new = changes.get(triple, triple)
        origins[new] = origins.get(new, ()) + graph.origins.get(triple, (triple,))
    return replace(graph, origins=origins).keeping(origins)
