"""The verb behind a relation that is named by a noun: `publisher` is "was published by"."""

from grammars.english import dictionary
from grammars.english.clauses import OBJECT, SUBJECT, Clause
from grammars.english.dictionary import VERB
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import conjugate, singular
from grammars.english.nominalisation import verbs_behind
from grammars.english.paraphrases import roots
from grammars.english.relations.reading import Reading, Shape
from grammars.english.relations.word_classes import (
    INTRANSITIVE_VERBS,
    STATIVE_PARTICIPLES,
    listed,
    verb_of,
)
from grammars.english.sorts import Sort

_CONTAINERS = word_set("kinds", "containers")
_EVENT_VERBS = word_table("relation_names", "event_verbs")
_ORIGINS = word_set("kinds", "origins")


def by_verb(reading: Reading, sort: Sort, subject: EntityKind | None) -> Clause | None:
    words = [singular(each) for each in reading.clause.noun]
    if reading.shape is not Shape.NOUN or reading.name.is_plain_noun or not 0 < len(words) < 4:
        return None
    if sort is Sort.NAME and (participle := _done_by(words)):
        copula = "is" if participle in STATIVE_PARTICIPLES else "was"
        return Clause(SUBJECT, (copula, participle, "by", OBJECT))
    if sort is Sort.NAME and len(words) == 1 and words[0] in _CONTAINERS:
        return _placed(words[0], subject)
    return _of_event(words, sort, subject)


def _done_by(words: list[str]) -> str | None:
    """ "owner" and "owning company" own, but a "carrier" or a "number" does not do it to A."""
    first = words[0]
    is_agent = len(words) == 1 and first.endswith(("er", "or"))
    is_acting = len(words) == 2 and first.endswith("ing") and words[1] in listed("acting_bodies")
    verbs = roots(first) & listed("agent_verbs") if is_agent or is_acting else frozenset()
    return conjugate(min(verbs), "VBN") if verbs else None


def _placed(container: str, subject: EntityKind | None) -> Clause | None:
    if subject in (EntityKind.PLACE, EntityKind.ORGANISATION) or (
        container == "location" and subject is None
    ):
        return Clause(SUBJECT, ("is", "located", "in", OBJECT))
    if subject in (EntityKind.FOOD, EntityKind.WORK) and container == "country":
        return Clause(SUBJECT, ("is", "from", OBJECT))
    is_regional = subject is EntityKind.FOOD and container in _ORIGINS
    return Clause(SUBJECT, ("is", "from", "the", container, "of", OBJECT)) if is_regional else None


def _of_event(words: list[str], sort: Sort, subject: EntityKind | None) -> Clause | None:
    """`birthDate`, `yearOfCompletion` and `deathPlace` tell when or where something happened."""
    if len(words) == 3 and words[1] == "of":
        words = [words[2], words[0]]
    is_suited = (
        words[-1] in listed("time_nouns")
        if sort.is_time
        else words[-1] == "place" and sort is Sort.NAME
    )
    if len(words) != 2 or not is_suited:
        return None
    verb = _EVENT_VERBS.get(words[0]) or (_derived(words[0], subject) if sort.is_time else "")
    return Clause(SUBJECT, (*verb.split(), "in", OBJECT)) if verb else None


def _derived(noun: str, subject: EntityKind | None) -> str:
    """ "was inspected" for an inspection. A person may as well have done it as undergone it."""
    verb = verb_of(noun, "VBG")
    if not verb and noun.endswith(("ation", "ction", "ssion", "ment", "al")):
        verb = next((each for each in verbs_behind(noun) if dictionary.has(each, VERB)), None)
    if not verb or verb == noun:
        return ""
    if verb in INTRANSITIVE_VERBS:
        return conjugate(verb, "VBD")
    return "" if subject in (EntityKind.PERSON, None) else f"was {conjugate(verb, 'VBN')}"
