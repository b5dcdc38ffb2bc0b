"""Divides a graph among sentences, when it does not fit into one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from corpora.graph import Graph, ends
from corpora.scenario import Instance, Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.relations import PARTS, role_key

_CHUNK = 6
_AMBIGUITY_COST = 20.0
_EVENT_COST = 2.0


def chunks(graph: Graph, most: int) -> list[Graph]:
    """The connected parts of a graph, with any that is too large for one chart cut up."""
    parts = []
    # A listed thing takes its modifiers in the list, where a name gets a sentence of its own.
    lists = graph.members if graph.genre.inflects_nouns else {}
    for component in _components(graph.triples, lists):
        if len(component) <= most:
            parts.append([triple for triple in graph.triples if triple in component])
            continue
        for start in range(0, len(component), _CHUNK):
            parts += _components(component[start : start + _CHUNK], lists)
    return [graph] if len(parts) == 1 else [graph.keeping(part) for part in parts]


def _components(triples: Sequence[Triple], lists: Mapping[str, str]) -> list[list[Triple]]:
    """The connected parts, each in depth-first order with a variable's triples together."""

    def joined(triple: Triple) -> list[str]:
        return [lists.get(each, each) for each in ends(triple)]

    touching: dict[str, list[Triple]] = {}
    for triple in triples:
        for end in joined(triple):
            touching.setdefault(end, []).append(triple)
    objects = {triple.object for triple in triples}
    components = []
    for start in sorted(touching, key=lambda variable: variable in objects):
        component: dict[Triple, None] = {}
        pending = [start]
        while pending:
            found = [t for t in touching.pop(pending.pop(), ()) if t not in component]
            component.update(dict.fromkeys(found))
            pending += [end for triple in reversed(found) for end in joined(triple)]
        if component:
            components.append(list(component))
    return components


def divide(graph: Graph, scores: Mapping[int, float]) -> list[Graph]:
    """The best way to say every triple once. `scores` are by the bit set of a sentence's triples.

    A triple that no sentence says stands alone, its bare properties named by their relations.
    """

    scores = {bits: score - _parting_cost(graph, bits) for bits, score in scores.items()}

    @cache
    def best(remaining: int) -> tuple[int, float, tuple[int, ...]]:
        if not remaining:
            return 0, 0.0, ()
        first = remaining & -remaining
        said, score, rest = best(remaining ^ first)
        options = [(said, score, (first, *rest))]
        for bits, own in scores.items():
            if bits & first and bits & remaining == bits:
                said, score, rest = best(remaining ^ bits)
                options.append((said + bits.bit_count(), score + own, (bits, *rest)))
        return max(options)

    parts = []
    for bits in best((1 << len(graph.triples)) - 1)[2]:
        part = graph.keeping(t for at, t in enumerate(graph.triples) if bits >> at & 1)
        parts.append(part if bits in scores else _with_named_properties(part, graph))
    return _in_order(parts)


def _parting_cost(graph: Graph, bits: int) -> float:
    """The penalty for giving these triples a sentence of their own.

    What both sides share is mentioned twice, which is hard to follow for an event, or for one of
    two entities of a type.
    """
    inside, outside = (
        {end for at, t in enumerate(graph.triples) if bits >> at & 1 == side for end in ends(t)}
        for side in (1, 0)
    )
    instances = list(graph.instances.values())
    shared = [graph.instances[variable] for variable in inside & outside]
    ambiguous = sum(instances.count(each) > 1 for each in shared)
    return _AMBIGUITY_COST * ambiguous + _EVENT_COST * sum(
        each.kind is Kind.EVENT for each in shared
    )


def _with_named_properties(part: Graph, whole: Graph) -> Graph:
    instances = dict(part.instances)
    for _, relation, variable in whole.triples:
        if variable in instances and instances[variable].kind is Kind.PROPERTY:
            instances[variable] = Instance(relation, relation, Kind.ENTITY)
    for variable, each in instances.items():
        instances[variable] = (
            replace(each, kind=Kind.ENTITY) if each.kind is Kind.PROPERTY else each
        )
    return replace(part, instances=instances)


def _in_order(parts: list[Graph]) -> list[Graph]:
    """The largest first, and then always one that takes up something already said."""
    ordered: list[Graph] = []
    known: set[str] = set()
    while parts:
        part = max(
            parts, key=lambda each: (not known.isdisjoint(each.instances), len(each.triples))
        )
        parts.remove(part)
        ordered.append(part)
        known.update(part.instances)
    return ordered


def with_counts_first(parts: list[Graph]) -> list[Graph]:
    """The sentences, with each count in the first that mentions the thing counted."""
    parts = list(parts)
    for at, part in enumerate(parts):
        for fact in part.triples:
            first = next((n for n, e in enumerate(parts) if fact.subject in e.instances), at)
            is_count = rolebook.gives_count(fact.relation)
            if is_count and first < at and part.kind(fact.subject) is Kind.ENTITY:
                earlier = parts[first].with_variables_of(part)
                parts[first] = earlier.keeping((*earlier.triples, fact))
                parts[at] = parts[at].keeping(each for each in parts[at].triples if each != fact)
    return [each for each in parts if each.triples]


def parts_first(graph: Graph) -> list[Graph]:
    """A whole with its several parts, and then how those lie; nothing for any other graph."""
    if any(each.kind is Kind.EVENT for each in graph.instances.values()):
        return []
    wholes = Counter(each.subject for each in graph.triples if role_key(each.relation) in PARTS)
    whole = next((each for each, parts in wholes.most_common(1) if parts > 1), None)
    known = {whole, *(each.object for each in graph.triples if each.subject == whole)}
    first = [
        each
        for each in graph.triples
        if each.subject == whole or (each.subject in known and graph.kind(each.object) is Kind.TEXT)
    ]
    rest = [each for each in graph.triples if each not in first]
    return [graph.keeping(first), graph.keeping(rest)] if first and rest else []
