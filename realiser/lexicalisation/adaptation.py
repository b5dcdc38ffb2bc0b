"""Adaptation: makes the entries for one input, from those learnt for it or for others like it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import log10

from corpora.graph import Graph, relation_literal
from corpora.scenario import Instance, Kind, Triple
from grammars.english.morphology import conjugate
from grammars.english.prepositions import goes_with
from grammars.english.relations import readings
from grammars.english.syntax import ARGUMENT_PREPOSITIONS, PAST_COPULAS, PLACE_PREPOSITIONS
from grammars.english.values import value_class
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Binding, Origin, Pattern, Proposal
from realiser.lexicalisation.personal import with_pronouns
from realiser.lexicalisation.proper_names import ProperNames
from realiser.lexicalisation.wording import VERB_TAGS, Wording
from realiser.pattern_index import PatternIndex, ground, suits
from realiser.ranking.evidence import Evidence, Place, labels_of
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import dot

_STRONGEST_ASSOCIATION = 1.5
# Of the trees that would do the same job, the chart gets only the likeliest few.
_MOST_RIVALS = 3


class Adapter:
    def __init__(
        self, index: PatternIndex, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        self._index = index
        self._knowledge = knowledge
        self._language_model = language_model
        self._prunes = {Stage.PRUNING, Stage.RANKER} <= knowledge.stages
        self.wording = Wording(index, knowledge)
        self.evidence = Evidence(knowledge.statistics, index.patterns)
        self.names = ProperNames(index, knowledge, self.wording)
        self._whole: Graph | None = None
        self._made: dict[object, list[Proposal]] = {}

    def propose(self, graph: Graph, whole: Graph, setting: str) -> list[Proposal]:
        """The entries for a sentence's triples. Other sentences of the input often share them."""
        if whole is not self._whole:
            self._whole, self._made = whole, {}
        proposals = []
        for patterns, binding in self._index.matches(graph.triples):
            key: object = (id(patterns), *((v, graph.kind(v)) for v in binding.values()), setting)
            if key not in self._made:
                place = Place(
                    binding, graph, {p: labels_of(v, graph) for p, v in binding.items()}, setting
                )
                self._made[key] = self._best(patterns, place, whole)
            proposals += self._made[key]
        for triple in graph.triples:
            if Stage.BACKOFF in self._knowledge.stages and not self.evidence.knows(triple.relation):
                if (triple, setting) not in self._made:
                    self._made[triple, setting] = list(
                        self._borrowed(triple, graph, whole, setting)
                    )
                proposals += self._made[triple, setting]
        return proposals

    def _best(self, patterns: Sequence[Pattern], place: Place, whole: Graph) -> list[Proposal]:
        graph, binding = place.graph, place.binding
        named = {p: v for p, v in binding.items() if graph.is_individual(v)}
        numbers = {
            p: "pl" if v in graph.groups else self.names.number(graph.instances[v].type)
            for p, v in named.items()
        }
        # A bare comma joins two places, but no list: "Austin, Texas and Travis County".
        scored = [
            (pattern, self._scores(pattern, place))
            for pattern in patterns
            if all(numbers.get(p, number) == number for p, number in pattern.numbers.items())
            and not (self.evidence.record(pattern).is_wordless and "pl" in numbers.values())
            and suits(pattern, binding, graph)
            and self.evidence.admits(pattern, place)
            and all(
                goes_with(pattern.before.get(p), graph.instances[v].type) for p, v in named.items()
            )
        ]
        if self._prunes:
            scored.sort(key=lambda each: -dot(self._knowledge.weights, each[1]))
        pronouns = {p: self.names.pronoun(v, whole) for p, v in named.items()}
        rivals: Counter[object] = Counter()
        proposals = []
        for pattern, scores in scored:
            is_seen = bool(scores)
            if self._prunes and is_seen and rivals[pattern.job] >= _MOST_RIVALS:
                continue
            for each in self._anchored(pattern, scores, binding, graph):
                if suited := with_pronouns(each, pattern, pronouns):
                    proposals.append(suited)
                    rivals[pattern.job] += 1
        return proposals

    def _scores(self, pattern: Pattern, place: Place) -> dict[str, float]:
        scores = self.evidence.features(pattern, place)
        opening, topic = self.evidence.record(pattern).opening, place.binding.get(pattern.topic)
        if scores and topic and opening in PREPOSITIONS - ARGUMENT_PREPOSITIONS:
            scores["preposition"] = self._association(place.graph.instances[topic], opening)
        return scores

    def _borrowed(
        self, triple: Triple, graph: Graph, whole: Graph, setting: str
    ) -> Iterator[Proposal]:
        """An unseen relation takes the trees of seen ones whose names have the same shape."""
        vocabulary = self._knowledge.vocabulary
        value = value_class(graph.instances[triple.object].type)
        for reading in readings(triple.relation, vocabulary, value):
            if not self.evidence.knows(reading.shape.relation):
                return  # the back-off trees say the surer reading
            stand_in = triple._replace(relation=reading.shape.relation)
            for patterns, binding in self._index.matches([stand_in]):
                classes = {
                    p: labels_of(v, graph)
                    if v in graph.groups
                    else (value_class(graph.instances[v].type),)
                    for p, v in binding.items()
                }
                timely = [each for each in patterns if not (reading.is_ongoing and _is_past(each))]
                for each in self._best(timely, Place(binding, graph, classes, setting), whole):
                    assert each.pattern
                    word = self.wording.relation(reading, each.pattern.anchor_tag)
                    yield replace(
                        each,
                        lemmas=(word,),
                        semantics=(relation_literal(triple),),
                        origin=Origin.BORROWED,
                        modifier=each.modifier._replace(relations=triple.relation),
                    )

    def _anchored(
        self, pattern: Pattern, scores: dict[str, float], binding: Binding, graph: Graph
    ) -> Iterator[Proposal]:
        record = self.evidence.record(pattern)
        if pattern.head and binding[pattern.head] in graph.groups:
            return
        grounded = partial(ground, binding=binding, graph=graph, modifier=record.modifier)
        instance = graph.instances[binding[pattern.head]] if pattern.head else None
        own = [
            entry
            for label in (instance.labels if instance else ("",))
            for entry in pattern.entries.get(label, ())
        ]
        for entry in own:
            own_scores = scores | self._word_scores(instance, entry.lemmas[0], pattern)
            if entry.origin is Origin.HAND_WRITTEN:
                own_scores["hand-written"] = 1.0
            yield grounded(entry, features=own_scores)
            if entry.lemmas[0] == record.opening in PLACE_PREPOSITIONS and pattern.topic in binding:
                # The place of a Move-Through is what the thing moves through.
                host = graph.instances[binding[pattern.topic]]
                last = name_words(host.type)[-1].lower()
                if host.kind is Kind.EVENT and last in PREPOSITIONS - PARTICLES:
                    own_scores = own_scores | {"preposition": _STRONGEST_ASSOCIATION, "name": 1.0}
                    yield grounded(entry, word=last, origin=Origin.ADAPTED, features=own_scores)
        if instance is None or own:
            return
        if word := self.wording.anchor(instance, pattern.anchor_tag, pattern.relations[0].relation):
            scores = scores | {"adapted": 1.0, **self._word_scores(instance, word, pattern)}
            yield grounded(pattern.example, word=word, origin=Origin.ADAPTED, features=scores)

    def _word_scores(self, event: Instance | None, word: str, pattern: Pattern) -> dict[str, float]:
        """How often the event was said with this verb."""
        if event is None or pattern.anchor_tag not in VERB_TAGS:
            return {}
        verbs = self.wording.verbs(event)
        times = verbs[self.wording.lemma(word, pattern)]
        return {"name": log10((times + 1) / (verbs.total() + 1))} if times else {}

    def _association(self, event: Instance, preposition: str) -> float:
        """How much likelier the language model finds the preposition after the event's verb."""
        verb = self.wording.verb(event) if event.kind is Kind.EVENT else None
        if verb is None or self._language_model is None:
            return 0.0
        participle, phrase = conjugate(verb, "VBN"), self._language_model.phrase
        together = phrase(f"{participle} {preposition}")[0]
        return min(
            _STRONGEST_ASSOCIATION, together - phrase(participle)[0] - phrase(preposition)[0]
        )


def _is_past(pattern: Pattern) -> bool:
    return not PAST_COPULAS.isdisjoint(" ".join(pattern.words()).split())
