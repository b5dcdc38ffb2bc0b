"""Rewrites an input into the graph that a model can say."""

from dataclasses import replace
from functools import partial

from corpora.genre import NAMED_THINGS
from corpora.graph import Graph
from corpora.rewriting import aggregation, events
from corpora.rewriting.nameless import with_descriptions
from corpora.scenario import Scenario, Triple
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.spellings import RelationSpellings
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.lookup.phrase_rows import PhraseRows


class Rewriter:
    """Respells relations as the model knows them, and counts, lists and describes entities."""

    def __init__(self, knowledge: Knowledge, rows: PhraseRows, hand_written: set[str]) -> None:
        self._knowledge, self._rows, self._hand_written = knowledge, rows, hand_written
        seen = {name: sum(row.values()) for name, row in knowledge.statistics.settings.items()}
        self._spellings = RelationSpellings(dict.fromkeys(hand_written, 0) | seen)

    def spelling(self, relation: str) -> str:
        """The name under which the model has the relation. The user's phrases go by their own."""
        return relation if self._rows.own(relation)[0] else self._spellings.of(relation)

    def graph(self, scenario: Scenario) -> Graph:
        stages = self._knowledge.stages
        graph = aggregation.with_gaps_stated(
            aggregation.with_lists(Graph.of(scenario), scenario.lists)
        )
        instances = dict(graph.instances)
        for _, relation, variable in graph.triples if graph.genre == NAMED_THINGS else ():
            instances[variable] = self._rows.typed(relation, instances[variable])
        graph = aggregation.respelt(replace(graph, instances=instances), self.spelling)
        if Stage.PHRASEBOOK in stages and graph.genre.tells_events:
            graph = events.normalised(graph, self._knows)
        if Stage.BACKOFF in stages:
            graph = aggregation.with_own_values(graph, partial(self._is_unspoken, graph))
            graph = aggregation.without_loops(graph)
        graph = with_descriptions(graph)
        if self._knowledge.statistics.implied:
            graph = aggregation.without_implied(graph, self._is_implied)
        if Stage.AGGREGATION in stages:
            graph = aggregation.coordinated(aggregation.counted(graph))
        return graph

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
        return reading_of(place.relation).shape is Shape.PREPOSITION
