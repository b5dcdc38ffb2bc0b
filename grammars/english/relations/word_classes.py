"""What part a word plays in a relation's name."""

from functools import partial

from grammars.english import dictionary
from grammars.english.clauses import Words
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import is_plural, singular, verb_lemmas
from grammars.english.words import (
    DETERMINERS,
    FUNCTION_WORDS,
    PARTICLES,
    PREPOSITIONS,
    head_position,
)

listed = partial(word_set, "relation_names")

LINKS = PREPOSITIONS | PARTICLES
USUAL_PREPOSITIONS = word_table("relation_names", "prepositions")
TIME_NOUNS = listed("time_nouns")
CHIEFLY_VERBS = listed("chiefly_verbs")
INTRANSITIVE_VERBS = listed("intransitive_verbs")
STATIVE_PARTICIPLES = listed("stative_participles")
_UNIQUE_NOUNS = listed("unique_nouns")


def verb_of(word: str, *tags: str) -> str | None:
    """The lemma, if the word can be such a form. An unknown word is judged by its ending."""
    if dictionary.is_known(word) or not word.islower() or "/" in word:
        return dictionary.lemma_as(word, *tags)
    is_past = word.endswith("ed") and not {"VBD", "VBN"}.isdisjoint(tags)
    is_present = word.endswith(("ates", "ises", "izes", "ifies")) and "VBZ" in tags
    return verb_lemmas(word)[0] if is_past or is_present else None


def is_adjective(word: str) -> bool:
    last = word.rpartition("-")[2]
    if last.endswith(("able", "ible")) and not dictionary.is_known(last):
        return True
    return any(dictionary.lemma_as(each, "JJ", "JJR", "JJS") for each in (word, last))


def is_participle(word: str) -> bool:
    """Not "cost" or "set", which are nouns too."""
    return bool(verb_of(word, "VBN")) and not dictionary.has(word, dictionary.NOUN)


def is_past(word: str) -> bool:
    return word not in FUNCTION_WORDS and bool(verb_of(word, "VBD", "VBN"))


def may_be_noun(word: str) -> bool:
    if word in FUNCTION_WORDS:
        return False
    if not dictionary.is_known(word) and is_adjective(word) and "-" not in word:
        return False
    is_gerund = word.endswith("ing") and not verb_of(word, "VB")
    return dictionary.is_noun(word) or is_gerund or not dictionary.is_known(word)


def head_of(words: Words) -> str:
    return words[head_position(words)]


def determined(words: Words, unique: bool = False) -> Words:
    """A noun phrase with the article that it needs: "a member", "the capital", "parking"."""
    head = head_of(words)
    if words[0] in DETERMINERS or is_plural(head):
        return words
    is_ranked = words[0] in listed("ranks") or bool(dictionary.lemma_as(words[0], "JJS"))
    if is_ranked or (unique and singular(head) in _UNIQUE_NOUNS):
        return ("the", *words)
    is_bare = head in listed("bare_nouns") and (head != "part" or words[0] == head)
    return words if dictionary.is_mass(head) or is_bare else ("a", *words)
