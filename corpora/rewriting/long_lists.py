"""Breaks a list that is too long for one sentence: "It also contains ..."."""

from dataclasses import replace

from corpora.graph import Graph
from corpora.rewriting.aggregation import with_group
from corpora.rewriting.telling import foremost_first
from corpora.scenario import Portion, Triple
from grammars.english.kinds import gives_class

_MOST_MEMBERS, _MOST_CLASSES, _MOST_WORDS = 8, 4, 28
# Past this, more sentences that begin alike would be no easier to read.
_MOST_PARTS = 5


def with_long_lists_broken(graph: Graph, ordered: frozenset[str]) -> Graph:
    """Lists with a member among the `ordered` stay whole."""
    for fact in graph.triples if graph.groups else ():
        members = graph.groups.get(fact.object, ())
        is_one = graph.instances[fact.object].description or graph.is_alternative(fact.object)
        is_whole = is_one or not ordered.isdisjoint(members)
        if len(members) > _MOST_CLASSES and not is_whole and len(graph.roles(fact.object)) == 1:
            graph = _broken(graph, fact)
    return graph


def _broken(graph: Graph, fact: Triple) -> Graph:
    members = graph.groups[fact.object]
    most = _MOST_CLASSES if gives_class(fact.relation) else _MOST_MEMBERS
    words = sum(len(graph.value(each).text.split()) for each in members)
    count = max(-(-len(members) // most), -(-words // _MOST_WORDS))
    if (count := min(count, _MOST_PARTS, len(members) // 2)) < 2:
        return graph
    if gives_class(fact.relation):
        claims = foremost_first([[fact._replace(object=each)] for each in members], graph)
        members = tuple(claim[0].object for claim in claims)
    cuts = [-(-len(members) * at // count) for at in range(count + 1)]
    part_of = {each: at for at in range(count) for each in members[cuts[at] : cuts[at + 1]]}
    given: list[list[Triple]] = [[] for _ in range(count)]
    for each in graph.origins[fact]:
        given[part_of.get(each.object, 0)].append(each)
    origins, parts = dict(graph.origins), []
    for at in range(count):
        graph, group = with_group(graph, members[cuts[at] : cuts[at + 1]])
        is_further = at or graph.instances[fact.object].portion is Portion.FURTHER
        part = replace(
            graph.instances[group], portion=Portion.FURTHER if is_further else Portion.FIRST
        )
        graph = replace(graph, instances={**graph.instances, group: part})
        parts.append(fact._replace(object=group))
        origins[parts[-1]] = tuple(given[at])
    triples = (part for each in graph.triples for part in (parts if each == fact else (each,)))
    return replace(graph, origins=origins).keeping(triples)
