"""Makes the entries for a triple from a clause: the user's, the phrasebook's or its own name's."""

from collections.abc import Iterable, Iterator, Sequence

from corpora.graph import Graph, ends
from corpora.scenario import Triple
from grammars.english.clauses import OBJECT, SUBJECT, Clause
from grammars.english.kinds import EntityKind, is_containment
from grammars.english.proper_nouns import takes_the
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.sorts import Sort
from realiser.entries import Origin, Proposal
from realiser.lexicalisation.adaptation import Adapter
from realiser.lexicalisation.clause_trees import aside, family, place_modifier
from realiser.lexicalisation.phrase_sources import suitable
from realiser.lexicalisation.relation_clauses import (
    Circumstances,
    clauses_of_name,
    says_all_of,
    suited,
)
from realiser.pattern_index import ground

# Each of a relation's rows is taken to be used this much as often as the one above it.
_NEXT_ROW = 0.3


class Phrasing:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter

    def own(self, triple: Triple, graph: Graph, whole: Graph) -> list[Proposal]:
        """The entries that take the place of any learnt ones."""
        rows, name = self._adapter.phrases.own(triple.relation)
        found = self._of_rows(rows, name, Origin.PHRASE, triple, graph, whole)
        return found or self._unlearnt(triple, graph, whole)

    def listed(self, triple: Triple, graph: Graph, whole: Graph) -> list[Proposal]:
        """The phrasebook is about named things."""
        rows = self._adapter.phrases.listed(triple.relation) if graph.genre.has_individuals else ()
        name = relation_name(triple.relation)
        return self._of_rows(rows, name, Origin.PHRASEBOOK, triple, graph, whole)

    def by_name(self, triple: Triple, graph: Graph, whole: Graph) -> list[Proposal]:
        reading = reading_of(triple.relation, graph.value(triple.object).sort)
        if reading.shape is Shape.COUNT and triple.object in graph.groups:
            reading = reading_of(triple.relation, Sort.TEXT)  # not "has 3, 1 and 3 scores"
        clauses = clauses_of_name(reading, self._circumstances(triple, graph, whole))
        return list(self._entries(clauses, Origin.BACKOFF, triple, graph, whole))

    def _unlearnt(self, triple: Triple, graph: Graph, whole: Graph) -> list[Proposal]:
        """For what no corpus has shown: a fact with qualifiers, or about a nameless thing."""
        subject, object_ = (graph.instances[end] for end in ends(triple))
        if subject.description and subject.description.aside:
            pattern = aside(triple.relation, subject.description.aside)
            return [ground(pattern.example, {"A": triple.subject, "B": triple.object}, graph)]
        if object_.description and object_.description.is_had:
            given = self._circumstances(triple, graph, whole)
            had = Clause(SUBJECT, ("had" if given.is_past else "has", OBJECT))
            return list(self._entries([(had, 1.0)], Origin.BACKOFF, triple, graph, whole))
        if object_.description:
            return self.listed(triple, graph, whole) + self.by_name(triple, graph, whole)
        if subject.description or object_.qualifiers:
            return self.listed(triple, graph, whole) or self.by_name(triple, graph, whole)
        return []

    def _of_rows(
        self,
        rows: Sequence[RelationPhrase],
        name: RelationName,
        origin: Origin,
        triple: Triple,
        graph: Graph,
        whole: Graph,
    ) -> list[Proposal]:
        if rows:
            rows = suitable(
                rows, graph.value(triple.object), self._adapter.profiles.kinds_of(triple, whole)
            )
        if not rows:
            return []
        given = self._circumstances(triple, graph, whole)
        clauses = [
            (clause, share * _NEXT_ROW ** min(at, 3))
            for at, row in enumerate(rows)
            if origin is Origin.PHRASE or says_all_of(row.clause, name, given.value)
            for clause, share in suited(row.clause, name, given)
        ]
        return list(self._entries(clauses, origin, triple, graph, whole)) if clauses else []

    def _circumstances(self, triple: Triple, graph: Graph, whole: Graph) -> Circumstances:
        adapter, object_ = self._adapter, triple.object
        listed = [graph.instances[each].qualifiers for each in graph.groups.get(object_, ())]
        return Circumstances(
            graph.value(object_),
            object_ in graph.groups,
            graph.is_individual(object_) and adapter.names.number(object_, whole) == "pl",
            adapter.profiles.of(triple.subject, whole).has_ended,
            triple.subject in graph.groups,
            adapter.profiles.of(triple.subject, whole).kind,
            None if listed else graph.instances[object_].qualifiers,
            bool(listed) and all(each and each.is_over for each in listed),
        )

    def _entries(
        self,
        clauses: Iterable[tuple[Clause, float]],
        origin: Origin,
        triple: Triple,
        graph: Graph,
        whole: Graph,
    ) -> Iterator[Proposal]:
        subject, relation, object_ = triple
        is_time = graph.value(object_).sort.is_time
        patterns = [
            each
            for clause, share in clauses
            for each in family(relation, clause, origin, share, is_time)
        ]
        kinds = set(self._adapter.profiles.kinds_of(triple, whole))
        is_one_place = kinds == {EntityKind.PLACE} and graph.groups.keys().isdisjoint(
            (subject, object_)
        )
        is_one_place &= not graph.instances[object_].qualifiers
        if origin is not Origin.PHRASE and is_one_place and is_containment(relation):
            has_article = takes_the(graph.value(object_).short_text, EntityKind.PLACE)
            patterns.append(place_modifier(relation, origin, has_article))
        binding = {"A": subject, "B": object_}
        for pattern in patterns:
            if entry := self._adapter.fitted(
                ground(pattern.example, binding, graph), binding, whole
            ):
                yield entry
