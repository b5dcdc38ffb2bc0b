"""Finds the words for an instance: in the lexicon first, and else in its own name."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from corpora.scenario import Instance, Kind
from grammars.english.countability import with_capitals
from grammars.english.events.names import EventName, event_name, noun_of
from grammars.english.morphology import conjugate, may_be_adjective
from grammars.english.relations.reading import Reading
from grammars.english.words import FUNCTION_WORDS
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Pattern, Proposal
from realiser.lookup.patterns import PatternIndex

VERB_TAGS = ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG")
# The hyphen of G1-Phase divides words, unlike that of Glucose-6-Phosphate.
_AFTER_CODE = re.compile(r"(?<=\b[A-Z]\d)-(?=[A-Z][a-z])")


class WordFinder:
    """Gives a type, an event or a relation its word, in the form that a tree needs."""

    def __init__(self, index: PatternIndex, knowledge: Knowledge) -> None:
        self._index = index
        self._vocabulary = knowledge.vocabulary
        self._verbs: dict[Instance, Counter[str]] = {}
        # The thesis's methods go by the text alone.
        self._has_dictionary = Stage.AGREEMENT in knowledge.stages
        self.name = lru_cache(maxsize=4096)(self._name)

    def _name(self, event: Instance) -> EventName:
        return event_name(event.type, lambda verb: self._vocabulary.verb_evidence(verb) > 0)

    def has_own_verb(self, event: Instance) -> bool:
        """Whether the corpus or the user's lexicon gives the event a verb."""
        return bool(self.verbs(event) or self._vocabulary.listed(event.type))

    def names(self, label: str) -> Iterator[tuple[Pattern, Proposal]]:
        """The entries that name a type and say nothing else."""
        return (each for each in self._index.naming.get(label, ()) if not each[0].relations)

    def verbs(self, instance: Instance) -> Counter[str]:
        """The verbs that the lexicon has for an event, by frequency."""
        if instance not in self._verbs:
            seen = self._verbs[instance] = Counter()
            for label in instance.labels:
                for pattern, entry in self._index.naming.get(label, ()):
                    if pattern.anchor_tag in VERB_TAGS:
                        seen[self.lemma(entry.lemmas[0], pattern)] += entry.times or 1
        return self._verbs[instance]

    def lemma(self, word: str, pattern: Pattern) -> str:
        return word if pattern.anchor_tag in ("VB", "VBP") else self._vocabulary.lemma(word)

    def verb(self, instance: Instance) -> str | None:
        if seen := self.verbs(instance):
            return max(sorted(seen), key=seen.__getitem__)
        if self._has_dictionary and not self._vocabulary.listed(instance.type):
            return self.name(instance).verb or None
        return self._vocabulary.verb(instance.type)

    def noun(self, instance: Instance, label: str) -> str:
        is_own = self._has_dictionary and instance.kind is not Kind.NAME
        if not is_own or self._vocabulary.listed(label):
            return self._noun(instance, label)
        return with_capitals(self._noun(instance, _AFTER_CODE.sub(" ", label)))

    def whole_noun(self, event: Instance) -> str:
        """The noun with all the words of the name: "loss of water"."""
        is_cut = self._has_dictionary and self.name(event).tail[1:]
        is_own = is_cut and not self._vocabulary.listed(event.type)
        return with_capitals(self._vocabulary.noun(event.type)) if is_own else ""

    def _noun(self, instance: Instance, label: str) -> str:
        if instance.kind is not Kind.EVENT:
            return self._vocabulary.noun(label)
        verb = self.verb(instance)
        if not self._has_dictionary or len(self._vocabulary.listed(label)) > 2:
            return self._vocabulary.nominalisation(label, verb)
        if verb is None or self.name(instance).is_noun:
            is_phrasal = verb and " " in verb and self.name(instance).tail  # "crossing over"
            return (
                self._vocabulary.noun(label)
                if is_phrasal
                else self._vocabulary.nominalisation(label, None)
            )
        return noun_of(verb) or conjugate(verb, "VBG")

    def anchor(self, instance: Instance, tag: str, relation: str) -> str | None:
        """The instance's word in the form that a tree's anchor needs."""
        if instance.kind is Kind.TEXT:
            return self.adjective(instance.type, relation) if tag == "JJ" else None
        if instance.kind is not Kind.EVENT:
            return None
        if tag in VERB_TAGS:
            verb = self.verb(instance)
            return verb and conjugate(verb, tag)
        return self.noun(instance, instance.type) if tag == "NN" else None

    def relation(self, reading: Reading, tag: str) -> str:
        """The words of a relation's name in the form that a tree's anchor needs."""
        if tag in VERB_TAGS:
            return conjugate(reading.words, tag)
        return self._vocabulary.plural(reading.words) if tag == "NNS" else reading.words

    def adjective(self, value: str, relation: str) -> str | None:
        """A value as it stands before a noun: "red", or "pear-shaped" for the shape "pear"."""
        if not may_be_adjective(value) or value in FUNCTION_WORDS:
            return None
        usage = self._vocabulary.of_head(value)
        plural = self._vocabulary.of_head(self._vocabulary.plural(value))
        if plural.total <= usage.total / 4:
            return value
        has_participle = self._vocabulary.verb_evidence(relation)
        return f"{value}-{conjugate(relation, 'VBN')}" if has_participle else None
