"""Reads a relation's own name as English, for when no sentence has shown how to say it."""

import re
from enum import Enum
from typing import NamedTuple

from grammars.english import fitted
from grammars.english.morphology import conjugate, is_plural, singular
from grammars.english.usage import WordUse
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words

_ADJECTIVE = re.compile(r"...(?:al|ive|ent|ble|lar|ous|ic|el)$")
_UNIT = re.compile(r"[\s_]*\((?:in[\s_])?([^()]*)\)$")
_LINKING_WORDS = PREPOSITIONS | PARTICLES
_DIRECTIONS = ("above", "below", "from", "under", "beyond")
_COPULAS = ("is", "are", "was", "were")


class Shape(Enum):
    NOUN = "noun"  # color: "the color of A is B"
    COUNT = "count"  # numberOfPages: "A has B pages"
    MEASURE = "measure"  # depthBelowGround (in metres): "A is B metres below ground"
    POSSESSION = "possession"  # has-part: "A has B as a part"
    VERB = "verb"  # causes: "A causes B"
    PREDICATE = "predicate"  # greater-than, locatedIn: "A is greater than B"
    PREPOSITION = "preposition"  # is-inside: "A is inside B", "A inside B"

    @property
    def relation(self) -> str:
        """Stands in a lexicon for any relation of this shape."""
        return f"any.{self.value}"


class Reading(NamedTuple):
    """A verb's `words` are in their plain form, and a noun's in the singular."""

    shape: Shape
    words: str
    is_ongoing: bool = False  # an operating company *is* the operator, where a builder *was* one


def unit(name: str) -> str:
    """The "metres" of `height (in metres)`."""
    found = _UNIT.search(name)
    return " ".join(name_words(found[1])) if found and found[1].strip() else ""


def readings(name: str, vocabulary: WordUse, value: str = "name") -> list[Reading]:
    """The ways to read a name, the surest first. `value` is the class of the triple's object."""
    words = [vocabulary.spell_common(word) for word in name_words(_UNIT.sub("", name) or name)]
    first = _reading(words, vocabulary, value)
    if first.shape is not Shape.NOUN:
        return [first]
    if value == "number" and words[:2] == ["number", "of"] and words[2:]:
        return [Reading(Shape.COUNT, singular(" ".join(words[2:]))), first]
    if value == "number" and (counted := fitted.counts_of(words)):
        return [Reading(Shape.COUNT, " ".join(counted)), first]
    if value == "number" and unit(name) and words[1:2] and words[1] in _DIRECTIONS:
        return [
            Reading(Shape.MEASURE, " ".join(each for each in words[1:] if each != "the")),
            first,
        ]
    verb = _verb_of_agent(first.words, vocabulary) if value == "name" else None
    if not verb:
        return [first]
    return [first, Reading(Shape.PREDICATE, f"{conjugate(verb, 'VBN')} by", "ing " in first.words)]


def _reading(words: list[str], vocabulary: WordUse, value: str) -> Reading:
    first, rest, last = words[0], words[1:], words[-1]
    if first in ("has", "have") and rest:
        if rest[0] in PREPOSITIONS or last in PREPOSITIONS:
            return Reading(Shape.VERB, " ".join(("have", *rest)))
        return Reading(Shape.POSSESSION, singular(" ".join(rest)))
    if first in _COPULAS and rest:
        return _predicate(rest, value, vocabulary)
    if _is_present_verb(first, rest, vocabulary):
        return Reading(Shape.VERB, " ".join((vocabulary.lemma(first), *rest)))
    if last in _LINKING_WORDS:
        is_plain_verb = vocabulary.verb_evidence(first) > vocabulary.of(first).before_of
        if rest and is_plain_verb and not _is_participle(first, vocabulary) and last != "of":
            return Reading(Shape.VERB, " ".join(words))
        return _predicate(words, value, vocabulary)
    if first in PREPOSITIONS:
        return Reading(Shape.PREPOSITION, " ".join((first, "the", *rest, "of")))
    if _ADJECTIVE.search(last) and rest and words[-2].endswith("ly"):
        return Reading(Shape.PREDICATE, " ".join((*words, "to")))
    if _is_participle(last, vocabulary) and value == "name" and rest:
        return Reading(Shape.VERB, fitted.as_verb_with_class(vocabulary.lemma(last), words[:-1]))
    if _is_participle(last, vocabulary) or (
        rest[:1] == ["to"] and _is_participle(first, vocabulary)
    ):
        return _predicate(words, value, vocabulary)
    if not rest and first.endswith("ing") and not _is_noun(first, vocabulary):
        return Reading(Shape.VERB, vocabulary.lemma(first))
    return Reading(Shape.NOUN, singular(" ".join(words)))


def _predicate(words: list[str], value: str, vocabulary: WordUse) -> Reading:
    """A predicate needs a preposition before its object: "established *in* 1990"."""
    if all(word in _LINKING_WORDS for word in words):
        return Reading(Shape.PREPOSITION, " ".join(words))
    if words[-1] not in _LINKING_WORDS:
        preposition = {"date": ["on"], "number": ["in"]}.get(value)
        words = words + (preposition or ["to"] * _is_participle(words[-1], vocabulary))
    return Reading(Shape.PREDICATE, " ".join(words))


def _is_participle(word: str, vocabulary: WordUse) -> bool:
    lemma = vocabulary.lemma(word)
    is_regular = len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
    return lemma != word and conjugate(lemma, "VBN") == word and (is_regular or word.endswith("n"))


def _is_noun(word: str, vocabulary: WordUse) -> bool:
    usage = vocabulary.of(word)
    return not usage.total or 10 * (usage.indefinite + usage.definite) > usage.total


def _is_present_verb(word: str, rest: list[str], vocabulary: WordUse) -> bool:
    """The text tells a verb such as "causes" from a noun such as "parts"."""
    lemma = vocabulary.lemma(word)
    if lemma == word or conjugate(lemma, "VBZ") != word or not is_plural(word):
        return False
    if rest:
        return rest[-1] in _LINKING_WORDS
    nouns = (vocabulary.of(lemma), vocabulary.of(word))
    evidence = vocabulary.verb_evidence(lemma)
    as_noun = sum(each.indefinite + each.definite for each in nouns)
    return 4 * evidence >= as_noun and (evidence > 0 or not nouns[0].total)


def _verb_of_agent(noun: str, vocabulary: WordUse) -> str | None:
    """The "publish" of "publisher" or "publishing company", if the text knows that verb."""
    if doer := fitted.AGENT_NOUN.fullmatch(noun):
        verb = vocabulary.lemma(f"{doer[1] or doer[2]}ed")
        return verb if vocabulary.of(conjugate(verb, "VBN")).total else None
    return None
