"""Rewrites a graph of events so that each fact has the direction and the place that words need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from corpora.graph import Graph
from corpora.rewriting.aggregation import rewritten, with_group
from corpora.scenario import Instance, Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.names import is_adjective, is_count
from grammars.english.events.relations import (
    AGENT,
    FIRST_STEP,
    INSTRUMENT,
    NEXT,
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
    return _with_pairs(_with_sequences(rewritten(graph, dict(_implied(graph)))))


def _with_pairs(graph: Graph) -> Graph:
    """The graph with a list for the things that one stands between, so that no plan parts them."""
    pairs: dict[tuple[str, str], list[str]] = {}
    for subject, relation, object_ in graph.triples:
        if is_among(relation, "paired"):
            pairs.setdefault((subject, relation), []).append(object_)
    for (subject, relation), members in pairs.items():
        is_free = subject not in members and graph.members.keys().isdisjoint(members)
        if is_free and len({graph.instances[each] for each in members}) > 1:
            graph = _listed(graph, members, [Triple(subject, relation, each) for each in members])
    return graph


def _listed(graph: Graph, members: Sequence[str], facts: Sequence[Triple]) -> Graph:
    """The graph with these facts made the first of them, whose object is now the members' list."""
    graph, group = with_group(graph, tuple(members))
    return rewritten(graph, dict.fromkeys(facts, facts[0]._replace(object=group)))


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
        if len(run) > 1 and not graph.about(run[-1]):
            graph = _listed(graph, run, facts)
            graph = replace(graph, sequences=graph.sequences | {graph.members[run[0]]})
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
