"""What sort of row a phrase is, and the modifier and the predicate that it gives an event."""

from typing import NamedTuple

from grammars.english import dictionary, markers
from grammars.english.clauses import EVENT, NO_ARTICLE, SUBJECT, Clause, Words
from grammars.english.morphology import conjugate
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.role_slots import AS_OBJECT, AS_SUBJECT, BEFORE_NOUN, OWNED
from grammars.english.words import PARTICLES, PREPOSITIONS


class EventPhrase(NamedTuple):
    """A row as the `modifier` of an event and as its `predicate`. Either may be empty."""

    modifier: Words = ()
    predicate: Words = ()

    @property
    def is_participle(self) -> bool:
        return self.modifier[:1] == (",",)


def tokens_of(clause: Clause) -> Words:
    start = ("the", *clause.noun, clause.link) if clause.noun else ()
    words = (each for each in clause.words if each != NO_ARTICLE)
    return (*start, *filter(None, [clause.owner]), *words)


def is_core(phrase: RelationPhrase) -> bool:
    """Whether the row makes its fact the verb's subject or object."""
    return (
        tokens_of(phrase.clause) in (AS_SUBJECT, AS_OBJECT) and "adverb" not in phrase.object.words
    )


def is_modifier(clause: Clause) -> bool:
    """Whether a row has no verb of its own, and follows its subject: "{event} from {object}"."""
    first, second, *_ = tokens = tokens_of(clause)
    is_verbless = second in (*PREPOSITIONS, *PARTICLES, ",") or not clause.owner
    return first == EVENT or (
        first == SUBJECT and is_verbless and tokens not in (OWNED, BEFORE_NOUN)
    )


def event_phrase(clause: Clause) -> EventPhrase:
    """ "from B" goes with "takes place from B", and ", using B" with "uses B"."""
    if is_modifier(clause):
        words = tokens_of(clause)[1:]
        if words[0] == "," and (lemma := dictionary.lemma_as(words[1], "VBG")):
            return EventPhrase(words, (conjugate(lemma, "VBZ"), *words[2:]))
        return EventPhrase(words, (markers.OCCURRENCE, *words))
    if clause.owner != SUBJECT or clause.noun:
        return EventPhrase()
    lemma = None if clause.verb else dictionary.lemma_as(clause.finite, "VBZ")
    if not lemma or lemma == markers.COPULA_LEMMA:
        return EventPhrase((), clause.words)
    return EventPhrase((",", conjugate(lemma, "VBG"), *clause.words[1:]), clause.words)
