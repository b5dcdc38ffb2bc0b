"""Reads the name of a relation that is true or false of its subject: `familyFriendly`."""

import re

from grammars.english import dictionary
from grammars.english.clauses import SUBJECT, Words
from grammars.english.lists import word_set
from grammars.english.morphology import conjugate, is_plural
from grammars.english.relations.word_classes import (
    CHIEFLY_VERBS,
    LINKS,
    determined,
    head_of,
    is_adjective,
    is_participle,
    listed,
    may_be_noun,
    verb_of,
)
from grammars.english.words import PREPOSITIONS

_OWNED = re.compile(r"has([^h].{2,})")


def statement(words: Words) -> Words:
    """The clause that holds if the value is true."""
    first, rest, last = words[0], words[1:], words[-1]
    if not rest and (owned := _OWNED.fullmatch(first)) and not dictionary.is_known(first):
        return (SUBJECT, "has", *determined((owned[1],)))  # "hascafe": the dictionary lacks "cafe"
    if rest and is_participle(last) and may_be_noun(first) and words[-2] not in LINKS:
        if last in listed("habitual_participles"):
            verb = conjugate(verb_of(last, "VBN") or last, "VBZ")
            return (SUBJECT, verb, *determined(words[:-1]))
        if last not in listed("compounding_participles"):
            copula = "are" if is_plural(words[-2]) else "is"
            return ("the", *words[:-1], "of", SUBJECT, copula, last)
    if rest and last in listed("availability"):
        return (SUBJECT, "has", *determined(words[:-1]), last)
    inflected = verb_of(first, "VBZ")
    if inflected and (not dictionary.is_noun(first) or (rest and inflected in CHIEFLY_VERBS)):
        return (SUBJECT, first, *(determined(rest) if rest and may_be_noun(rest[0]) else rest))
    if is_participle(first) and len(rest) == 1 and is_adjective(last):
        return (SUBJECT, "is", *words)  # "certified organic"
    is_deed = first in listed("deeds") or (rest and rest[0] not in LINKS and is_participle(first))
    if verb_of(first, "VBD") and (is_deed or not verb_of(first, "VBN")):
        return (SUBJECT, *words)
    if verb_of(first, "VB") and not may_be_noun(first) and not is_adjective(first):
        is_past = is_participle(first)
        return (SUBJECT, "is", *words) if is_past else (SUBJECT, conjugate(first, "VBZ"), *rest)
    if _is_quality(words) or _is_class(head_of(words)):
        return (SUBJECT, "is", *described(words))
    return (SUBJECT, "has", *determined(words))


def described(words: Words) -> Words:
    """What follows "is": "family-friendly", "in stock" or "a smoker"."""
    if not _is_quality(words):
        return determined(words, unique=True)
    is_compound = len(words) == 2 and dictionary.is_noun(words[0]) and words[0] not in LINKS
    is_compound = is_compound and (words[1] in listed("compounding_participles"))
    return ("-".join(words),) if is_compound else words


def _is_quality(words: Words) -> bool:
    head = head_of(words)
    if words[0] in PREPOSITIONS or is_participle(head):
        return True
    if head in listed("chiefly_nouns") or _is_class(head):
        return False
    is_activity = head.endswith("ing") and head not in listed("ongoing_states")
    if is_adjective(head):
        return not (is_activity and dictionary.is_noun(head))
    is_unknown_adjective = not dictionary.is_known(head) and head.endswith(("able", "ible", "less"))
    return is_unknown_adjective or (head.endswith("ing") and not is_activity)


def _is_class(noun: str) -> bool:
    is_listed = noun in word_set("kinds", "person") or noun in listed("class_nouns")
    return (is_listed or dictionary.is_of_person(noun)) and noun not in listed("relatives")
