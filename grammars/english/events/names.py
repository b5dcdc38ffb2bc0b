"""The verb and the noun in an event's name: "remove" and "removal" in Remove, or in Removal."""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache, partial
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.articles import numeral
from grammars.english.events import rolebook
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.morphology import singular
from grammars.english.nominalisation import nominalisations, verbs_behind
from grammars.english.words import NUMBER_WORDS, PARTICLES, PREPOSITIONS, head_position, name_words

_endings = partial(word_list, "events")
# "pose" is too short to tell that "position" is its noun.
_SHORTEST_STEM = 5


class EventName(NamedTuple):
    """An event's name, taken apart. `verb` is "" if it has none.

    `modifiers` stand before the head, and `tail` after it. `preposition` ends a name such as
    Move-Through. A name that `is_noun` is not itself the verb.
    """

    verb: str
    is_noun: bool
    modifiers: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()
    preposition: str = ""

    def adverb(self, said: Collection[str]) -> str | None:
        """What the verb needs beside it to say the modifiers, apart from those `said` elsewhere.

        None if a verb cannot say them: a Calvin-Cycle does not cycle.
        """
        left = [each for each in self.modifiers if singular(each) not in said]
        return None if left[1:] else (adverb_of(left[0]) or None) if left else ""


def event_name(label: str, is_attested: Callable[[str], bool] = lambda _: False) -> EventName:
    """`is_attested` tells the verbs that a text has shown, beside those of the dictionary."""
    words = tuple(each.lower() for each in name_words(label))
    at = head_position(words)
    modifiers, head, tail = words[:at], words[at], words[at + 1 :]

    def is_verb(word: str) -> bool:
        is_listed = dictionary.has(word.partition(" ")[0], dictionary.VERB)
        return is_listed or word in rolebook.verbs() or is_attested(word)

    if len(words) == 1 and not is_verb(head):
        head = dictionary.lemma_as(head, "VBZ") or head
    verb = _verb_of(head, is_verb, is_attested)
    if verb and len(tail) == 1 and tail[0] in PARTICLES:
        is_noun = bool(modifiers) or verb != head
        return EventName(f"{verb} {tail[0]}", is_noun, modifiers, tail * is_noun)
    if verb == head and len(tail) == 1 and tail[0] in PREPOSITIONS:
        return EventName(verb, bool(modifiers), modifiers, preposition=tail[0])
    return EventName(verb, verb != head or bool(modifiers or tail), modifiers, tail)


def _verb_of(head: str, is_verb: Callable[[str], bool], is_attested: Callable[[str], bool]) -> str:
    if head in _verbs_by_noun():
        return max(_verbs_by_noun()[head], key=lambda each: (is_attested(each), each))
    if head.endswith("phase") or (head.endswith("age") and not is_verb(head)):
        return ""  # a shortage is no shorting
    guesses = verbs_behind(head)
    is_gerund = guesses and head.endswith("ing") and len(head) > len("spring")
    if is_verb(head) and not is_gerund:
        return head
    if guesses:
        regular = guesses[0] if head.endswith(_endings("regular_endings")) else ""
        return next((each for each in guesses if len(each) > 3 and is_verb(each)), regular)
    endings = (*_endings("process_endings"), *_endings("own_nouns"), *_endings("particles"))
    is_noun = dictionary.is_known(head) or head.endswith(endings)
    return head if head.endswith(_endings("verb_endings")) or not is_noun else ""


@cache
def _verbs_by_noun() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for verb, noun in word_table("events", "nouns").items():
        found.setdefault(noun, []).append(verb)
    return found


@lru_cache(maxsize=4096)
def noun_of(verb: str) -> str | None:
    """The noun for a verb's action, where English has a better one than the gerund."""
    if verb in word_set("events", "own_nouns"):
        return verb
    derived = (each for each in nominalisations(verb) if each.endswith("ion") and each != verb)
    known = (each for each in derived if dictionary.is_noun(each) or _is_regular(each, verb))
    found = next(known, None) if len(verb) >= _SHORTEST_STEM else None
    return word_table("events", "nouns").get(verb, found)


def _is_regular(noun: str, verb: str) -> bool:
    is_ation = verb.endswith("ate") and noun == f"{verb[:-1]}ion"
    return is_ation or noun.endswith(_endings("regular_endings"))


def names_event(label: str) -> bool:
    """Whether a type can hardly be a thing: Evaporate and Erosion, but not Heat."""
    name, head = event_name(label), name_words(label)[head_position(name_words(label))].lower()
    if name.verb.partition(" ")[0] == head:
        is_verb = dictionary.has(head, dictionary.VERB)
        return is_verb and (name.verb != head or not dictionary.is_noun(head))
    return head in _verbs_by_noun() or head.endswith(("ion", "sis", "ing", "ism"))


def is_count(text: str) -> bool:
    """Whether a value can count a noun: "3", "three" or "several"."""
    is_whole = re.fullmatch(r"\d{1,3}(?:,\d{3})+|\d+", text, re.ASCII)
    return bool(is_whole) or text in (*NUMBER_WORDS, *word_list("events", "quantifiers"))


def count_in_words(text: str) -> tuple[str, str]:
    """A count as it stands before a noun, and the number that the noun then has."""
    word = numeral(int(text)) if text.isdigit() and len(text) < 3 else text
    return word, "sg" if word == NUMBER_WORDS[1] else "pl"


@lru_cache(maxsize=4096)
def is_adjective(text: str) -> bool:
    """Also of a compound such as "needle-like" or "U-shaped"."""
    last = text.replace("-", " ").rpartition(" ")[2]
    if not last.isalpha() or text.count(" ") > 1:
        return False
    is_participle = dictionary.lemma_as(last, "VBN", "VBG") not in (None, last)
    if is_participle or dictionary.has(last, dictionary.ADJECTIVE):
        return True
    # "Biconcave" ends in an adjective.
    ends = (last[at:] for at in range(2, len(last) - _SHORTEST_STEM + 1))
    return not dictionary.is_known(last) and (
        last.endswith(_endings("adjective_endings"))
        or any(dictionary.has(each, dictionary.ADJECTIVE) for each in ends)
    )


@lru_cache(maxsize=4096)
def adverb_of(word: str) -> str:
    """ "slowly" for "slow" or for itself, and "" for a word that gives none."""
    if word in word_table("events", "adverbs"):
        return word_table("events", "adverbs")[word]
    if not is_adjective(word):
        return word if dictionary.has(word, dictionary.ADVERB) or word.endswith("ly") else ""
    if word.endswith("ly"):
        return word
    spellings = (f"{word}ly", f"{word[:-1]}ily", f"{word[:-1]}y", f"{word}ally")
    known = next((each for each in spellings if dictionary.has(each, dictionary.ADVERB)), "")
    if word.endswith(("al", "ar", "ive", "ous", "ic")):
        return known or spellings[-word.endswith("ic")]
    return known
