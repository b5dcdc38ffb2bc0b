"""Rewrites a description so that no fact is said which the rest of its text already shows.

Such a fact counts as said with one that shows it: *human* with an occupation, a given name with the
name, "lives in Peru" with "lives in Solm, Peru".
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from corpora.graph import Graph, read_role
from corpora.rewriting.aggregation import rewritten
from corpora.scenario import Instance, Kind, Triple
from grammars.english import entailments, kinds, phrasebook
from grammars.english.kinds import EntityKind
from grammars.english.personal_names import surname_of
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.sorts import Sort
from grammars.english.values import Value

_Changes = Iterator[tuple[Triple, Triple]]


def without_shown(graph: Graph, is_free: Callable[[str], bool]) -> Graph:
    """`is_free` tells the relations that the user has given no wording."""
    if len(graph.triples) < 2:
        return graph
    for rule in (_narrower_classes, _nations, _shown, _outer_places):
        instances = dict(graph.instances)
        changes = {a: b for a, b in rule(graph, instances) if is_free(a.relation)}
        for fact in changes:
            subject, value = instances[fact.subject], graph.value(fact.object)
            unsaid = (*subject.unsaid, (fact.relation, value))
            instances[fact.subject] = replace(subject, unsaid=unsaid)
        if changes:
            graph = rewritten(replace(graph, instances=instances), changes)
    return graph


def shown_facts(graph: Graph) -> set[Triple]:
    return {fact for fact, _ in _shown(graph, {})}


def _is_plain(fact: Triple, graph: Graph) -> bool:
    """Whether its object is one name that nothing limits."""
    each = graph.instances[fact.object]
    is_marked = each.qualifiers or each.description or fact.object in graph.groups
    return not is_marked and each.value.sort in (Sort.NAME, Sort.TEXT)


def _classes(subject: str, graph: Graph) -> list[Triple]:
    facts = graph.about(subject)
    return [e for e in facts if kinds.gives_class(e.relation) and _is_plain(e, graph)]


def _narrower_classes(graph: Graph, instances: dict[str, Instance]) -> _Changes:
    """A play whose genre is tragedy is a tragedy."""
    for fact in graph.triples:
        if phrasebook.is_among(fact.relation, "genre") and _is_plain(fact, graph):
            for class_ in _classes(fact.subject, graph):
                if entailments.is_kind_of(graph.value(fact.object), graph.value(class_.object)):
                    yield fact, (narrower := fact._replace(relation=class_.relation))
                    yield class_, narrower
                    break


def _nations(graph: Graph, instances: dict[str, Instance]) -> _Changes:
    """A citizen of Ireland is Irish."""
    for fact in graph.triples:
        if phrasebook.is_among(fact.relation, "nations") and _is_plain(fact, graph):
            adjective = entailments.nation_adjective(graph.value(fact.object))
            if adjective and not graph.about(fact.object):
                variable, value = f"{fact.object} {adjective}", Value(Sort.NAME, adjective)
                instances[variable] = Instance(
                    adjective, adjective, Kind.NAME, value, stands_for=fact.object
                )
                yield fact, Triple(fact.subject, entailments.NATIONALITY, variable)


def _shown(graph: Graph, instances: dict[str, Instance]) -> _Changes:
    """Each class, name and mutual fact that others show, with a fact that is still said."""
    said = dict.fromkeys(graph.triples)
    for fact in reversed(graph.triples):
        test = _test_for(fact.relation)
        if test and _is_plain(fact, graph) and test(fact, graph, said):
            others = (e for e in said if e != fact and fact.subject in e[::2])
            if next(others, None):
                del said[fact]
    for fact in graph.triples if len(said) < len(graph.triples) else ():
        if fact not in said:
            yield fact, next(each for each in (*said, fact) if fact.subject in each[::2])


_Test = Callable[[Triple, Graph, dict[Triple, None]], bool]


@lru_cache(maxsize=4096)
def _test_for(relation: str) -> _Test | None:
    if kinds.gives_class(relation):
        return _is_shown_class
    if relation_name(relation) == RelationName(("status",)):
        return _is_shown_ending
    if phrasebook.is_among(relation, "mutual"):
        return _is_mirrored
    if phrasebook.is_among(relation, "name_parts"):
        return _is_shown_name_part
    return _is_own_name if phrasebook.is_among(relation, "whole_names") else None


def _is_mirrored(fact: Triple, graph: Graph, said: dict[Triple, None]) -> bool:
    return fact.subject != fact.object and Triple(*fact[::-1]) in said


def _is_shown_class(fact: Triple, graph: Graph, said: dict[Triple, None]) -> bool:
    value = graph.value(fact.object)
    if graph.about(fact.object):
        return False
    if entailments.is_personal_class(value):
        roles = (read_role(each) for each in graph.roles(fact.subject))
        ends = (phrasebook.kinds_of_ends(relation)[not first] for relation, first in roles)
        name = graph.value(fact.subject).short_text
        if EntityKind.PERSON in ends or (surname_of(name) and not kinds.kind_by_name(name)):
            return True
    others = _showing(fact.subject, graph).get(entailments.noun_key(value.short_text), ())
    return any(each != fact and each in said for each in others)


def _showing(subject: str, graph: Graph) -> dict[str, list[Triple]]:
    """The subject's facts of class, by each class that they show."""
    found: dict[str, list[Triple]] | None = graph.memo.get((_showing, subject))
    if found is None:
        found = graph.memo[_showing, subject] = {}
        for fact in _classes(subject, graph):
            for each in entailments.classes_shown(graph.value(fact.object)):
                found.setdefault(each, []).append(fact)
    return found


def _is_shown_ending(fact: Triple, graph: Graph, said: dict[Triple, None]) -> bool:
    """Whoever died is deceased."""
    is_dead = graph.value(fact.object).text.lower() in entailments.DEAD
    return is_dead and any(
        phrasebook.is_among(e.relation, "deaths") for e in graph.about(fact.subject)
    )


def _is_own_name(fact: Triple, graph: Graph, said: dict[Triple, None]) -> bool:
    is_named = not graph.instances[fact.subject].description
    return is_named and graph.value(fact.object).text == graph.value(fact.subject).short_text


def _is_shown_name_part(fact: Triple, graph: Graph, said: dict[Triple, None]) -> bool:
    """All or none: without Douglas, "his given name was Noel" would mislead."""
    facts = graph.about(fact.subject)
    whole = [e.object for e in facts if phrasebook.is_among(e.relation, "whole_names")]
    names = [graph.value(each).short_text for each in (fact.subject, *whole)]
    parts = (graph.value(each.object).text for each in facts if each.relation == fact.relation)
    return all(entailments.is_part_of_name(each, fact.relation, names) for each in parts)


def _outer_places(graph: Graph, instances: dict[str, Instance]) -> _Changes:
    """What is in a town is in the country of that town."""
    alike: dict[object, list[Triple]] = defaultdict(list)
    for fact in graph.triples:
        if (placing := entailments.placing(fact.relation)) and _is_plain(fact, graph):
            alike[fact.subject, placing].append(fact)
    for facts in (each for each in alike.values() if each[1:]):
        is_person = any(
            phrasebook.kinds_of_ends(each.relation)[0] is EntityKind.PERSON
            for each in graph.about(facts[0].subject)
        )
        # A person's country may be that of their passport.
        if not (is_person and kinds.is_containment(facts[0].relation)):
            yield from _inside_others(facts, graph)


def _inside_others(facts: Sequence[Triple], graph: Graph) -> _Changes:
    left = {each.object: each for each in facts}
    by_name = {graph.value(each).text: each for each in left}
    for inner in facts:
        if inner.object not in left:
            continue
        for place in _places_round(inner.object, graph):
            if place in left:
                yield left.pop(place), inner
        region = by_name.get(graph.value(inner.object).text.partition(", ")[2].split(", ")[-1], "")
        region = region or _country_of(inner, left.values(), graph)
        if region in left and left[region].relation == inner.relation:
            yield left.pop(region), Triple(inner.object, entailments.CONTAINMENT, region)


def _country_of(place: Triple, facts: Collection[Triple], graph: Graph) -> str:
    """The other of two birthplaces, say, if it is a country and this one is not."""
    if len(facts) != 2 or not phrasebook.is_among(place.relation, "single_places"):
        return ""
    countries = [e.object for e in facts if entailments.nation_adjective(graph.value(e.object))]
    is_bare = "," not in graph.value(place.object).text and not graph.about(place.object)
    is_lesser = is_bare and not kinds.is_territory(graph.value(place.object).short_text)
    return countries[0] if len(countries) == 1 and is_lesser else ""


def _places_round(place: str, graph: Graph) -> list[str]:
    found = [place]
    for each in found:
        facts = (fact for fact in graph.about(each) if kinds.is_containment(fact.relation))
        found += [e.object for e in facts if e.object not in found and _is_plain(e, graph)]
    return found[1:]
