"""The forms of an event's verb with its subject and object, and of these two after its noun."""

from collections.abc import Iterator
from typing import NamedTuple

from grammars.english import markers
from grammars.english.events.forms import (
    MODES,
    NUMBERS,
    Gap,
    Leaves,
    RoleForm,
    event_clause,
    foot,
    voiced,
)
from grammars.english.morphology import conjugate
from grammars.english.role_slots import DO, DOES


class Verb(NamedTuple):
    """An event's verb as it is used."""

    lemma: str
    has_object: bool = False
    is_passive: bool = False
    adverb: str = ""
    is_caused: bool = False  # "causes C to flow"
    drops_particle: bool = False  # "takes water into", and not "takes in water into"

    @property
    def is_plain(self) -> bool:
        return not (self.adverb or self.is_caused or self.drops_particle)

    def phrase(self, tag: str) -> Leaves:
        lemma = self.lemma.partition(" ")[0] if self.drops_particle else self.lemma
        adverb, object_ = (self.adverb,) * bool(self.adverb), (Gap("C"),) * self.has_object
        if self.is_caused:
            return conjugate(markers.CAUSATIVE, tag), *object_, markers.INFINITIVE, lemma, *adverb
        if self.is_passive:
            return conjugate(markers.COPULA_LEMMA, tag), *adverb, conjugate(lemma, "VBN")
        verb = conjugate(lemma, tag)
        return (verb, *object_, *adverb) if tag == "VB" else (*adverb, verb, *object_)


def clauses(verb: Verb) -> Iterator[RoleForm]:
    """The main clause, in each number."""
    return (event_clause("B", each, verb.phrase(_tag(each)), verb.is_passive) for each in NUMBERS)


def phrases(verb: Verb, slot: str) -> Iterator[RoleForm]:
    """What fills `{do}`, `{doing}` or `{does}`."""
    for number in NUMBERS if slot == DOES else ("",):
        tag = _tag(number) if number else "VB" if slot == DO else "VBG"
        yield RoleForm("VP", "A", verb.phrase(tag), voiced(MODES[slot], verb.is_passive, number))


def after_noun(preposition: str) -> RoleForm:
    """A verb's subject or object after the event's noun: "the lifting *of water*"."""
    return RoleForm("NP", "A", (foot("A"), preposition, Gap("B", "NP|ADJP")))


def _tag(number: str) -> str:
    return "VBP" if number == "pl" else "VBZ"
