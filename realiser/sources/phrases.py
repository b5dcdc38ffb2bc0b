"""The sources whose wordings are rows of a phrases table: the user's, and the phrasebook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from corpora.genre import NAMED_THINGS
from corpora.scenario import Kind, Triple
from grammars.english.affixes import with_affixes_suited
from grammars.english.circumstances import Circumstances, says_all_of, suited
from grammars.english.clauses import Clause
from grammars.english.phrasebook import rest_of_name
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName
from grammars.model.methods import Stage
from realiser.entries import Origin
from realiser.lookup.phrase_rows import PhraseRows, suitable
from realiser.lookup.values_apart import rows_for_value
from realiser.referring.profiles import Profiles
from realiser.sources.clause_trees import ClauseSource
from realiser.sources.source import Round, Scene

# Each of a relation's rows is taken to be used this much as often as the one above it.
_NEXT_ROW = 0.3


@dataclass(eq=False)
class _Table(ClauseSource):
    rows: PhraseRows
    profiles: Profiles

    def _of_rows(
        self, rows: Sequence[RelationPhrase], name: RelationName, fact: Triple, scene: Scene
    ) -> Iterable[tuple[Clause, float]]:
        if not rows:
            return ()
        given = self.trees.circumstances(fact, scene)
        nouns = self.profiles.of(fact.subject, scene.whole).nouns
        rows = suitable(rows, given.value, self.profiles.kinds_of(fact, scene.whole), nouns)
        return self._in_order(rows, name, given)

    def _in_order(
        self, rows: Sequence[RelationPhrase], name: RelationName, given: Circumstances
    ) -> Iterable[tuple[Clause, float]]:
        return (
            (clause, share * _NEXT_ROW ** min(at, 3))
            for at, row in enumerate(rows)
            if self.origin is Origin.PHRASE or says_all_of(row.clause, name, given.value)
            for clause, share in suited(
                with_affixes_suited(row.clause, [given.value], name.unit), name, given
            )
        )


class UserPhrases(_Table):
    """The user's rows for a fact, which take the place of all other wordings."""

    origin, rounds, stages = Origin.PHRASE, tuple(Round), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.rows.has_own

    def _clauses(self, fact: Triple, scene: Scene) -> Iterable[tuple[Clause, float]]:
        if own := rows_for_value(fact, scene.whole, self.rows, self.profiles):
            given = self.trees.circumstances(fact, scene)
            # The row for a false value has said so in its own words.
            given = given._replace(value=replace(given.value, truth=None))
            return self._in_order(own, self.rows.for_values(fact.relation)[1], given)
        rows, name = self.rows.own(fact.relation)
        if scene.whole.kind(fact.subject) is Kind.EVENT and name == RelationName(name.words):
            return ()  # `UserRoles` has those that suit an event
        return self._of_rows(rows, name, fact, scene)


class Phrasebook(_Table):
    """The phrasebook's rows for a fact about named things; none for an event's role."""

    origin, genres = Origin.PHRASEBOOK, (NAMED_THINGS,)

    def _clauses(self, fact: Triple, scene: Scene) -> Iterable[tuple[Clause, float]]:
        rows, name = self.rows.listed(fact.relation), rest_of_name(fact.relation)
        return self._of_rows(rows, name, fact, scene)
