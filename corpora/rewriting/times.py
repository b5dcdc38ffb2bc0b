"""Rewrites a graph's times: each is placed beside the day of the run, and a post's terms joined."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpora.graph import Graph
from corpora.rewriting.aggregation import rewritten
from corpora.rewriting.alternatives import with_rival_times_joined
from corpora.scenario import Instance, Portion, Triple
from grammars.english.dates import Day, Era
from grammars.english.kinds import gives_class
from grammars.english.qualifiers import Qualifiers, details_of_terms
from grammars.english.values import Value


def in_its_era(instance: Instance, today: datetime.date) -> Instance:
    """The instance, whose value and qualifiers then know whether they are still to come."""
    if instance.qualifiers:
        instance = replace(instance, qualifiers=_placed_term(instance.qualifiers, today))
    if (
        instance.value.sort.is_time
        and (value := _placed(instance.value, today)) is not instance.value
    ):
        return replace(instance, read_as=value)
    return instance


def _placed(time: Value, today: datetime.date) -> Value:
    era = Era.of(day, today) if (day := time.day) else time.era
    return time if era is time.era else replace(time, era=era)


def _placed_term(term: Qualifiers, today: datetime.date) -> Qualifiers:
    start, end, point = (each and _placed(each, today) for each in term[:3])
    again = tuple(_placed_term(each, today) for each in term.again)
    return term._replace(start=start, end=end, point=point, again=again)


def first_day(instance: Instance) -> Day | None:
    """When the fact with this object began or happened, if that is known."""
    given, value = instance.qualifiers, instance.value
    return given.times[0].day if given and given.times and not value.sort.is_time else value.day


def with_terms_joined(graph: Graph) -> Graph:
    """The graph with one fact for all the times that a subject had one value, or one event."""
    graph = with_rival_times_joined(graph)
    alike: dict[object, list[Triple]] = defaultdict(list)
    for fact in graph.triples:
        each = graph.instances[fact.object]
        is_listed = fact.object in graph.groups or each.description
        if each.qualifiers and each.qualifiers.times and first_day(each) and not is_listed:
            alike[fact.subject, fact.relation, each.type, each.qualifiers.limits].append(fact)
    instances = dict(graph.instances)
    changes: dict[Triple, Triple] = {}
    for facts in (each for each in alike.values() if each[1:]):
        facts.sort(key=lambda each: first_day(instances[each.object]) or ())
        given = [q for each in facts if (q := instances[each.object].qualifiers)]
        first, *again = _merged([e._replace(again=()) for q in given for e in (q, *q.again)])
        # "from 1969 to 1976 and since 1982" would need two tenses.
        if all(each.is_over for each in (first, *again)) or not again:
            kept = facts[0].object
            whole = first._replace(again=(*again,), details=details_of_terms(given), end_cause="")
            instances[kept] = replace(instances[kept], qualifiers=whole)
            changes |= dict.fromkeys(facts, facts[0])
    return rewritten(replace(graph, instances=instances), changes) if changes else graph


def with_undated_last(graph: Graph) -> Graph:
    """Where other values of a relation have times, one without is said as a further one."""
    dated = {
        e[:2] for e in graph.triples if (q := graph.instances[e.object].qualifiers) and q.times
    }
    instances = dict(graph.instances)
    for fact in graph.triples if dated else ():
        each = instances[fact.object]
        is_alone = len(graph.roles(fact.object)) == 1 and not gives_class(fact.relation)
        if fact[:2] in dated and is_alone and not (each.qualifiers and each.qualifiers.times):
            instances[fact.object] = replace(each, portion=Portion.FURTHER)
    return replace(graph, instances=instances) if dated else graph


def _merged(terms: Sequence[Qualifiers]) -> Iterator[Qualifiers]:
    """The terms, with each that begins as the one before it ends made one with that."""
    last = terms[0]
    for term in terms[1:]:
        if last.end and not (last.point or term.point) and _meet(last, term):
            is_inside = term.end and (term.end.day or ()) < (last.end.day or ())
            last = last if is_inside else term._replace(start=last.start)
        else:
            yield last
            last = term
    yield last


def _meet(earlier: Qualifiers, later: Qualifiers) -> bool:
    """Only whole dates show it: a term may end early in a year, and another begin late in it."""
    end, start = earlier.end and earlier.end.day, later.start and later.start.day
    if not (end and start and min(*end, *start) > 0):
        return False
    return (datetime.date(*start) - datetime.date(*end)).days <= 1
