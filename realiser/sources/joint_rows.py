"""Finds the facts that one row says together: a rating and its scale, or several prices."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.affixes import for_several, has_affixed_object, with_affixes_suited
from grammars.english.circumstances import suited_joint
from grammars.english.clauses import OBJECTS, SUBJECT, Clause
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName
from realiser.entries import Origin
from realiser.lookup.phrase_rows import PhraseRows, admits, for_subject, suitable
from realiser.lookup.values_apart import rows_for_value
from realiser.planning.units import Unit
from realiser.referring.profiles import Profiles


@dataclass(eq=False)
class JointRows:
    """Gives each fact to the first such row that suits it, the user's before the phrasebook's."""

    rows: PhraseRows
    profiles: Profiles

    def units(self, facts: Sequence[Triple], whole: Graph) -> Iterator[Unit]:
        """The facts are of one subject, and each has one object."""
        return (unit for _, unit in self.by_row(facts, whole))

    def by_row(
        self, facts: Sequence[Triple], whole: Graph
    ) -> Iterator[tuple[RelationPhrase, Unit]]:
        """The same units, each with its row."""
        if self.rows.has_own:
            facts = [e for e in facts if not rows_for_value(e, whole, self.rows, self.profiles)]
        left = dict.fromkeys(facts)
        for first in facts:
            for row, origin in self.rows.joints(first.relation):
                profile = self.profiles.of(first.subject, whole)
                if first not in left or not for_subject([row], profile.kind, profile.nouns):
                    continue
                own = self._matched(row, origin, first, left, whole)
                if own and (unit := self._unit(own, row.clause, origin, whole)):
                    left = {each: None for each in left if each not in own}
                    yield row, unit
        if self.rows.has_own:
            yield from self._affixed_lists(left, whole)

    def _unit(
        self, facts: tuple[Triple, ...], clause: Clause, origin: Origin, whole: Graph
    ) -> Unit | None:
        values = [whole.value(each.object) for each in facts]
        is_past = self.profiles.of(facts[0].subject, whole).has_ended
        if not (said := suited_joint(with_affixes_suited(clause, values), values, is_past)):
            return None
        return Unit(facts, tuple(e.object for e in facts), said, origin, is_row=True)

    def _affixed_lists(
        self, facts: Collection[Triple], whole: Graph
    ) -> Iterator[tuple[RelationPhrase, Unit]]:
        """Each value has the phrase's affix: "costs £5 and £7"."""
        alike = defaultdict(list)
        for fact in facts:
            rows, name = self.rows.own(fact.relation)
            if name == RelationName(name.words) and any(has_affixed_object(e.clause) for e in rows):
                kinds = self.profiles.kinds_of(fact, whole)
                nouns = self.profiles.of(fact.subject, whole).nouns
                for row in suitable(rows, whole.value(fact.object), kinds, nouns)[:1]:
                    alike[fact.relation, row].append(fact)
        for (_, row), own in alike.items():
            is_listable = has_affixed_object(row.clause) and row.clause.owner == SUBJECT
            for at in range(0, len(own) - 1, len(OBJECTS)) if is_listable else ():
                part = tuple(own[at : at + len(OBJECTS)])
                clause = for_several(row.clause, len(part))
                if unit := self._unit(part, clause, Origin.PHRASE, whole):
                    yield row, unit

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
