"""Plans a description where no corpus has shown how: what a thing is comes first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.kinds import is_containment
from realiser.planning.learnt_plans import Plan

_MOST_FACTS = 3
_MOST_COMPARED = 8
_LONG = 12
# A sentence's values should have no more words than this, unless one alone has.
_MOST_WORDS = 14


def usual_plans(graph: Graph, rank: Callable[[Triple], Any]) -> list[Plan]:
    """The usual plan and, for a short description, two more with shorter sentences."""
    sizes = (_MOST_FACTS, 2, 1) if len(graph.triples) <= _MOST_COMPARED else (_MOST_FACTS,)
    plans = dict.fromkeys(_sentences(graph, rank, most) for most in sizes)
    return [Plan(tuple(map(graph.keeping, each)), {}) for each in plans]


def _sentences(
    graph: Graph, rank: Callable[[Triple], Any], most: int
) -> tuple[tuple[Triple, ...], ...]:
    """The facts of each sentence: a subject's in the order of their ranks, then its objects'."""
    about: dict[str, list[Triple]] = defaultdict(list)
    joined: dict[str, Triple] = {}
    for triple in sorted(graph.triples, key=rank):
        description = graph.instances[triple.subject].description
        if description and description.aside:
            joined[triple.subject] = triple
        else:
            about[triple.subject].append(triple)
    objects = {each for triple in graph.triples for each in _objects(triple, graph)}
    subjects = dict.fromkeys(triple.subject for triple in graph.triples)
    # A subject whose turn is to come, or the sentences that are left of one.
    pending: list[str | list[list[Triple]]] = [*sorted(subjects, key=objects.__contains__)[::-1]]
    sentences: list[list[Triple]] = []
    while pending:
        turn = pending.pop()
        left = turn if isinstance(turn, list) else _topics(about.pop(turn, []), graph, rank, most)
        named: list[str] = []
        nameless: list[str] = []
        while left and not nameless:
            sentence = _with_asides(left.pop(0), about) if most > 1 else left.pop(0)
            sentence += [joined.pop(each.object) for each in sentence if each.object in joined]
            sentences.append(sentence)
            for each in (each for t in sentence for each in _objects(t, graph) if each in about):
                (nameless if graph.instances[each].description else named).append(each)
        # A nameless thing is described at once, while the reader knows which one is meant.
        pending += [*reversed(named), *[left] * bool(left), *reversed(nameless)]
    return tuple(map(tuple, sentences))


def _objects(triple: Triple, graph: Graph) -> tuple[str, ...]:
    """The triple's object, and those that it stands for as a list or a count."""
    counted = (each.object for each in graph.origins.get(triple, ()))
    return (triple.object, *graph.groups.get(triple.object, ()), *counted)


def _topics(
    facts: Sequence[Triple], graph: Graph, rank: Callable[[Triple], Any], most: int
) -> list[list[Triple]]:
    """One subject's sentences. In a long description, none mixes topics."""
    topics = groupby(facts, lambda each: len(facts) > _LONG and rank(each)[1:-1])
    return [each for _, topic in topics for each in _packed(list(topic), graph, most)]


def _packed(facts: Sequence[Triple], graph: Graph, most: int) -> Iterator[list[Triple]]:
    """The facts in sentences of up to `most`, evenly: four make two sentences of two."""
    sentence: list[Triple] = []
    words, size = 0, most
    for at, fact in enumerate(facts):
        names = graph.groups.get(fact.object, (fact.object,))
        length = sum(graph.value(each).text.count(" ") + 1 + (len(names) > 1) for each in names)
        # After a list, another "and" would seem to go on with it.
        follows_list = bool(sentence) and _ends_openly(sentence[-1].object, graph)
        if sentence and (len(sentence) == size or words + length > _MOST_WORDS or follows_list):
            yield sentence
            sentence, words = [], 0
        if not sentence:
            size = min(most, 2) if len(facts) - at == _MOST_FACTS + 1 else most
        sentence.append(fact)
        words += length
    if sentence:
        yield sentence


def _ends_openly(variable: str, graph: Graph) -> bool:
    each = graph.instances[variable]
    return variable in graph.groups or bool(each.description or each.qualifiers)


def _with_asides(sentence: list[Triple], about: dict[str, list[Triple]]) -> list[Triple]:
    """The sentence with its objects' only facts: a place for any, and one other at the end."""
    places: list[Triple] = []
    last: list[Triple] = []
    for fact in sentence:
        own = about.get(fact.object, [])
        if len(own) == 1 and is_containment(own[0].relation) and not places:
            places = about.pop(fact.object)
        elif len(own) == 1 and not last and own[0].object != fact.subject:
            last = [fact, *about.pop(fact.object)]
    return [*(each for each in sentence if each not in last), *last, *places]
