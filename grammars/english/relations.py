"""Reads a relation's own name as English, for when no sentence has shown how to say it."""

import re
from enum import Enum
from typing import NamedTuple

from grammars.english.morphology import conjugate, is_plural, singular
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words
from grammars.vocabulary import Vocabulary

_ADJECTIVE = re.compile(r"...(?:al|ive|ent|ble|lar|ous|ic|el)$")
_LINKING_WORDS = PREPOSITIONS | PARTICLES


class Shape(Enum):
    NOUN = "noun"  # color: "the color of A is B"
    POSSESSION = "possession"  # has-part: "A has B as a part"
    VERB = "verb"  # causes: "A causes B"
    PREDICATE = "predicate"  # greater-than, located-in: "A is greater than B"
    PREPOSITION = "preposition"  # is-inside: "A is inside B", "A inside B"


class Reading(NamedTuple):
    """A verb's `words` are in their plain form, and a noun's in the singular."""

    shape: Shape
    words: str


def read_relation(name: str, vocabulary: Vocabulary) -> Reading:
    words = [vocabulary.spell(word) for word in name_words(name)]
    first, rest = words[0], words[1:]
    if first in ("has", "have") and rest:
        if rest[0] in PREPOSITIONS or rest[-1] in PREPOSITIONS:
            return Reading(Shape.VERB, " ".join(("have", *rest)))
        return Reading(Shape.POSSESSION, singular(" ".join(rest)))
    if first in ("is", "are", "was", "were") and rest:
        return _predicate(rest)
    if _is_present_verb(first, rest, vocabulary):
        return Reading(Shape.VERB, " ".join((vocabulary.lemma(first), *rest)))
    if words[-1] in _LINKING_WORDS:
        return _predicate(words)
    if first in PREPOSITIONS:
        return Reading(Shape.PREPOSITION, " ".join((first, "the", *rest, "of")))
    if _ADJECTIVE.search(words[-1]) and rest and words[-2].endswith("ly"):
        return Reading(Shape.PREDICATE, " ".join((*words, "to")))
    return Reading(Shape.NOUN, singular(" ".join(words)))


def _predicate(words: list[str]) -> Reading:
    is_preposition = all(word in _LINKING_WORDS for word in words)
    return Reading(Shape.PREPOSITION if is_preposition else Shape.PREDICATE, " ".join(words))


def _is_present_verb(word: str, rest: list[str], vocabulary: Vocabulary) -> bool:
    """The text tells a verb such as "causes" from a noun such as "parts"."""
    lemma = vocabulary.lemma(word)
    if lemma == word or conjugate(lemma, "VBZ") != word or not is_plural(word):
        return False
    if rest and rest[-1] in _LINKING_WORDS:
        return True
    noun = vocabulary.of(lemma)
    evidence = vocabulary.verb_evidence(lemma)
    return 4 * evidence >= noun.indefinite + noun.definite and (evidence > 0 or not noun.total)
