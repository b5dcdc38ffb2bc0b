"""The forms of a row whose subject is an event: after its verb, after its noun, or as a clause."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from grammars.english import markers
from grammars.english.clauses import EVENT, OBJECT, SUBJECT, Clause, Words
from grammars.english.events.forms import (
    NUMBERS,
    ON_NOUN,
    RELATIVE,
    Gap,
    Gaps,
    Leaves,
    RoleForm,
    event_clause,
    filled,
    foot,
)
from grammars.english.events.rows import EventPhrase, event_phrase, is_modifier, tokens_of
from grammars.english.lists import word_set
from grammars.english.role_slots import DO, DOING
from grammars.english.tree_rules.event_attachment import AFTER_WORD
from grammars.english.words import CLOSING_COMMA, CONJUNCTION
from tag.features import features

# The share of a phrase's uses that each form is taken to have.
_FRONTED, _RESTRICTIVE, _PRODUCING, _CAUSING, _DIRECTED = 0.1, 0.3, 0.15, 0.12, 0.05


class Standing(Enum):
    """How an event stands in its sentence."""

    VERB = "verb"  # it is said by its verb
    NOUN = "noun"  # it has no verb here, so that a role makes the main clause
    JUST_TOLD = "just told"  # the sentence before said it


class Manner(NamedTuple):
    """All that decides the forms of an event's row."""

    standing: Standing
    is_argument: bool  # the event is the object of another fact
    is_whole: bool  # the row is about the event's steps
    is_shared: bool  # a thing can have the same phrase


def forms_of(clause: Clause, gaps: Gaps, manner: Manner) -> Iterator[RoleForm]:
    phrase, tokens = event_phrase(clause), tokens_of(clause)
    names_subject = SUBJECT in tokens or EVENT in tokens
    if manner.standing is Standing.JUST_TOLD:
        this = " ".join((markers.DEMONSTRATIVE, *[markers.PROCESS] * manner.is_whole))
        words = (SUBJECT, *phrase.predicate) if phrase.predicate else tokens
        yield RoleForm("S", "A", filled(words, {**gaps, SUBJECT: this}))
        return
    if phrase.modifier:
        yield from _modifiers(phrase, gaps, manner)
    if phrase.predicate:
        yield from _predicates(filled(phrase.predicate, gaps), _share(phrase, clause), manner)
    elif names_subject and manner.standing is Standing.NOUN:
        yield from _clauses(clause, gaps)


def _modifiers(phrase: EventPhrase, gaps: Gaps, manner: Manner) -> Iterator[RoleForm]:
    words, asks = phrase.modifier, AFTER_WORD * manner.is_shared
    leaves = (*filled(words, gaps), *[CLOSING_COMMA] * phrase.is_participle)
    follows_noun = DO in words or (OBJECT in words and isinstance(gaps[OBJECT], Gap))
    yield RoleForm("VP", "A", (foot("A", "VP", asks), *leaves))
    if follows_noun:
        yield RoleForm("NP", "A", (foot("A", "NP", asks), *leaves), share=ON_NOUN)
    is_circumstance = OBJECT in words and words[0] not in word_set("events", "bound_prepositions")
    if (is_circumstance or DO in words or DOING in words) and not phrase.is_participle:
        yield RoleForm("S", "A", (*leaves, ",", foot("A", "S")), share=_FRONTED)


def _share(phrase: EventPhrase, clause: Clause) -> float:
    """The best main clause is "takes place in B", and the worst "takes place to B"."""
    if phrase.is_participle:
        return _PRODUCING if is_modifier(clause) else _CAUSING
    is_directed = is_modifier(clause) and phrase.modifier[0] in word_set("events", "directions")
    return _DIRECTED if is_directed else 1.0


def _predicates(leaves: Leaves, share: float, manner: Manner) -> Iterator[RoleForm]:
    if manner.is_argument:
        yield RoleForm("NP", "A", (foot("A"), markers.RESTRICTIVE, *leaves), share=_RESTRICTIVE)
    if manner.standing is Standing.NOUN:
        clause = event_clause("A", "sg", leaves)._replace(share=share)
        # In "causes B in a lake", the lake would be heard as B's.
        yield clause._replace(verb_phrase=0, voiced=()) if share == _CAUSING else clause
        conjunct = (foot("A", "S"), CONJUNCTION, *leaves)
        yield RoleForm("S", "A", conjunct, features(num="sg", subject="+"), RELATIVE * share)


def _clauses(clause: Clause, gaps: Gaps) -> Iterator[RoleForm]:
    """A row that does not begin with the event: "B carries out A", or "during A, B"."""
    if clause.owner != OBJECT or clause.noun:
        yield RoleForm(
            "S", "A", filled(tokens_of(clause), gaps), features(mode="other", subject="-")
        )
        return
    for number in NUMBERS:
        form = event_clause("B", number, filled(clause.agreeing(number == "pl").words, gaps))
        yield form._replace(gives=features(mode="finite", subject="-"))


def two_participles(first: Clause, second: Clause, is_argument: bool) -> Iterator[RoleForm]:
    """ ", using B and producing C", and "that uses B and produces C"."""

    def joined(words: Words, more: Words) -> Leaves:
        own = filled(words, {OBJECT: Gap("B")})
        return *own, markers.COORDINATOR, *filled(more, {OBJECT: Gap("C")})

    one, other = event_phrase(first), event_phrase(second)
    if all(each.is_participle and OBJECT in each.modifier for each in (one, other)):
        leaves = joined(one.modifier, other.modifier[1:])
        yield RoleForm("VP", "A", (foot("A", "VP"), *leaves, CLOSING_COMMA))
        if is_argument:
            leaves = foot("A"), markers.RESTRICTIVE, *joined(one.predicate, other.predicate)
            yield RoleForm("NP", "A", leaves, share=_RESTRICTIVE)
