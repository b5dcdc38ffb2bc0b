"""Finds the rows of phrases that suit a fact about an event or its participants."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from corpora.graph import Graph, ends
from corpora.scenario import Instance, Kind, Triple
from grammars.english.clauses import EVENT, OBJECT, Words
from grammars.english.events import rolebook
from grammars.english.events.names import adverb_of, is_adjective, is_count
from grammars.english.events.relations import BASE, THEME, is_among, role_key
from grammars.english.events.rows import is_core, is_modifier, tokens_of
from grammars.english.morphology import singular
from grammars.english.paraphrases import DEGREES
from grammars.english.relation_phrases import RelationPhrase, make_phrase
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.words import head_position, name_words
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin
from realiser.lookup.words import WordFinder

ORIGINS = (Origin.PHRASE, Origin.FRAMES, Origin.PHRASEBOOK)
_ANYTHING = Instance("", "")
_VALUE_KINDS = ("adjective", "adverb", "number", "amount", "quantity")


class RoleRow(NamedTuple):
    """A phrase that suits a fact. One that `is_governed` names the fact's verb or its noun."""

    phrase: RelationPhrase
    origin: Origin
    is_governed: bool

    @property
    def tokens(self) -> Words:
        return tokens_of(self.phrase.clause)

    @property
    def is_core(self) -> bool:
        return is_core(self.phrase)

    @property
    def is_misfit(self) -> bool:
        """Whether a user's row gives a role a verb of its own, as one for named things does."""
        is_clause = not (self.phrase.is_for_events or is_modifier(self.phrase.clause))
        return self.origin is Origin.PHRASE and is_clause and rolebook.is_role(self.phrase.relation)


class RoleRows:
    """The rows of the user, of a frames model and of the phrasebook of roles, in that order."""

    def __init__(self, knowledge: Knowledge, words: WordFinder) -> None:
        self._words = words
        self._tables = {Origin.PHRASE: knowledge.phrases, Origin.FRAMES: knowledge.frames}
        self.has_book = Stage.PHRASEBOOK in knowledge.stages
        self._has_roles = any(e.is_for_events for each in self._tables.values() for e in each)
        self.has_own = bool(knowledge.phrases)
        self.has_any = self.has_book or any(self._tables.values())
        self.of_relation = lru_cache(maxsize=4096)(self._of_relation)
        self._suiting = lru_cache(maxsize=16384)(self._suited)

    def _of_relation(self, relation: str) -> list[tuple[RelationPhrase, Origin]]:
        key, listed = relation_name(relation).key, rolebook.phrases_for(relation)
        rows = [
            (each, origin)
            for origin, table in self._tables.items()
            for each in table
            if relation_name(each.relation).key == key
            if not (each.modifies_class or each.object.values or each.object.sorts == {Sort.TRUTH})
        ]
        if not self.has_book:  # other rows for roles still need a verb's subject and object
            listed = tuple(filter(rolebook.is_usual_core, listed)) * self._has_roles
        return [*rows, *((each, Origin.PHRASEBOOK) for each in listed)]

    def suiting(self, fact: Triple, graph: Graph) -> Sequence[RoleRow]:
        """The rows that suit the fact's two ends, best first. A list goes by its first member."""
        subject, filler = (graph.groups.get(each, (each,))[0] for each in ends(fact))
        return self._suiting(graph.instances[subject], fact.relation, graph.instances[filler])

    def of_event(self, event: Instance, relation: str) -> Sequence[RoleRow]:
        """Those that suit the event, whatever fills the role."""
        return self._suiting(event, relation, _ANYTHING)

    def _suited(self, subject: Instance, relation: str, filler: Instance) -> Sequence[RoleRow]:
        is_event = subject.kind is Kind.EVENT or is_just_told(subject, relation)
        is_wordless = filler.kind is Kind.PROPERTY or filler.value.truth is not None
        if is_wordless or not (is_event or subject.kind is Kind.ENTITY):
            return ()
        if not (listed := self.of_relation(relation)):
            return ()
        names = _names(subject)
        if is_event:
            name, verb = self._words.name(subject), self._words.verb(subject)
            is_phrasal = verb and " " in verb  # "break down" is not "break"
            names = {" ".join(name_words(subject.type)).lower()} if is_phrasal else names
            names |= {verb} if verb else set()
            if name.preposition and role_key(relation) in (BASE, THEME):
                own = make_phrase(relation, f"{EVENT} {name.preposition} {OBJECT}", name.verb)
                listed = [(own, Origin.PHRASEBOOK), *listed]
        rows = (
            RoleRow(each, origin, bool(each.subject.types or each.object.types))
            for each, origin in listed
            if _suits_subject(each, origin, names, is_event) and _suits_object(each, filler)
        )
        return sorted(rows, key=lambda each: (ORIGINS.index(each.origin), not each.is_governed))


def is_just_told(subject: Instance, relation: str) -> bool:
    """Whether this is the event that the sentence before told, which the plan leaves unspoken."""
    return subject.kind is Kind.PROPERTY and is_among(relation, "links")


def _names(instance: Instance) -> set[str]:
    """What a row may call the instance: its whole name, or its head."""
    names = [tuple(word.lower() for word in name_words(each)) for each in instance.labels]
    return {*map(" ".join, names), *(singular(each[head_position(each)]) for each in names)}


def _suits_subject(phrase: RelationPhrase, origin: Origin, names: set[str], is_event: bool) -> bool:
    end = phrase.subject
    if not is_event and origin is Origin.PHRASE and not phrase.is_for_events:
        return False  # it is said as a phrase for named things is
    if not is_event and (EVENT in phrase.clause.words or "event" in end.words):
        return False
    if end.types:
        return not end.types.isdisjoint(names)
    return not (is_event and end.kinds and origin is not Origin.PHRASE)


def _suits_object(phrase: RelationPhrase, filler: Instance) -> bool:
    end, text = phrase.object, filler.type
    if end.types:
        return not end.types.isdisjoint(_names(filler))
    if "event" in end.words:
        return filler.kind is Kind.EVENT
    if end.words.isdisjoint(_VALUE_KINDS):
        return True
    # "High" needs the name of what is high.
    is_clear = text not in DEGREES or relation_name(phrase.relation).head in phrase.clause.words
    is_amount = bool(re.match(r"([a-z]+ ){,2}[-+]?\d", text))  # also "up to 6 m"
    tests = is_clear and is_adjective(text), is_clear and adverb_of(text), is_count(text)
    suited = dict(zip(_VALUE_KINDS, (*tests, is_amount, is_amount), strict=True))
    return filler.kind is Kind.TEXT and any(map(suited.get, end.words))
