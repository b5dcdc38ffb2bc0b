"""Adaptation: makes the entries for one input, from those learnt for it or for others like it."""

from collections.abc import Iterator, Mapping
from math import log10

from corpora.graph import Graph
from corpora.scenario import Instance, Kind
from grammars.english.morphology import conjugate
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words
from grammars.knowledge import Knowledge
from grammars.statistics import LIST
from realiser.evidence import Evidence, labels_of
from realiser.language_model import LanguageModel
from realiser.noun_phrases import NounPhrases
from realiser.patterns import Binding, Pattern, PatternIndex, category, ground, suits
from realiser.proposal import NounPhrase, Origin, Proposal
from realiser.wording import VERB_TAGS, Wording, labels

_STRONGEST_ASSOCIATION = 1.5


class Adapter:
    def __init__(
        self, index: PatternIndex, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        self._index = index
        self._language_model = language_model
        self.wording = Wording(index, knowledge)
        self.evidence = Evidence(knowledge.statistics)
        self._noun_phrases = NounPhrases(index, knowledge, self.wording)

    def names(self, graph: Graph, earlier: Mapping[str, NounPhrase]) -> list[Proposal]:
        propose = self._noun_phrases.propose
        return [each for variable in graph.instances for each in propose(variable, graph, earlier)]

    def relations(self, graph: Graph) -> list[Proposal]:
        return [
            proposal
            for patterns, binding in self._index.matches(graph.triples)
            for pattern in patterns
            if suits(pattern, binding, graph)
            for proposal in self._anchored(pattern, binding, graph)
        ]

    def _anchored(self, pattern: Pattern, binding: Binding, graph: Graph) -> Iterator[Proposal]:
        record = self.evidence.record(pattern)
        topic = pattern.head or pattern.variable_at(pattern.schema.root) or ""
        if record.bound and topic in binding:
            seen_with = record.fillers.get(topic, ())
            if not any(label in seen_with for label in labels_of(binding[topic], graph)):
                return
        for parameter, types in record.fillers.items():
            # "consists of" needs a list.
            if types[LIST] == types.total() > 1 and binding.get(parameter) not in graph.groups:
                return
        if pattern.head and binding[pattern.head] in graph.groups:
            return
        scores = self.evidence.features(pattern, binding, graph)
        if topic in binding and record.opening in PREPOSITIONS - {"of", "by"}:
            scores["preposition"] = self._association(
                graph.instances[binding[topic]], record.opening
            )
        instance = graph.instances[binding[pattern.head]] if pattern.head else None
        own = [
            entry
            for label in (labels(instance) if instance else ("",))
            for entry in pattern.entries.get(label, ())
        ]
        for entry in own:
            own_scores = scores | self._word_scores(instance, entry.lemmas[0], pattern)
            if self.wording.times_seen(entry) is None:
                own_scores["hand-written"] = 1.0
            yield Proposal(ground(entry, binding, graph), Origin.LEARNT, own_scores, record.order)
            if entry.lemmas[0] == record.opening in ("in", "at") and topic in binding:
                # The place of a Move-Through is where the thing moves through.
                host = graph.instances[binding[topic]]
                last = name_words(host.type)[-1].lower()
                if host.kind is Kind.EVENT and last in PREPOSITIONS - PARTICLES:
                    own_scores = own_scores | {"preposition": _STRONGEST_ASSOCIATION, "name": 1.0}
                    yield Proposal(
                        ground(entry, binding, graph, last),
                        Origin.ADAPTED,
                        own_scores,
                        record.order,
                    )
        if instance is None or own or (instance.kind is Kind.EVENT) != _is_eventive(pattern):
            return
        if word := self.wording.anchor(instance, pattern.anchor_tag, pattern.relations[0].relation):
            scores |= {"adapted": 1.0, **self._word_scores(instance, word, pattern)}
            entry = ground(pattern.example, binding, graph, word)
            yield Proposal(entry, Origin.ADAPTED, scores, record.order)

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


def _is_eventive(pattern: Pattern) -> bool:
    return pattern.anchor_tag != "JJ" and category(pattern.schema.root) != "ADJP"
