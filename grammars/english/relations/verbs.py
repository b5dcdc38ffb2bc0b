"""Reads a name that begins with a verb: `inhibits`, `grewUpIn`, `mayTreat`, `foundedBy`."""

from grammars.english import dictionary
from grammars.english.clauses import OBJECT, Words, is_adverb
from grammars.english.morphology import conjugate, is_plural
from grammars.english.relations.word_classes import (
    CHIEFLY_VERBS,
    INTRANSITIVE_VERBS,
    LINKS,
    STATIVE_PARTICIPLES,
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
from grammars.english.words import DETERMINERS, FUNCTION_WORDS, PARTICLES, PREPOSITIONS


def verb_phrase(words: Words, sort: Sort) -> Words | None:
    """The predicate, with the object's slot, if the name is a verb's."""
    start = 0
    while start < len(words) - 1 and is_adverb(words[start]):
        start += 1
    if start and sort.is_amount and is_adjective(words[0]):
        return None  # "weekly downloads"
    adverbs, first, rest = words[:start], words[start], words[start + 1 :]
    verb = _past(first, rest, sort) or _present(first, rest, sort)
    if verb is None:
        return None
    group = (verb[0], *adverbs, *verb[1:]) if len(verb) > 1 else (*adverbs, *verb)
    return (*group, *complement(first, rest, sort, is_passive=len(verb) > 1))


def _past(first: str, rest: Words, sort: Sort) -> Words | None:
    """A past form is active, unless the name shows that it is passive."""
    lemma = verb_of(first, "VBD", "VBN")
    is_linked = bool(rest) and rest[0] in LINKS
    is_shown = rest[:1] == ("by",) or (sort.is_time and not rest and first != lemma)
    if lemma is None or (dictionary.has(first, dictionary.NOUN) and not is_shown):
        is_stative = lemma and first in STATIVE_PARTICIPLES and is_linked and rest[0] != "of"
        return ("is", first) if is_stative else None
    passive = ("is" if first in STATIVE_PARTICIPLES else "was", first)
    can_be_active, can_be_passive = verb_of(first, "VBD") and first != "born", verb_of(first, "VBN")
    is_timed = sort.is_time and (is_linked or TIME_NOUNS.issuperset(rest))
    is_intransitive = lemma in INTRANSITIVE_VERBS and first not in listed("passive_participles")
    if rest == ("by",) and sort.is_amount and can_be_active:
        return (first,)  # "retreated by 400 m" names no agent
    if can_be_passive and rest[-1:] == ("since",):
        return ("has", first) if is_intransitive else ("has", "been", first)
    if can_be_passive and "by" in rest:
        return ("was", first) if sort.is_time else passive
    if rest and not is_linked and not is_timed:
        if sort.is_time and not dictionary.is_known(rest[-1]) and rest[-1].islower():
            return None  # `filed_dt` has no object
        if rest[-1] in LINKS or sort.is_time or rest[0] in DETERMINERS:
            is_given = first in listed("complement_participles") or not can_be_active
            return ("was", first) if is_given else (first,)
        is_adjectival = first in listed("adjectival_participles") or not can_be_active
        is_adjectival |= first in USUAL_PREPOSITIONS or (
            first.startswith("un") and is_adjective(first)
        )
        return None if is_adjectival or sort is not Sort.NAME else (first,)
    if not can_be_passive or (can_be_active and is_intransitive and (is_linked or is_timed)):
        return (first,)
    if is_timed:
        return ("was", first)
    is_phrasal = len(rest) == 1 and rest[0] in PARTICLES - PREPOSITIONS
    if (is_linked and not is_phrasal) or not can_be_active:
        return passive
    if first in listed("complement_participles") and not rest:
        return passive
    return passive if first in USUAL_PREPOSITIONS and not is_intransitive else (first,)


def _present(first: str, rest: Words, sort: Sort) -> Words | None:
    is_linked = bool(rest) and rest[0] in LINKS and rest[0] not in ("of", "per")
    if verb_of(first, "VBG") and not verb_of(first, "VB"):
        if is_linked and rest[-1] in LINKS:
            return ("is", first)
        stem = verb_of(first, "VBG") or first
        # The "lacing" of a shoe is its laces.
        is_noun = dictionary.is_noun(first) or (may_be_noun(stem) and stem not in CHIEFLY_VERBS)
        return None if rest or is_noun or sort is not Sort.NAME else (conjugate(stem, "VBZ"),)
    inflected, base = verb_of(first, "VBZ"), verb_of(first, "VB")
    lemma = inflected or base
    if lemma is None or first in FUNCTION_WORDS:
        return None
    if not may_be_noun(first) and not is_adjective(first):
        is_rare = sort is not Sort.NAME and lemma not in listed("amount_verbs")
        is_verb = bool(inflected) or is_linked or not (rest or is_rare)
    elif not dictionary.is_known(first):
        is_verb = not sort.is_amount
    elif sort.is_amount:
        is_verb = bool(inflected) and lemma in listed("measuring_verbs") and not rest
    elif is_linked:
        is_usual = lemma in CHIEFLY_VERBS or lemma in INTRANSITIVE_VERBS
        is_verb = (bool(inflected) or (rest[-1] in LINKS and not is_adjective(first))) and is_usual
        is_verb = (
            is_verb and rest[0] != "by" and (bool(inflected) or lemma not in listed("had_nouns"))
        )
    else:
        is_object = not rest or (rest[0] != "of" and not is_participle(rest[-1]))
        has_own_object = len(rest) > 1 and rest[-1] in LINKS - {"of"}  # "lays eggs on"
        is_verb = bool(inflected) and is_object and (lemma in CHIEFLY_VERBS or has_own_object)
    return (conjugate(lemma, "VBZ"),) if is_verb else None


def complement(verb: str, rest: Words, sort: Sort, is_passive: bool = False) -> Words:
    """What follows a verb or an adjective, with the object's slot in its place."""
    if sort is Sort.TRUTH:
        return _with_articles(rest)
    if sort.is_time:
        rest = rest[:-1] if rest and rest[-1] in TIME_NOUNS else rest
        link = () if rest and rest[-1] in PREPOSITIONS else ("in",)
        return (*_with_articles(rest), *link, OBJECT)
    if not rest:
        is_comparative = bool(dictionary.lemma_as(verb, "JJR")) and not dictionary.is_noun(verb)
        usual = "than" if is_comparative else USUAL_PREPOSITIONS.get(verb, "")
        if not usual and is_passive and verb not in listed("complement_participles"):
            usual = "in" if sort is Sort.NAME else "as"
        return (*usual.split(), OBJECT)
    if rest[-1] in LINKS or rest[-1] in DETERMINERS or not may_be_noun(rest[-1]):
        return (*_with_articles(rest), OBJECT)
    links = (at + 1 for at, word in enumerate(rest) if word in LINKS and (word != "of" or not at))
    last_link = max(links, default=0)
    before, noun = _with_articles(rest[:last_link]), rest[last_link:]
    noun = noun[noun[0] in DETERMINERS :]
    if sort is Sort.NUMBER and is_plural(head_of(noun)):
        return (*before, OBJECT, *noun)
    if sort.is_amount:
        return (*before, *determined(noun), "of", OBJECT)
    if (verb, *noun) in (("takes", "place"), ("took", "place")):
        return (*noun, "in", OBJECT)
    is_empty = head_of(noun) in listed("empty_classes") and (len(noun) == 1 or rest[-1] == "entity")
    return (*before, *(() if is_empty and noun[0].islower() else ("the", *noun)), OBJECT)


def _with_articles(words: Words) -> Words:
    """`shares border with` is "shares a border with"."""
    end = next((at for at, word in enumerate(words) if word in LINKS), len(words))
    is_counted = 0 < end < 3 and dictionary.is_count(words[end - 1]) and words[0].islower()
    if is_counted and words[end - 1] not in listed("bare_objects"):
        return (*determined(words[:end]), *words[end:])
    is_owned = end == 1 and words[1:] == ("of",) and dictionary.is_noun(words[0])
    if is_owned and words[0] not in listed("bare_objects"):
        return ("the", *words)
    return words
