"""Links an event's roles to syntax: which is its verb's subject, which its object, and the rest."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Instance, Kind, Triple
from grammars.english.clauses import Words
from grammars.english.events import rolebook
from grammars.english.events.relations import (
    AGENT,
    INSTRUMENT,
    RECIPIENT,
    THEME,
    is_among,
    role_key,
)
from grammars.english.events.rows import is_modifier
from grammars.english.events.verbs import Verb
from grammars.english.kinds import names_person
from grammars.english.lists import word_set
from grammars.english.markers import INFINITIVE
from grammars.english.morphology import singular
from grammars.english.role_slots import AS_OBJECT, AS_SUBJECT
from grammars.english.words import PREPOSITIONS, name_words
from realiser.entries import Origin
from realiser.lookup.role_rows import ORIGINS, RoleRow, RoleRows
from realiser.lookup.words import WordFinder


class Core(NamedTuple):
    """An event's verb with the facts that are its subject and object."""

    verb: Verb
    subject: Triple | None
    object: Triple | None
    origin: Origin

    @property
    def facts(self) -> tuple[Triple, ...]:
        return tuple(each for each in (self.subject, self.object) if each)


class EventLinking(NamedTuple):
    """How an event's roles link to syntax in one sentence.

    The first of `cores` is the usual clause; there is none if the event has no verb here. `theme`
    is the fact that follows "of" after the event's noun, and `doer` the one that follows "by".
    """

    cores: tuple[Core, ...] = ()
    theme: Triple | None = None
    doer: Triple | None = None

    @property
    def has_clause(self) -> bool:
        """Whether its verb has a subject."""
        return any(each.subject for each in self.cores)


class Linker:
    """Finds each event's `EventLinking`, and the rows for the facts that it leaves."""

    def __init__(self, rows: RoleRows, words: WordFinder) -> None:
        self.rows, self._words = rows, words

    def of(self, event: str, graph: Graph) -> EventLinking:
        """Empty for a variable that is no event."""
        known: EventLinking | None = graph.memo.get(key := (self, event))
        if known is None:
            is_event = graph.kind(event) is Kind.EVENT
            known = graph.memo[key] = self._linking(event, graph) if is_event else EventLinking()
        return known

    def phrases(self, fact: Triple, graph: Graph) -> list[RoleRow]:
        """The rows for a fact that is neither subject nor object.

        A governed one takes the place of other modifiers. After the user's stand the others, for a
        fact that none of those can say.
        """
        cores, theme, _ = self.of(fact.subject, graph)
        changes_itself = cores and cores[0].verb.lemma in word_set("events", "self_changing")
        is_changed = (
            theme and theme != fact and (changes_itself or role_key(theme.relation) != AGENT)
        )
        lacks_theme = not is_changed and is_among(fact.relation, "needs_theme")
        barred = (
            rolebook.governed_words(fact.relation) & PREPOSITIONS if lacks_theme else frozenset()
        )
        rows = [
            each
            for each in self.rows.suiting(fact, graph)
            if not (each.is_core or (cores and each.is_misfit))
            and (not each.is_governed or barred.isdisjoint(each.tokens))
        ]
        if rows and rows[0].origin is Origin.PHRASE:
            return [e for e in rows if e[1:] == rows[0][1:] or e.origin is not Origin.PHRASE]
        if rows and rows[0].is_governed:
            return [rows[0], *(each for each in rows if not is_modifier(each.phrase.clause))]
        return rows

    def _linking(self, event: str, graph: Graph) -> EventLinking:
        facts = [each for each in graph.triples if each.subject == event]
        facts.sort(key=lambda each: rolebook.first_line(each.relation))
        subjects = self._rows_as(AS_SUBJECT, facts, graph)
        objects = self._rows_as(AS_OBJECT, facts, graph, heeds_verb=False)
        doer = next((each for each in subjects if each not in objects), None)
        if not self._takes_object_anyway(event, doer, facts, graph):
            objects = self._rows_as(AS_OBJECT, facts, graph)
        verb = self._verb(event, graph, facts, has_object=bool(objects))
        cores = tuple(_cores(verb, facts, doer, subjects, objects)) if verb else ()
        # "A virus enters a cell", but "the entry of a virus into a cell".
        theme = next((each for each in objects if not is_among(each.relation, "places")), None)
        if doer and not theme and cores and self._stands_alone(graph.instances[event]):
            return EventLinking(cores, doer)
        return EventLinking(cores, theme, doer)

    def _rows_as(
        self, form: Words, facts: Sequence[Triple], graph: Graph, heeds_verb: bool = True
    ) -> dict[Triple, RoleRow]:
        """The facts that a row gives this form, unless a better one makes them modifiers."""
        found = {}
        for fact in facts:
            for row in self.rows.suiting(fact, graph):
                if row.is_core and row.tokens == form:
                    found[fact] = row
                    break
                is_heeded = heeds_verb or not is_among(fact.relation, "themes")
                is_decisive = row.is_governed and form == AS_OBJECT and is_heeded
                is_oblique = not row.is_core and is_modifier(row.phrase.clause)
                if is_oblique and (is_decisive or row.origin is Origin.PHRASE):
                    break
        return found

    def _takes_object_anyway(
        self, event: str, doer: Triple | None, facts: Sequence[Triple], graph: Graph
    ) -> bool:
        """Whether the theme needs no preposition: cattle feed *on* hay, but a farmer feeds them."""
        name, roles = self._words.name(graph.instances[event]), [each.relation for each in facts]
        if name.preposition or (not doer and self._stands_alone(graph.instances[event])):
            return not doer or any(is_among(each, "places") for each in roles)
        is_giver = not doer or names_person(graph.instances[doer.object].type)
        is_possible = name.verb in word_set("events", "also_transitive")
        return is_possible and (is_giver or RECIPIENT in map(role_key, roles))

    def _verb(
        self, event: str, graph: Graph, facts: Sequence[Triple], has_object: bool
    ) -> Verb | None:
        """None if the event is better said by its noun: "yeast carries out fermentation"."""
        instance = graph.instances[event]
        lemma, name = self._words.verb(instance), self._words.name(instance)
        if not lemma or event in graph.groups:
            return None
        openings = {each.tokens[1] for fact in facts for each in self.rows.suiting(fact, graph)[:1]}
        particle = lemma.partition(" ")[2]
        verb = Verb(lemma, drops_particle=bool(particle) and particle + INFINITIVE in openings)
        if self._words.has_own_verb(instance):
            return verb
        things = (each for each in graph.instances.values() if each.kind is not Kind.EVENT)
        labels = (label for each in things for label in each.labels)
        adverb = name.adverb({singular(e.lower()) for each in labels for e in name_words(each)})
        if adverb is None or (name.is_noun and not (has_object or self._stands_alone(instance))):
            return None
        return verb._replace(adverb=adverb)

    def _stands_alone(self, event: Instance) -> bool:
        return any(each.tokens == AS_SUBJECT for each in self.rows.of_event(event, THEME))


def _cores(
    verb: Verb,
    facts: Sequence[Triple],
    doer: Triple | None,
    subjects: Mapping[Triple, RoleRow],
    objects: Mapping[Triple, RoleRow],
) -> Iterator[Core]:
    """The clause and, if it has no agent, those in which an instrument or no one does it."""

    def core(used: Verb, subject: Triple | None, object_: Triple | None = None) -> Core:
        rows = (
            *(row for fact, row in {**objects, **subjects}.items() if fact == subject),
            *(row for fact, row in objects.items() if fact == object_),
        )
        origin = min((each.origin for each in rows), key=ORIGINS.index, default=ORIGINS[-1])
        return Core(used._replace(has_object=bool(object_)), subject, object_, origin)

    first, *others = (*objects, None)
    transitive = verb._replace(is_caused=verb.lemma in word_set("events", "objectless"))
    if doer:
        yield core(transitive if first else verb, doer, first)
    elif first and not is_among(first.relation, "places"):
        second = next((each for each in others if each and objects[each].is_governed), None)
        # "A virus enters a cell" and "droplets form clouds", but wool spins no yarn.
        is_active = not second or second in subjects or is_among(second.relation, "places")
        if first in subjects and is_active:
            yield core(verb, first, second)
        else:
            yield core(verb._replace(is_passive=True), first)
        tools = (each for each in facts if role_key(each.relation) == INSTRUMENT)
        yield from (core(transitive, each, first) for each in (*tools, None))
    elif any(is_among(each.relation, "themes") for each in facts):
        yield core(verb, None)  # "to interfere with"
