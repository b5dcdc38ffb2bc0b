"""Tells which English pronouns and descriptions refer back to something already named."""

import re
from collections.abc import Sequence

from grammars.english.lists import word_list, word_set
from grammars.english.running_text import Token, is_plain_word, is_verb
from grammars.english.words import (
    FUNCTION_WORDS,
    PERSONAL,
    POSSESSIVES,
    PREPOSITIONS,
    head_position,
)

# Each form of a personal pronoun, with its form as a subject.
GENDERS = {form: pronoun for pronoun, forms in PERSONAL.items() for form in (pronoun, *forms)}
HUMAN_PRONOUNS = word_set("anaphora", "human_pronouns")
DEFINITE_DETERMINERS = word_set("anaphora", "definite_determiners")
NO_DESCRIPTIONS = word_set("anaphora", "no_descriptions")

_COPULAS = word_set("anaphora", "copulas")
_CLAUSE_OPENERS = word_set("anaphora", "clause_openers")
_AFTER_COPULA = word_set("anaphora", "after_copula")
_NAMING_WORDS = word_set("anaphora", "naming_words")
_AFTER_PARTICIPLE = PREPOSITIONS - word_set("anaphora", "after_main_verb")
_EXPLETIVE = re.compile(
    r"it (?:\w+ )?(?:is|was|be|'s) (?:also )?"
    rf"(?:\w+ that|(?:{'|'.join(word_list('anaphora', 'expletive_adjectives'))}) (?:to|for))\b"
)


def refers_to_nothing(sentence: Sequence[Token], at: int) -> bool:
    """The "it" of "it is said that", or the "they" of "in Peru they speak Quechua"."""
    word = sentence[at].word.lower()
    if word == "it":
        return bool(_EXPLETIVE.match(" ".join(t.word for t in sentence[at : at + 6]).lower()))
    if word == "they":
        before = [token.word.lower() for token in sentence[:at] if token.word not in (",", "the")]
        return before[-1:] == ["where"] or before[-2:-1] == ["in"]
    return False


def is_possessive(pronoun: str, after: str) -> bool:
    """The next word tells "her book" from "saw her in Rome"."""
    is_object = pronoun == "her" and (after in FUNCTION_WORDS or not after[0].isalnum())
    return pronoun in POSSESSIVES and not is_object


def is_noun_of(noun: str, label: str) -> bool:
    """Whether the noun is a word of the label, as "airport" is of "Aarhus Airport".

    With a capital, any word but the head is more likely a part of some other name.
    """
    words: tuple[str, ...] = tuple(re.findall(r"\w+", label.lower()))
    if noun.islower() or not words:
        return noun in words
    return noun.lower() == words[head_position(words)]


def is_misspelt_possessive(sentence: Sequence[Token], at: int) -> bool:
    """The "it's" of "it's capital is Lima"."""
    if sentence[at].word.lower() != "it":
        return False
    if sentence[at + 1].word != "'s" or sentence[at + 2].word in FUNCTION_WORDS:
        return False
    word = sentence[at + 2].word
    return not word.endswith(("ed", "ly")) and word not in _AFTER_COPULA


def end_of_nouns(sentence: Sequence[Token], start: int) -> int | None:
    """Where one or two nouns end, if they are the whole of their phrase."""
    for stop in (start + 1, start + 2):
        if not is_plain_word(sentence[stop - 1]):
            return None
        after = sentence[stop]
        if after.variable is not None or after.word == "of":
            return None
        is_plural_noun = is_plain_word(after) and sentence[stop + 1].word in _COPULAS
        if is_plural_noun and not after.word.endswith("ly"):
            continue
        if after.word.endswith("ly") or is_verb(sentence[stop - 1]):
            return stop
        if is_verb(after) or not is_plain_word(after):
            return stop
    return None


def refers_by_position(sentence: Sequence[Token], at: int, stop: int) -> bool:
    """Whether the description from `at` to `stop` refers back, whatever its noun is.

    A demonstrative does, and a possessor, and a subject that is not being equated with a name.
    """
    after = sentence[stop]
    if sentence[at].word.lower() != "the" or after.word == "'s":
        return True
    before = sentence[at - 1].word if at else ","
    if before == "of":
        return after.word in _COPULAS
    if before not in _CLAUSE_OPENERS or not (is_verb(after) or after.word == "also"):
        return False
    complement = sentence[min(stop + 1, len(sentence) - 1)]
    if after.word in _COPULAS:
        if complement.word == "the":
            return sentence[stop + 2].variable is None
        return complement.variable is None and complement.word not in _NAMING_WORDS
    return not (after.word.endswith("ed") and complement.word in _AFTER_PARTICIPLE)
