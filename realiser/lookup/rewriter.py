"""Rewrites an input into the graph that a model can say."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import chain

from corpora.genre import NAMED_THINGS
from corpora.graph import Graph
from corpora.rewriting import aggregation, events
from corpora.rewriting.entailment import without_shown
from corpora.rewriting.long_lists import with_long_lists_broken
from corpora.rewriting.nameless import with_descriptions
from corpora.rewriting.times import in_its_era, with_terms_joined, with_undated_last
from corpora.scenario import Scenario, Triple
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.spellings import RelationSpellings
from grammars.english.values import Value
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.values_apart import ValuesApart


class Rewriter:
    """Respells relations as the model knows them, and counts, lists and describes entities."""

    def __init__(
        self, knowledge: Knowledge, rows: PhraseRows, hand_written: set[str], apart: ValuesApart
    ) -> None:
        self._apart = apart
        self._knowledge, self._rows, self._hand_written = knowledge, rows, hand_written
        seen = {name: sum(row.values()) for name, row in knowledge.statistics.settings.items()}
        self._spellings = RelationSpellings(dict.fromkeys(hand_written, 0) | seen)

    def spelling(self, relation: str) -> str:
        """The name under which the model has the relation. The user's phrases go by their own."""
        has_rows = self._rows.own(relation)[0] or self._rows.for_values(relation)[0]
        return relation if has_rows else self._spellings.of(relation)

    def graph(self, scenario: Scenario, today: date | None, names: Mapping[Triple, str]) -> Graph:
        """`names` are the settled ones. Without a day, no time is future or distant."""
        stages, graph = self._knowledge.stages, Graph.of(scenario)
        if names:
            graph = aggregation.rewritten(graph, {t: t._replace(relation=names[t]) for t in names})
        graph = aggregation.with_gaps_stated(
            aggregation.with_lists(graph, self._apart.lists(scenario))
        )
        is_named = graph.genre is NAMED_THINGS
        graph = self._with_values(graph, today) if is_named else graph
        if is_named and Stage.PHRASEBOOK in stages and Stage.BACKOFF in stages:
            graph = without_shown(with_terms_joined(graph), self.is_free)
            graph = aggregation.with_coordinates(graph, self.is_free)
        graph = self._apart.graph(aggregation.respelt(graph, self.spelling))
        if Stage.PHRASEBOOK in stages and graph.genre.tells_events:
            graph = events.normalised(graph, self._knows)
        if Stage.BACKOFF in stages:
            graph = aggregation.with_own_values(graph, partial(self._is_unspoken, graph))
            graph = aggregation.without_loops(graph)
        graph = with_descriptions(graph)
        if self._knowledge.statistics.implied:
            graph = aggregation.without_implied(graph, self._is_implied)
        if Stage.AGGREGATION in stages:
            graph = aggregation.coordinated(aggregation.counted(graph), self._apart.members(graph))
        if is_named and Stage.BACKOFF in stages:
            ordered = frozenset(chain.from_iterable(scenario.lists))
            graph = with_long_lists_broken(with_undated_last(graph), ordered)
        return graph

    def _with_values(self, graph: Graph, today: date | None) -> Graph:
        instances = dict(graph.instances)
        for _, relation, variable in graph.triples:
            instance = self._rows.typed(relation, instances[variable])
            instances[variable] = in_its_era(instance, today) if today else instance
        return replace(graph, instances=instances)

    def is_free(self, relation: str, value: Value | None = None) -> bool:
        """Whether the user has given the relation no wording, so that general English may."""
        return not (
            self._rows.has_any_for(relation, value) or self.spelling(relation) in self._hand_written
        )

    def in_corpus(self, relation: str) -> bool:
        return self.spelling(relation) in self._knowledge.statistics.settings

    def _knows(self, relation: str) -> bool:
        """Whether the corpus or the user has a wording for the relation."""
        key, known = relation_name(relation).key, self._knowledge
        is_learnt = relation in known.statistics.settings or relation in self._hand_written
        return is_learnt or any(relation_name(each.relation).key == key for each in known.phrases)

    def _is_unspoken(self, graph: Graph, triple: Triple) -> bool:
        """Whether the object is a truth value, and no entry of the user's has a slot for it."""
        is_truth = graph.value(triple.object).truth is not None
        return is_truth and triple.relation not in self._hand_written

    def _is_implied(self, implied: Triple, place: Triple, link: Triple) -> bool:
        if link.relation not in self._knowledge.statistics.implied.get(implied.relation, ()):
            return False
        if self._hand_written.issuperset(each.relation for each in (implied, place, link)):
            return False  # an entry of the user's may say all three
        return reading_of(place.relation).shape is Shape.PREPOSITION
