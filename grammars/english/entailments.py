"""What one fact's words show of another's: a tragedy is a play, and a Swede is Swedish."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from grammars.english import dictionary, kinds, phrasebook
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.dictionary import ADJECTIVE
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import is_derived_noun
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import reading_of
from grammars.english.relations.word_classes import CHIEFLY_VERBS, is_participle
from grammars.english.values import Value
from grammars.english.variety import in_british
from grammars.english.words import PREPOSITIONS

# The relations that a rewritten fact may get.
NATIONALITY, CONTAINMENT = "nationality", "located in"
DEAD = ("dead", "deceased")


def is_personal_class(class_: Value) -> bool:
    return class_.text.lower() in word_set("descriptions", "personal_classes")


@lru_cache(maxsize=16384)
def noun_key(noun: str) -> str:
    """The same for a noun in any case and spelling, and for "film" and "movie"."""
    words = map(in_british, noun.lower().split())
    return " ".join(_same_nouns().get(each, each) for each in words)


@cache
def _same_nouns() -> dict[str, str]:
    return word_table("descriptions", "same_nouns")


def is_kind_of(narrow: Value, wide: Value) -> bool:
    """Whether the first class shows the second: "crime novel" shows "novel" and "book"."""
    return noun_key(wide.short_text) in classes_shown(narrow)


def classes_shown(class_: Value) -> set[str]:
    """The `noun_key` of each class that this one is a kind of."""
    words, denying = noun_key(class_.short_text).split(), word_set("descriptions", "denying")
    if not (words and PREPOSITIONS.isdisjoint(words) and denying.isdisjoint(words)):
        return set()
    listed = {wide for wide, own in _genres().items() if words[-1] in own.split()}
    return listed | {" ".join(words[at:]) for at in range(len(words))}


@cache
def _genres() -> dict[str, str]:
    return word_table("descriptions", "genres")


def nation_adjective(country: Value) -> str:
    return _adjectives().get(country.short_text, "")


@lru_cache(maxsize=16384)
def is_quality(text: str) -> bool:
    """Whether a value is an adjective, in any case: "Irish", "Private", "South African"."""
    forms = (text, text.lower() * text[1:].islower())
    is_adjective = any(dictionary.has(e, ADJECTIVE) or _is_state(e) for e in forms)
    return is_adjective or text in _adjectives().values()


def _is_state(word: str) -> bool:
    return word.endswith("ed") and dictionary.is_known(word) and is_participle(word)


def is_action(text: str) -> bool:
    """Whether a value is a verb with its complements: "cut wood", but not "power generation"."""
    first, *rest = text.lower().split()
    is_verb = dictionary.has(first, dictionary.VERB)
    is_compound = dictionary.is_noun(rest[0]) if rest else dictionary.is_mass(first)
    is_verb &= first in CHIEFLY_VERBS or not (dictionary.is_noun(first) and is_compound)
    return is_verb and not any(map(is_derived_noun, rest[:1]))


@cache
def _adjectives() -> dict[str, str]:
    return word_table("nations", "adjectives")


def is_part_of_name(part: str, relation: str, names: Sequence[str]) -> bool:
    """Whether a reader would take it for that part of one of the names: a surname stands last."""
    is_surname = not relation_name(relation).lemmas.isdisjoint(("family", "last", "surname"))
    if is_surname:
        return any(name.endswith(f" {part}") for name in names)
    return any(f" {part} " in f" {name}" for name in names)


@lru_cache(maxsize=4096)
def placing(relation: str) -> Hashable:
    """The same for relations that put the same thing in a place; None for any other relation."""
    name = relation_name(relation)
    if kinds.is_containment(relation):
        return name.head != "part" or None
    clauses = [each.clause for each in phrasebook.phrases_for(relation)]
    clause = clauses[0] if clauses else reading_of(relation).clause
    is_placing = clause.owner == SUBJECT and clause.words[-2:] == ("in", OBJECT)
    is_plain = not (clause.noun or name.negator or name.qualifier)
    return clause.words if is_placing and is_plain and len(clause.words) < 5 else None
