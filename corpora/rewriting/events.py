"""Rewrites a graph of events so that each fact has the direction and the place that words need."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from corpora.graph import Graph, ends
from corpora.rewriting.aggregation import rewritten
from corpora.scenario import Instance, Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.names import is_adjective, is_count
from grammars.english.events.relations import (
    AGENT,
    FIRST_STEP,
    INSTRUMENT,
    NEXT,
    PARTS,
    SITE,
    STEP,
    inverse_of,
    is_among,
    role_key,
)


def normalised(graph: Graph, is_known: Callable[[str], bool]) -> Graph:
    """The graph without inverses, unless the model knows them, and without facts said twice."""
    turned = {
        each: Triple(each.object, inverse, each.subject)
        for each in graph.triples
        if (inverse := inverse_of(each.relation)) and not is_known(each.relation)
    }
    graph = _with_values(rewritten(graph, turned))
    return _with_sequences(rewritten(graph, dict(_implied(graph))))


def _with_values(graph: Graph) -> Graph:
    """A count or an adjective is a value, though the input gave it as a variable."""
    instances = dict(graph.instances)
    for _, relation, variable in graph.triples:
        text, kinds = instances[variable].type.lower(), rolebook.kinds_of_value(relation)
        is_value = ("number" in kinds and is_count(text)) or (
            "adjective" in kinds and is_adjective(text)
        )
        if is_value and graph.kind(variable) is Kind.ENTITY and not graph.about(variable):
            instances[variable] = Instance(text, text, Kind.TEXT)
    return replace(graph, instances=instances)


def _implied(graph: Graph) -> Iterator[tuple[Triple, Triple]]:
    """Each fact whose words another's include, with that other.

    An agent that is its own instrument is the subject once, a first step is a step, and what comes
    next in a process is a step of it too.
    """
    facts = {Triple(a, role_key(name), b): Triple(a, name, b) for a, name, b in graph.triples}
    for (subject, name, object_), fact in facts.items():
        wider = {INSTRUMENT: AGENT, STEP: FIRST_STEP}.get(name, "")
        if other := facts.get(Triple(subject, wider, object_)):
            yield fact, other
        elif name == STEP:
            for before, link, after in facts:
                is_step = any(Triple(subject, each, before) in facts for each in (STEP, FIRST_STEP))
                if (link, after) == (NEXT, object_) and is_step and before != after:
                    yield fact, facts[Triple(before, link, after)]
                    break


def _with_sequences(graph: Graph) -> Graph:
    """The graph with an ordered list for each run of events of which nothing else is said."""
    for start in graph.triples:
        if role_key(start.relation) not in (NEXT, STEP, FIRST_STEP) or start not in graph.triples:
            continue
        if role_key(start.relation) == NEXT and _is_in_run(start.subject, graph):
            continue
        run, facts = [start.object], [start]
        while _is_in_run(run[-1], graph) and (own := graph.about(run[-1])):
            if own[0].object in (start.subject, *run) or not _is_in_run(own[0].object, graph):
                break
            run.append(own[0].object)
            facts.append(own[0])
        if len(run) > 1:
            group = "+".join(run)
            whole = Instance(group, group, Kind.EVENT)
            graph = replace(
                graph,
                instances={**graph.instances, group: whole},
                groups={**graph.groups, group: tuple(run)},
                sequences=graph.sequences | {group},
            )
            graph = rewritten(graph, dict.fromkeys(facts, start._replace(object=group)))
    return graph


def _is_in_run(variable: str, graph: Graph) -> bool:
    """Whether one step or event leads to the variable, and at most one event follows it."""
    into = [role_key(each.relation) for each in graph.triples if each.object == variable]
    out = [role_key(each.relation) for each in graph.triples if each.subject == variable]
    return (
        into in ([NEXT], [STEP], [FIRST_STEP])
        and out in ([], [NEXT])
        and variable not in graph.groups
    )


def untangled(graph: Graph) -> Graph | None:
    """The graph without the cycles that pass through an event; None if it has none.

    A tree has one slot for a variable, so each later mention gets an *echo*: a variable of its own.
    """
    if all(each.kind is not Kind.EVENT for each in graph.instances.values()):
        return None
    narrowed = rewritten(graph, dict(_narrowed(graph)))
    parts = {variable: variable for variable in narrowed.instances}

    def part_of(variable: str) -> str:
        while parts[variable] != variable:
            variable = parts[variable]
        return variable

    instances, echoes, changes = dict(narrowed.instances), dict(graph.echoes), {}
    for fact in _as_they_are_said(narrowed):
        first, second = (part_of(narrowed.members.get(each, each)) for each in ends(fact))
        if first != second:
            parts[first] = second
            continue
        is_owner = role_key(fact.relation) in PARTS
        variable = fact.subject if is_owner else fact.object
        if variable in narrowed.groups:
            return None
        echo = f"{variable} {len(instances)}"
        instances[echo], echoes[echo] = instances[variable], variable
        changes[fact] = fact._replace(**{"subject" if is_owner else "object": echo})
    if not changes and narrowed.triples == graph.triples:
        return None
    return rewritten(replace(narrowed, instances=instances, echoes=echoes), changes)


def _narrowed(graph: Graph) -> Iterator[tuple[Triple, Triple]]:
    """What happens at a part happens at the whole: "binds to the active site of an enzyme"."""
    sites = [each for each in graph.triples if role_key(each.relation) == SITE]
    parts = {ends(each) for each in graph.triples if role_key(each.relation) in PARTS}
    for site in sites:
        for fact in graph.about(site.subject):
            if is_among(fact.relation, "places") and (fact.object, site.object) in parts:
                yield from ((each, fact._replace(object=site.object)) for each in (fact, site))
                break


def _as_they_are_said(graph: Graph) -> list[Triple]:
    """First what joins events, then each event's roles in their order, and last all else."""
    events = list(
        dict.fromkeys(e.subject for e in graph.triples if graph.kind(e.subject) is Kind.EVENT)
    )
    inner = {graph.members.get(each.object, each.object) for each in graph.triples}
    events.sort(key=lambda each: graph.members.get(each, each) in inner)

    def place(fact: Triple) -> tuple[int, ...]:
        if graph.kind(fact.object) is Kind.EVENT or role_key(fact.relation) == "plays":
            return (0,)
        if fact.subject not in events:
            return (2,)
        return 1, events.index(fact.subject), rolebook.first_line(fact.relation)

    return sorted(graph.triples, key=place)
