"""Keeps the facts that tell most about a description's subject, and counts the rest as left out."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from corpora.graph import Graph
from corpora.omissions import Reason, listed
from corpora.rewriting.entailment import shown_facts
from corpora.scenario import Instance, Portion, Scenario, Triple
from grammars.english import phrasebook, prominence

# What a fact's place in the order costs: each earlier value of its relation, and each step away
# from the subject. One that the text would show anyway comes last.
_FURTHER_VALUE, _STEP, _SHOWN = 12, 40, 10_000
_AXIOMS = "axioms"

# The terms of one post, or else one fact.
_Claim = list[Triple]


def most_telling(scenario: Scenario, count: int) -> Scenario:
    """The scenario with `count` of its facts. Its entities still know what is left out of them."""
    if len(scenario.triples) + len(scenario.axioms) <= count:
        return scenario
    kept = dict.fromkeys(triples := _chosen(scenario, count))
    left_out = [each for each in scenario.triples if each not in kept]
    axioms = scenario.axioms[: count - len(triples)]
    omitted = Counter((Reason.LESS_TELLING, each.relation) for each in left_out)
    omitted[Reason.LESS_TELLING, _AXIOMS] = len(scenario.axioms) - len(axioms)
    instances = _instances(scenario, triples, left_out)
    lists = (tuple(each for each in own if each in instances) for own in scenario.lists)
    return replace(
        scenario,
        triples=triples,
        instances=instances,
        lists=tuple(each for each in lists if each[1:]),
        axioms=axioms,
        left_out=tuple(sorted((*scenario.left_out, *listed(+omitted)))),
    )


def _instances(
    scenario: Scenario, kept: Sequence[Triple], left_out: Sequence[Triple]
) -> dict[str, Instance]:
    """A death that is left out still sets the tense, and a list that is cut says so."""
    given = scenario.instances
    instances = {end: given[end] for fact in kept for end in fact[::2]}
    unsaid = defaultdict(list)
    for subject, relation, object_ in left_out:
        unsaid[subject].append((relation, given[object_].value))
    for subject in instances.keys() & unsaid.keys():
        own = (*instances[subject].unsaid, *unsaid[subject])
        instances[subject] = replace(instances[subject], unsaid=own)
    cut = {each[:2] for each in left_out}
    for fact in (each for each in kept if each[:2] in cut):
        instances[fact.object] = replace(instances[fact.object], portion=Portion.FIRST)
    return instances


def _chosen(scenario: Scenario, count: int) -> tuple[Triple, ...]:
    """The cheapest claims. One about an object has its turn once that object is mentioned."""
    graph = Graph(scenario.triples, scenario.instances, scenario.genre)
    claims, shown = _claims(graph), shown_facts(graph)
    objects = {each.object for each in scenario.triples}
    waiting: list[tuple[int, int, _Claim]] = []
    places = {fact: at for at, fact in enumerate(scenario.triples)}

    def offer(subject: str, start: int) -> None:
        is_nameless = bool(scenario.instances[subject].description and start)
        for cost, claim in claims.pop(subject, ()):
            cost = start + (1 if is_nameless else cost + _STEP * bool(start))
            heapq.heappush(waiting, (cost + _SHOWN * (claim[0] in shown), places[claim[0]], claim))

    for subject in [each for each in claims if each not in objects]:
        offer(subject, 0)
    kept: list[Triple] = []
    too_long: list[Triple] = []
    while (waiting or claims) and len(kept) < count:
        if not waiting:
            offer(next(iter(claims)), 0)
        cost, _, claim = heapq.heappop(waiting)
        fits = len(kept) + len(claim) <= count
        (kept if fits else too_long).extend(claim)
        if fits:
            offer(claim[0].object, cost + 1)
    return (*kept, *too_long)[:count]


def _claims(graph: Graph) -> dict[str, list[tuple[int, _Claim]]]:
    """Each subject's, with their costs."""
    values: dict[tuple[str, str], dict[object, _Claim]] = defaultdict(dict)
    for fact in graph.triples:
        each = graph.instances[fact.object]
        values[fact[:2]].setdefault(each.type if each.qualifiers else fact, []).append(fact)
    found = defaultdict(list)
    for (subject, relation), claims in values.items():
        for at, claim in enumerate(foremost_first(list(claims.values()), graph)):
            found[subject].append((prominence.cost_of(relation) + _FURTHER_VALUE * at, claim))
    return dict(found)


def foremost_first(claims: Sequence[_Claim], graph: Graph) -> list[_Claim]:
    """One relation's values, by their standing if they lasted, else by how others echo them."""
    if len(claims) < 2:
        return list(claims)
    if phrasebook.is_among(claims[0][0].relation, "posts") or all(
        (own := graph.instances[each[0].object].qualifiers) and own.times for each in claims
    ):

        def standing(claim: _Claim) -> tuple[bool, float]:
            terms = [graph.instances[each.object].qualifiers for each in claim]
            return prominence.standing(graph.value(claim[0].object).text, filter(None, terms))

        return sorted(claims, key=standing, reverse=True)
    if foremost_first not in graph.memo:
        texts = {(each.relation, graph.value(each.object).text) for each in graph.triples}
        graph.memo[foremost_first] = prominence.Echoes(texts)
    echoes: prominence.Echoes = graph.memo[foremost_first]
    return sorted(claims, key=lambda e: -echoes.of(e[0].relation, graph.value(e[0].object).text))
