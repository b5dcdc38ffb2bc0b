"""The sources whose wordings are rows of a phrases table: the user's, and the phrasebook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpora.genre import NAMED_THINGS
from corpora.scenario import Kind, Triple
from grammars.english.circumstances import says_all_of, suited
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.model.methods import Stage
from realiser.entries import Origin, Proposal
from realiser.lookup.phrase_rows import PhraseRows, suitable
from realiser.referring.profiles import Profiles
from realiser.sources.clause_trees import ClauseTrees
from realiser.sources.source import Round, Scene, WordingSource

# Each of a relation's rows is taken to be used this much as often as the one above it.
_NEXT_ROW = 0.3


@dataclass(eq=False)
class _Table(WordingSource):
    rows: PhraseRows
    profiles: Profiles
    trees: ClauseTrees

    def _of_rows(
        self,
        rows: Sequence[RelationPhrase],
        name: RelationName,
        origin: Origin,
        fact: Triple,
        scene: Scene,
    ) -> Iterable[Proposal]:
        if not rows:
            return ()
        given = self.trees.circumstances(fact, scene)
        rows = suitable(rows, given.value, self.profiles.kinds_of(fact, scene.whole))
        clauses = (
            (clause, share * _NEXT_ROW ** min(at, 3))
            for at, row in enumerate(rows)
            if origin is Origin.PHRASE or says_all_of(row.clause, name, given.value)
            for clause, share in suited(row.clause, name, given)
        )
        return self.trees.entries(clauses, origin, fact, scene)


class UserPhrases(_Table):
    """The user's rows for a fact, which take the place of all other wordings."""

    rounds, stages = tuple(Round), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.rows.has_own

    def entries(self, fact: Triple, scene: Scene) -> Iterable[Proposal]:
        rows, name = self.rows.own(fact.relation)
        if scene.whole.kind(fact.subject) is Kind.EVENT and name == RelationName(name.words):
            return ()  # `UserRoles` has those that suit an event
        return self._of_rows(rows, name, Origin.PHRASE, fact, scene)


class Phrasebook(_Table):
    """The phrasebook's rows for a fact about named things; none for an event's role."""

    genres = (NAMED_THINGS,)

    def entries(self, fact: Triple, scene: Scene) -> Iterable[Proposal]:
        rows, name = self.rows.listed(fact.relation), relation_name(fact.relation)
        return self._of_rows(rows, name, Origin.PHRASEBOOK, fact, scene)
