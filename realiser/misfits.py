"""Warns of a user's row whose form does not suit the fact that it is for, and gives its cure."""

from collections.abc import Iterator

from corpora.genre import EVENTS
from corpora.graph import Graph
from corpora.scenario import Scenario, Triple
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.events import rolebook
from realiser.entries import Origin
from realiser.lookup.linking import Linker


def misfits(scenario: Scenario, linker: Linker) -> Iterator[str]:
    if not linker.rows.has_own:
        return
    graph = Graph.of(scenario) if scenario.genre is EVENTS else None
    for fact in graph.triples if graph else scenario.triples:
        rows = linker.rows.of_relation(fact.relation)
        own = [phrase for phrase, origin in rows if origin is Origin.PHRASE]
        if own and graph:
            yield from _of_role(fact, graph, linker)
        elif own and all(each.is_for_events for each in own):
            yield (
                f'the phrase "{own[0].text}" ({own[0].location}) is for events, and this '
                f"{fact.relation} is of a named thing, so it is not used; "
                f"write a clause with {SUBJECT} and {OBJECT}"
            )


def _of_role(fact: Triple, graph: Graph, linker: Linker) -> Iterator[str]:
    own = [each for each in linker.rows.suiting(fact, graph) if each.origin is Origin.PHRASE]
    if own and all(each.is_misfit for each in own) and linker.of(fact.subject, graph).cores:
        yield (
            f'the phrase "{own[0].phrase.text}" ({own[0].phrase.location}) would make the role '
            f"{fact.relation} a fact of its own, so it is not used; "
            f'write it as in "{rolebook.usual_phrase(fact.relation)}"'
        )
