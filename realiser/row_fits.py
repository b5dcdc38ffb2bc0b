"""Finds how nearly each of the user's rows comes to saying a fact of an input."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from corpora.genre import EVENTS
from corpora.graph import Graph
from corpora.scenario import Scenario, Triple
from grammars.english.relation_phrases import RelationPhrase
from realiser.entries import Origin
from realiser.lookup.linking import Linker
from realiser.lookup.phrase_rows import PhraseRows, admits, for_subject, suitable
from realiser.lookup.rewriter import Rewriter
from realiser.lookup.values_apart import rows_for_value
from realiser.referring.profiles import Profiles
from realiser.sources.joint_rows import JointRows


class RowFit(IntEnum):
    """How near a row has come: each is the first thing that it lacked."""

    NO_RELATION = 0
    NO_OBJECT = 1  # of its kind or value
    NO_SUBJECT = 2  # of its kind
    NO_CLASS = 3  # for a row that modifies one
    FITS = 4


_Found = Iterator[tuple[RelationPhrase, RowFit]]


@dataclass(eq=False)
class RowFits:
    """Asks of the rewritten input what the sources of wordings ask, and says nothing."""

    rewriter: Rewriter
    rows: PhraseRows
    profiles: Profiles
    linker: Linker

    def of(self, scenario: Scenario) -> _Found:
        """The rows that have come further than `NO_OBJECT`; a row may come several times."""
        graph = self.rewriter.graph(scenario, None, {})
        about = defaultdict(list)
        for fact in graph.triples:
            about[fact.subject].append(fact)
            yield from self._of_fact(fact, graph)
            yield from self._of_role(fact, graph)
        for facts in about.values():
            joints = JointRows(self.rows, self.profiles).by_row(facts, graph)
            yield from ((row, RowFit.FITS) for row, _ in joints)
        for fact in (given := Graph.of(scenario)).triples if scenario.genre is EVENTS else ():
            yield from self._of_role(fact, given)

    def _of_fact(self, fact: Triple, graph: Graph) -> _Found:
        subject, value = self.profiles.of(fact.subject, graph), graph.value(fact.object)
        if graph.genre is not EVENTS:
            yield from ((e, RowFit.NO_SUBJECT) for e in self.rows.for_value(fact.relation, value))
        yield from ((e, RowFit.FITS) for e in rows_for_value(fact, graph, self.rows, self.profiles))
        modifiers = list(self.rows.modifiers(fact.relation)[0])
        for rows in (self.rows.own(fact.relation)[0], modifiers):
            admitted = [each for each in rows if admits(each.relation, each.object, value)]
            fitting = suitable(rows, value, self.profiles.kinds_of(fact, graph), subject.nouns)
            for each in admitted:
                row = replace(each, object=replace(each.object, excepted=()))
                if each in fitting:
                    has_place = subject.stated or not each.modifies_class
                    yield row, RowFit.FITS if has_place else RowFit.NO_CLASS
                elif each not in for_subject(admitted, subject.kind, subject.nouns):
                    yield row, RowFit.NO_SUBJECT

    def _of_role(self, fact: Triple, graph: Graph) -> _Found:
        """A row of the wrong form has its own warning in `misfits`, and so counts as fitting."""
        rows = self.linker.rows
        if graph.genre is EVENTS:
            own = [e.phrase for e in rows.suiting(fact, graph) if e.origin is Origin.PHRASE]
        else:
            own = [
                row for row, origin in rows.of_relation(fact.relation) if origin is Origin.PHRASE
            ]
            own *= all(each.is_for_events for each in own)
        return ((each, RowFit.FITS) for each in own)
