"""Reads a name that is a noun phrase or an adjective: `cabins`, `member of`, `award received`."""

from grammars.english import dictionary
from grammars.english.clauses import OBJECT, SUBJECT, Words, is_adverb
from grammars.english.morphology import conjugate, is_plural, plurals, singular
from grammars.english.relations.verbs import complement, verb_phrase
from grammars.english.relations.word_classes import (
    INTRANSITIVE_VERBS,
    LINKS,
    TIME_NOUNS,
    USUAL_PREPOSITIONS,
    determined,
    head_of,
    is_adjective,
    is_participle,
    listed,
    may_be_noun,
    verb_of,
)
from grammars.english.sorts import Sort
from grammars.english.words import DETERMINERS, FUNCTION_WORDS, PREPOSITIONS

_FINITE_AUXILIARIES = listed("finite_auxiliaries")


def counted(words: Words, sort: Sort) -> Words | None:
    """What a number counts: the "pages" of `pages`, `numberOfPages` and `pageCount`."""
    if sort is not Sort.NUMBER:
        return None
    counters = listed("count_words")
    rest = words
    while len(rest) > 1 and (rest[0] in counters or (rest[0] == "of" and rest != words)):
        rest = rest[1:]
    is_explicit = "of" in words[: len(words) - len(rest)] and words[0] != "amount"
    if len(rest) > 1 and rest[-1] == "count":
        rest, is_explicit = rest[:-1], True
    ends_in_participle = len(rest) > 1 and is_participle(rest[-1])
    noun = " ".join(rest[: len(rest) - ends_in_participle])
    head = head_of(tuple(noun.split()))
    if not may_be_noun(head) or head in listed("uncounted_plurals"):
        return None
    if is_initialism(head) and not is_explicit:
        return None
    if not is_plural(head):
        if not is_explicit:
            return None
        noun = noun if dictionary.is_mass(head) else plurals(noun)[0]
    return (*noun.split(), *rest[len(rest) - ends_in_participle :])


def is_initialism(word: str) -> bool:
    """ "vs" and "gps" are no plurals."""
    return len(word) < 4 and word.islower() and not dictionary.is_known(word)


def predicate(words: Words, sort: Sort) -> Words | None:
    """What follows "is", for `near`, `similar to`, `member of` or `in country`."""
    first, last = words[0], words[-1]
    if first in PREPOSITIONS and not (sort.is_amount and last not in LINKS):
        return (first, *complement(first, words[1:], sort))
    if last not in LINKS:
        is_linked = last in USUAL_PREPOSITIONS or dictionary.lemma_as(last, "JJR")
        is_plain = is_adjective(last) and (
            not dictionary.is_noun(last) or last in USUAL_PREPOSITIONS
        )
        if len(words) == 2 and is_adverb(first) and is_adjective(last) and not is_linked:
            return (*words, "to", OBJECT)
        if is_linked and is_plain and sort is Sort.NAME:
            return (*words, *complement(last, (), sort))
        if len(words) > 2 and words[1] in LINKS - {"of"} and not may_be_noun(first):
            return (first, *complement(first, words[1:], sort))
        return None
    head = head_of(words)
    is_adjectival = is_adjective(head) and (last != "of" or head in listed("adjectives_with_of"))
    is_noun = may_be_noun(head) or (last == "of" and verb_of(head, "VB") == head)  # "affiliate of"
    if not is_noun or (is_adjectival and head not in listed("chiefly_nouns")):
        return (*words, OBJECT)
    return (*determined(words, unique=last == "of"), OBJECT)


def with_noun_first(words: Words, sort: Sort) -> Words | None:
    """The whole clause for `award received`, `date founded`, `lyrics by` or `access to`."""
    for at, word in enumerate(words[1:3], 1):
        is_verb = word in _FINITE_AUXILIARIES or (verb_of(word, "VBZ") and not may_be_noun(word))
        if is_verb and may_be_noun(words[at - 1]) and words[0] not in LINKS:
            rest = complement(word, words[at + 1 :], sort)
            if words[0] in DETERMINERS or words[0] in listed("self_nouns"):
                return (SUBJECT, word, *rest)
            return ("the", *words[:at], "of", SUBJECT, word, *rest)
    at = first_participle(words)
    noun, verb, last = words[:at], words[at:], words[-1]
    if not may_be_noun(noun[-1]) and last not in LINKS:
        return None
    if verb and (len(verb) == 1 or last in LINKS):
        return _with_participle(noun, verb, sort)
    if last == "by" and len(words) > 1 and may_be_noun(words[-2]):
        copula = "are" if is_plural(words[-2]) else "is"
        return ("the", *words[:-1], "of", SUBJECT, copula, "by", OBJECT)
    head = head_of(words)
    is_had = singular(head) in listed("had_nouns") or is_plural(head)
    is_had |= (
        last in ("at", "above", "below") and dictionary.is_noun(head) and not is_adjective(head)
    )
    if (
        last in LINKS - {"of"}
        and is_had
        and words[0] not in LINKS
        and not dictionary.is_of_person(head)
    ):
        return (SUBJECT, "has", *determined(words), OBJECT)
    return None


def _with_participle(noun: Words, verb: Words, sort: Sort) -> Words | None:
    head, participle = head_of(noun), verb[0]
    copula = "are" if is_plural(head) else "is"
    if is_adjective(noun[-1]) and not dictionary.is_noun(noun[-1]):
        return None
    if len(verb) == 2 and verb[1] != "by" and verb_of(participle, "VBD") in INTRANSITIVE_VERBS:
        return (
            SUBJECT,
            *verb,
            *complement(participle, tuple(singular(" ".join(noun)).split()), sort),
        )
    if len(verb) > 1:
        if sort is Sort.NAME and verb[-1] == "by" and participle in listed("agent_participles"):
            copula = "were" if is_plural(head) else "was"
        return ("the", *noun, "of", SUBJECT, copula, *verb, OBJECT)
    if len(noun) == 1 and head in TIME_NOUNS:
        phrase = verb_phrase(verb, Sort.DATE)
        return phrase and (SUBJECT, *phrase)
    if noun in (("location",), ("place",)) and participle not in listed("habitual_participles"):
        return (SUBJECT, *(verb_phrase((*verb, "in"), sort) or ("was", *verb, "in", OBJECT)))
    lemma = verb_of(participle, "VBN") or participle
    tag = "VBZ" if participle in listed("habitual_participles") else "VBD"
    if (tag == "VBZ" or participle in listed("agent_participles")) and not sort.is_time:
        if sort is Sort.NUMBER and is_plural(head):
            return (SUBJECT, conjugate(lemma, tag), OBJECT, *noun)
        one = tuple(singular(" ".join(noun)).split())
        if sort is Sort.NAME and tag == "VBZ" and head in listed("place_words"):
            return (
                (SUBJECT, conjugate(lemma, tag), "the", *one, "of", OBJECT)
                if lemma == "serve"
                else None
            )
        if sort is Sort.NAME and head not in listed("place_words"):
            return (SUBJECT, conjugate(lemma, tag), *complement(lemma, one, sort))
    return None if sort.is_amount else ("the", *noun, *verb, "for", SUBJECT, copula, OBJECT)


def first_participle(words: Words) -> int:
    found = (at for at, word in enumerate(words) if at and is_participle(word.rstrip(",")))
    return next((at for at in found if may_be_noun(words[at - 1])), len(words))


def is_noun_phrase(words: Words) -> bool:
    """Almost any words make one: "high assists", "away team", "class A"."""
    is_word = dictionary.is_noun(words[-1]) or not is_adverb(words[-1])
    is_closed = words[-1] in FUNCTION_WORDS and len(words[-1]) > 1
    return words[0] not in DETERMINERS | PREPOSITIONS and is_word and not is_closed
