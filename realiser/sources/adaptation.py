"""Adaptation: anchors a learnt tree on the input's own words, as "lifts" gives way to "pumps"."""

from collections.abc import Iterator
from math import log10

from corpora.scenario import Instance, Kind
from grammars.english.morphology import conjugate
from grammars.english.syntax import PLACE_PREPOSITIONS
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words
from realiser.entries import Origin, Pattern, Proposal
from realiser.lookup.words import VERB_TAGS, WordFinder
from realiser.ranking.evidence import PatternRecord, Place
from realiser.ranking.language_model import LanguageModel

_STRONGEST_ASSOCIATION = 1.5


class Adapter:
    """Finds the anchor that a learnt tree needs here, and scores that choice of word."""

    def __init__(self, words: WordFinder, language_model: LanguageModel | None) -> None:
        self._words, self._language_model = words, language_model

    def anchored(
        self, pattern: Pattern, record: PatternRecord, place: Place
    ) -> Iterator[tuple[Proposal, dict[str, float]]]:
        """The pattern's own entries for the type here, or else one with the type's word.

        Each comes with the features of its word.
        """
        binding, graph = place.binding, place.graph
        if pattern.head and binding[pattern.head] in graph.groups:
            return
        instance = graph.instances[binding[pattern.head]] if pattern.head else None
        own = [
            entry
            for label in (instance.labels if instance else ("",))
            for entry in pattern.entries.get(label, ())
        ]
        for entry in own:
            scores = self._word_scores(instance, entry.lemmas[0], pattern)
            if entry.origin is Origin.HAND_WRITTEN:
                scores["hand-written"] = 1.0
            yield entry, scores
            if entry.lemmas[0] == record.opening in PLACE_PREPOSITIONS and pattern.topic in binding:
                # The place of a Move-Through is what the thing moves through.
                host = graph.instances[binding[pattern.topic]]
                last = name_words(host.type)[-1].lower()
                if host.kind is Kind.EVENT and last in PREPOSITIONS - PARTICLES:
                    scores = scores | {"preposition": _STRONGEST_ASSOCIATION, "name": 1.0}
                    yield entry.changed(lemmas=(last,), origin=Origin.ADAPTED), scores
        if instance is None or own:
            return
        if word := self._words.anchor(instance, pattern.anchor_tag, pattern.relations[0].relation):
            scores = {"adapted": 1.0, **self._word_scores(instance, word, pattern)}
            yield pattern.example.changed(lemmas=(word,), origin=Origin.ADAPTED), scores

    def _word_scores(self, event: Instance | None, word: str, pattern: Pattern) -> dict[str, float]:
        """How often the event was said with this verb."""
        if event is None or pattern.anchor_tag not in VERB_TAGS:
            return {}
        verbs = self._words.verbs(event)
        times = verbs[self._words.lemma(word, pattern)]
        return {"name": log10((times + 1) / (verbs.total() + 1))} if times else {}

    def association(self, event: Instance, preposition: str) -> float:
        """How much likelier the language model finds the preposition after the event's verb."""
        verb = self._words.verb(event) if event.kind is Kind.EVENT else None
        if verb is None or self._language_model is None:
            return 0.0
        participle, score = conjugate(verb, "VBN"), self._language_model.fragment
        together = score((participle, preposition))
        return min(_STRONGEST_ASSOCIATION, together - score([participle]) - score([preposition]))
