"""Finds the facts that a row for several relations says together: a rating and its scale."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.circumstances import suited_joint
from grammars.english.relation_phrases import RelationPhrase
from realiser.entries import Origin
from realiser.lookup.phrase_rows import PhraseRows, admits, for_subject
from realiser.planning.units import Unit
from realiser.referring.profiles import Profiles


@dataclass(eq=False)
class JointRows:
    """Gives each fact to the first such row that suits it, the user's before the phrasebook's."""

    rows: PhraseRows
    profiles: Profiles

    def units(self, facts: Sequence[Triple], whole: Graph) -> Iterator[Unit]:
        """The facts are of one subject, and each has one object."""
        left = dict.fromkeys(facts)
        for first in facts:
            for row, origin in self.rows.joints(first.relation):
                profile = self.profiles.of(first.subject, whole)
                if first not in left or not for_subject([row], profile.kind, profile.nouns):
                    continue
                own = self._matched(row, origin, first, left, whole)
                values = [whole.value(each.object) for each in own]
                if own and (clause := suited_joint(row.clause, values, profile.has_ended)):
                    left = {each: None for each in left if each not in own}
                    yield Unit(own, tuple(each.object for each in own), clause, origin, is_row=True)

    def _matched(
        self,
        row: RelationPhrase,
        origin: Origin,
        first: Triple,
        facts: Collection[Triple],
        whole: Graph,
    ) -> tuple[Triple, ...]:
        """A fact for each of the row's relations, each with its own object, or none at all."""
        found: dict[str, Triple] = {}
        for at, (names, end) in enumerate(row.joined):
            for fact in facts if at else (first,):
                is_named = self.rows.is_named(fact.relation, names, origin)
                if is_named and admits(fact.relation, end, whole.value(fact.object)):
                    found[fact.object] = fact
                    break
        return tuple(found.values()) if len(found) == len(row.joined) else ()
