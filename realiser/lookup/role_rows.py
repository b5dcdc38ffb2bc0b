"""Finds the rows for a fact about an event or its participants, and an event's subject and object."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Instance, Kind, Triple
from grammars.english.clauses import EVENT, OBJECT
from grammars.english.events import rolebook
from grammars.english.events.forms import Verb, is_modifier, tokens_of
from grammars.english.events.names import adverb_of, is_adjective, is_count
from grammars.english.events.relations import BASE, INSTRUMENT, THEME, is_among, role_key
from grammars.english.events.slots import AS_OBJECT, AS_SUBJECT
from grammars.english.lists import word_set
from grammars.english.morphology import singular
from grammars.english.paraphrases import DEGREES
from grammars.english.relation_phrases import End, RelationPhrase, make_phrase
from grammars.english.relations.names import relation_name
from grammars.english.words import head_position, name_words
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin
from realiser.lookup.words import WordFinder

_ORDER = (Origin.PHRASE, Origin.FRAMES, Origin.PHRASEBOOK)


class Row(NamedTuple):
    """A phrase that suits a fact. One that `is_governed` names the fact's verb or noun."""

    phrase: RelationPhrase
    origin: Origin
    is_governed: bool

    @property
    def tokens(self) -> tuple[str, ...]:
        return tokens_of(self.phrase.clause)

    @property
    def is_core(self) -> bool:
        """Whether it makes the fact its verb's subject or object."""
        return self.tokens in (AS_SUBJECT, AS_OBJECT) and not self.phrase.object.words


class Core(NamedTuple):
    """An event's verb with the facts that are its subject and object."""

    verb: Verb
    subject: Triple | None
    object: Triple | None
    origin: Origin

    @property
    def facts(self) -> tuple[Triple, ...]:
        return tuple(each for each in (self.subject, self.object) if each)


class Linking(NamedTuple):
    """How an event's roles link to syntax in one sentence.

    The first of `cores` is the usual clause. `theme` is the fact that follows "of" after the
    event's noun, and `doer` the one that follows "by".
    """

    cores: tuple[Core, ...] = ()
    theme: Triple | None = None
    doer: Triple | None = None


class RoleRows:
    """The rows of the user, of a frames model and of the phrasebook of roles, in that order."""

    def __init__(self, knowledge: Knowledge, words: WordFinder) -> None:
        self._words = words
        self._tables = {Origin.PHRASE: knowledge.phrases, Origin.FRAMES: knowledge.frames}
        self._has_book = Stage.PHRASEBOOK in knowledge.stages
        self.has_own, self.has_others = (
            bool(knowledge.phrases),
            self._has_book or bool(knowledge.frames),
        )
        self.all = lru_cache(maxsize=4096)(self._all)
        self._suiting = lru_cache(maxsize=16384)(self._suited)

    def _all(self, relation: str) -> list[tuple[RelationPhrase, Origin]]:
        key = relation_name(relation).key
        rows = [
            (each, origin)
            for origin, table in self._tables.items()
            for each in table
            if relation_name(each.relation).key == key
        ]
        listed = rolebook.phrases_for(relation) if self._has_book else ()
        return [*rows, *((each, Origin.PHRASEBOOK) for each in listed)]

    def suiting(self, fact: Triple, graph: Graph) -> Sequence[Row]:
        """The rows that suit the fact's two ends, best first."""
        filler = graph.groups.get(fact.object, (fact.object,))[0]
        subject = graph.groups.get(fact.subject, (fact.subject,))[0]
        return self._suiting(graph.instances[subject], fact.relation, graph.instances[filler])

    def _suited(self, subject: Instance, relation: str, filler: Instance) -> Sequence[Row]:
        is_event = subject.kind is Kind.EVENT or is_just_told(subject, relation)
        if filler.kind is Kind.PROPERTY or filler.value.truth is not None:
            return ()
        if subject.kind is not Kind.ENTITY and not is_event:
            return ()
        verbs = _names(subject) | {self._words.verb(subject) or ""} if is_event else _names(subject)
        rows = [
            Row(each, origin, bool(each.subject.types or each.object.types))
            for each, origin in self.all(relation)
            if _suits_subject(each, origin, verbs, is_event)
            and _suits_object(each.object, each, filler)
        ]
        if is_event and role_key(relation) == BASE:
            if preposition := self._words.name(subject).preposition:
                phrase = make_phrase(relation, f"{EVENT} {preposition} {OBJECT}")
                rows.insert(0, Row(phrase, Origin.PHRASEBOOK, True))
        return sorted(rows, key=lambda each: (_ORDER.index(each.origin), not each.is_governed))

    def phrases(self, fact: Triple, graph: Graph) -> list[Row]:
        """The rows for a fact that is neither subject nor object.

        The user's take the place of all others, and a governed one that of other modifiers.
        """
        rows = [each for each in self.suiting(fact, graph) if not each.is_core]
        if graph.kind(fact.subject) is Kind.EVENT and is_among(fact.relation, "needs_theme"):
            has_theme = self.linking(fact.subject, graph).theme not in (None, fact)
            rows = [e for e in rows if has_theme or not e.is_governed or e.origin is Origin.PHRASE]
        if graph.kind(fact.subject) is Kind.EVENT and self.linking(fact.subject, graph).cores:
            rows = [each for each in rows if not self.is_misfit(each)]
        if not rows or not (rows[0].is_governed or rows[0].origin is Origin.PHRASE):
            return rows
        first = rows[0]
        if first.origin is Origin.PHRASE:
            return [each for each in rows if each[1:] == first[1:]]
        return [first, *(each for each in rows if not is_modifier(each.phrase.clause))]

    def is_core(self, fact: Triple, graph: Graph) -> bool:
        """Whether most verbs have such a fact as their subject or object."""
        return any(each.is_core and not each.is_governed for each in self.suiting(fact, graph))

    def is_misfit(self, row: Row) -> bool:
        """Whether a user's row gives a role a verb of its own, as one for named things does."""
        phrase = row.phrase
        is_clause = not (phrase.is_for_events or is_modifier(phrase.clause))
        return row.origin is Origin.PHRASE and is_clause and rolebook.is_role(phrase.relation)

    def linking(self, event: str, graph: Graph) -> Linking:
        if (known := graph.memo.get(key := (self, event))) is None:
            known = graph.memo[key] = self._linking(event, graph)
        assert isinstance(known, Linking)
        return known

    def _linking(self, event: str, graph: Graph) -> Linking:
        facts = [each for each in graph.triples if each.subject == event]
        facts.sort(key=lambda each: rolebook.first_line(each.relation))
        subjects = {e: row for e in facts if (row := self._as(AS_SUBJECT, e, graph))}
        objects = {e: row for e in facts if (row := self._as(AS_OBJECT, e, graph))}
        doer = next((each for each in subjects if each not in objects), None)
        theme = next(iter(objects), None)
        cores = ()
        if verb := self._verb(event, graph, facts, has_theme=bool(theme)):
            origins = {each: row.origin for each, row in (objects | subjects).items()}
            cores = tuple(
                Core(
                    used,
                    a,
                    b,
                    min(
                        (origins.get(each, Origin.PHRASEBOOK) for each in (a, b)), key=_ORDER.index
                    ),
                )
                for used, a, b in _cores(verb, facts, doer, subjects, objects)
            )
        is_sole = doer and not theme and cores and self._stands_alone(graph.instances[event])
        return Linking(cores, doer if is_sole else theme, None if is_sole else doer)

    def _as(self, form: tuple[str, str], fact: Triple, graph: Graph) -> Row | None:
        """The row that gives the fact this form, unless a better one makes it a modifier."""
        for row in self.suiting(fact, graph):
            if row.is_core and row.tokens == form:
                return row
            is_decisive = row.origin is Origin.PHRASE or (row.is_governed and form == AS_OBJECT)
            if is_decisive and not row.is_core and is_modifier(row.phrase.clause):
                return None
        return None

    def _verb(self, event: str, graph: Graph, facts: list[Triple], has_theme: bool) -> Verb | None:
        """None if the event is better said by its noun: "yeast carries out fermentation"."""
        instance = graph.instances[event]
        lemma, name = self._words.verb(instance), self._words.name(instance)
        if not lemma or event in graph.groups:
            return None
        if self._words.has_own_verb(instance):
            return Verb(lemma)
        fillers = (each for fact in facts for each in graph.groups.get(fact.object, fact[2:]))
        adverb = name.adverb({word for each in fillers for word in _words(graph.instances[each])})
        if adverb is None or (name.is_noun and not (has_theme or self._stands_alone(instance))):
            return None
        return Verb(lemma, adverb=adverb)

    def _stands_alone(self, event: Instance) -> bool:
        return any(each.tokens == AS_SUBJECT for each in self._suiting(event, THEME, _ANYTHING))


_ANYTHING = Instance("", "")


def _cores(
    verb: Verb,
    facts: Sequence[Triple],
    doer: Triple | None,
    subjects: dict[Triple, Row],
    objects: dict[Triple, Row],
) -> Iterator[tuple[Verb, Triple | None, Triple | None]]:
    """The clause, and then those in which an instrument or no one does it."""
    theme, *others = (*objects, None)
    transitive = verb._replace(
        has_object=True, is_caused=verb.lemma in word_set("events", "objectless")
    )
    if doer:
        yield (transitive if theme else verb), doer, theme
        return
    if theme in subjects:
        second = next((each for each in others if each and objects[each].is_governed), None)
        yield verb._replace(has_object=bool(second)), theme, second
    elif theme:
        yield verb._replace(is_passive=True), theme, None
    if theme:
        tools = (each for each in facts if role_key(each.relation) == INSTRUMENT)
        yield from ((transitive, each, theme) for each in (*tools, None))


def is_just_told(subject: Instance, relation: str) -> bool:
    """Whether this is the event that the sentence before told, which the plan leaves unspoken."""
    return subject.kind is Kind.PROPERTY and is_among(relation, "links")


def _words(instance: Instance) -> list[str]:
    return [singular(word.lower()) for each in instance.labels for word in name_words(each)]


def _names(instance: Instance) -> set[str]:
    """What a row may call the instance: its whole name, or its head."""
    names = [tuple(word.lower() for word in name_words(each)) for each in instance.labels]
    heads = (each[head_position(each)] for each in names if len(each) != 2 or head_position(each))
    return {*map(" ".join, names), *map(singular, heads)}


def _suits_subject(phrase: RelationPhrase, origin: Origin, names: set[str], is_event: bool) -> bool:
    end = phrase.subject
    if not is_event and origin is Origin.PHRASE and not phrase.is_for_events:
        return False  # it is said as a phrase for named things is
    if EVENT in phrase.clause.words or "event" in end.words:
        return is_event and (not end.types or not end.types.isdisjoint(names))
    if end.types:
        return not end.types.isdisjoint(names)
    return not (is_event and end.kinds and origin is not Origin.PHRASE)


def _suits_object(end: End, phrase: RelationPhrase, filler: Instance) -> bool:
    if end.types:
        return not end.types.isdisjoint(_names(filler))
    if "event" in end.words:
        return filler.kind is Kind.EVENT
    if end.words.isdisjoint(("adjective", "adverb", "number", "amount", "quantity")):
        return True
    text = filler.type
    # "High" needs the name of what is high.
    is_clear = text not in DEGREES or relation_name(phrase.relation).head in phrase.clause.words
    tests = {
        "adjective": is_clear and is_adjective(text),
        "adverb": is_clear and bool(adverb_of(text)),
        "number": is_count(text),
        **dict.fromkeys(("amount", "quantity"), bool(re.match(r"[-+]?\d", text))),
    }
    return filler.kind is Kind.TEXT and any(tests.get(each) for each in end.words)
