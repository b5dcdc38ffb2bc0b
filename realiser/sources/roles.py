"""The sources whose wordings are rows for roles: the user's, and those of frames and English."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from corpora.genre import EVENTS
from corpora.graph import Graph, ends
from corpora.scenario import Triple
from grammars.english.events.forms import RoleForm
from grammars.model.methods import Stage
from realiser.entries import Origin, Proposal
from realiser.licensing.fitting import FillerTraits, event_filler, fitted_to_events
from realiser.lookup.linking import Linker
from realiser.lookup.patterns import ground
from realiser.sources.role_trees import pattern_of
from realiser.sources.role_wordings import RoleWording, RoleWordings
from realiser.sources.source import Offer, Round, Scene, WordingSource


class _Made(NamedTuple):
    entry: Proposal
    facts: tuple[Triple, ...]


@lru_cache(maxsize=4096)
def _fitted(
    form: RoleForm,
    facts: tuple[Triple, ...],
    named: str,
    origin: Origin,
    fillers: tuple[FillerTraits, ...],
) -> Proposal | None:
    """The same entry for every model, so that it is anchored once."""
    entry = pattern_of(form, facts, named, origin).example
    return fitted_to_events(entry, dict(zip(ascii_uppercase, fillers, strict=False)))


@dataclass(eq=False)
class RoleEntries:
    """Makes all the entries that rows give a sentence about events, once for both sources."""

    linker: Linker

    def of(self, scene: Scene) -> list[_Made]:
        graph = scene.graph
        known: list[_Made] | None = graph.memo.get(self)
        if known is None:
            wordings = dict.fromkeys(RoleWordings(self.linker, graph, scene.whole))
            made = ((self._entry(each, graph), each.facts) for each in wordings)
            known = graph.memo[self] = [_Made(entry, facts) for entry, facts in made if entry]
        return known

    def _entry(self, wording: RoleWording, graph: Graph) -> Proposal | None:
        if len(set(wording.variables)) < len(wording.variables):
            return None  # a tree has one slot for a variable
        said = (end for each in wording.facts for end in ends(each))
        used = dict.fromkeys((*wording.variables, *said, *wording.named))
        letters = dict(zip(used, ascii_uppercase, strict=False))
        facts = tuple(Triple(letters[a], name, letters[b]) for a, name, b in wording.facts)
        named = "".join(letters[each] for each in wording.named)
        binding = {letter: variable for variable, letter in letters.items()}
        fillers = tuple(event_filler(each, graph) for each in used)
        fitted = _fitted(wording.form, facts, named, wording.origin, fillers)
        return fitted and ground(fitted, binding, graph)


@dataclass(eq=False)
class UserRoles(WordingSource):
    """The entries from the user's rows, which take the place of all other wordings."""

    made: RoleEntries

    genres, rounds, stages = (EVENTS,), tuple(Round), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.made.linker.rows.has_own

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        own = [each for each in self.made.of(scene) if each.entry.origin is Origin.PHRASE]
        said = (fact for each in own for fact in each.facts)
        # Without the phrasebook, an instrument may be a subject and have no row.
        rows = self.made.linker.rows
        best = ((each, row) for each in said for row in rows.suiting(each, scene.graph)[:1])
        settled = [fact for fact, row in best if row.origin is Origin.PHRASE]
        return Offer([each.entry for each in own], settled)


@dataclass(eq=False)
class Rolebook(WordingSource):
    """The entries from a frames model's rows and from the phrasebook of roles."""

    made: RoleEntries

    genres, stages = (EVENTS,), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.made.linker.rows.has_any

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        open_facts = set(facts)
        found = [
            each
            for each in self.made.of(scene)
            if each.entry.origin is not Origin.PHRASE and open_facts.issuperset(each.facts)
        ]
        rows, graph, entries = self.made.linker.rows, scene.graph, [each.entry for each in found]
        if len(graph.triples) == 1:
            has_clause = any(each.schema and not each.schema.auxiliary for each in entries)
            return Offer(entries, graph.triples * has_clause)
        # A fact whose rows give no tree here is better in a sentence of its own.
        return Offer(entries, [e for e in facts if rows.has_book and rows.suiting(e, graph)])
