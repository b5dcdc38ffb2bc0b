"""Makes one fact of the rival times of one event: "was born on 4 March 1950 or in 1951"."""

from collections import defaultdict
from dataclasses import replace

from corpora.graph import Graph
from corpora.rewriting.aggregation import rewritten
from corpora.scenario import Triple
from grammars.english import phrasebook
from grammars.english.lists import word_list
from grammars.english.qualifiers import Qualifiers
from grammars.english.values import Value


def with_rival_times_joined(graph: Graph) -> Graph:
    """Times are rivals if they are marked as alternatives, or their event happens only once.

    A year is no rival of a day in it, which shows it.
    """
    if len({each[:2] for each in graph.triples}) == len(graph.triples):
        return graph
    alike: dict[tuple[str, str], list[Triple]] = defaultdict(list)
    for fact in graph.triples:
        if _may_be_rival(fact, graph):
            alike[fact[:2]].append(fact)
    instances, changes = dict(graph.instances), dict[Triple, Triple]()
    for facts in (each for each in alike.values() if each[1:]):
        kept, *others = (each for each in facts if not _is_shown(each, facts, graph))
        first = graph.instances[kept.object]
        if others:
            given = (graph.instances[each.object] for each in others)
            rivals = tuple((each.value, each.qualifiers or Qualifiers()) for each in given)
            own = first.qualifiers or Qualifiers()
            first = replace(first, qualifiers=own._replace(rivals=rivals))
        if graph.roles(kept.object)[1:]:  # another fact has this time too, and no rival to it
            kept = kept._replace(object=f"{kept.object} {len(instances)}")
        instances[kept.object] = first
        changes |= dict.fromkeys(facts, kept)
    return rewritten(replace(graph, instances=instances), changes) if changes else graph


def _may_be_rival(fact: Triple, graph: Graph) -> bool:
    each = graph.instances[fact.object]
    if not each.value.sort.is_time or fact.object in graph.groups:
        return False
    if each.qualifiers and each.qualifiers.is_alternative:
        return True
    single = map(phrasebook.sense_of, word_list("qualifiers", "single_times"))
    return phrasebook.sense_of(fact.relation) in single


def _is_shown(fact: Triple, facts: list[Triple], graph: Graph) -> bool:
    each = graph.instances[fact.object]
    plain = (graph.instances[e.object] for e in facts if e != fact)
    return not each.qualifiers and any(
        _lies_in(other.value, each.value) for other in plain if not other.qualifiers
    )


def _lies_in(day: Value, period: Value) -> bool:
    """Whether a date is in a longer, exact time: a year or a month."""
    inner, outer = day.day, period.day
    if not (day.date and inner and outer and (period.date or period.text.isdigit())):
        return False
    return inner != outer and all(a == b or not b for a, b in zip(inner, outer, strict=True))
