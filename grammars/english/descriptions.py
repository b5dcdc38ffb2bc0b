"""Words for what has no name of its own: a class, and a thing that is only described."""

import re
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.clauses import OBJECT, Words
from grammars.english.kinds import EntityKind, head_noun, is_territory, kind_of_noun, kinds_of_ends
from grammars.english.lists import word_table
from grammars.english.morphology import is_plural, plurals, singular
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.units import agreeing
from grammars.english.words import NUMBER_WORDS, name_words

_ASIDES = word_table("names", "asides")
_SERIAL = re.compile(r"(?<=[a-z]{4})(?=\d+$)")
_FRACTION = re.compile(r"\d/\d")
THING = EntityKind.THING.value


class Designation(NamedTuple):
    """A determiner and the words after it, for a thing that has no name."""

    determiner: str
    words: str


class Description(NamedTuple):
    """How a nameless thing, or a set of some `size`, is referred to: "a child", then "the child".

    It `is_had` if its noun says its relation too, as in "has a child". `aside` is the wording of
    its only fact, if that joins its noun phrase.
    """

    noun: str
    is_had: bool = False
    size: int = 1
    first: Designation = Designation("", "")
    later: Designation = Designation("", "")
    aside: Words = ()


def class_noun(name: str) -> str:
    """`MeatTopping` is a "meat topping". Acronyms and proper adjectives keep their capitals."""
    words = _SERIAL.sub(" ", name if " " in name else " ".join(name_words(name))).split()
    is_running = " " in name and any(e.islower() and dictionary.is_noun(e) for e in words)
    for at, word in enumerate(words):
        lower = word.lower()
        is_proper = (dictionary.is_known(word) or is_territory(word)) and not (
            dictionary.is_known(lower) and not re.search("(an|ese|ish)$", lower)
        )
        is_doubtful = is_running and (at > 0 or not dictionary.is_known(lower))
        if (
            word.istitle()
            and len(word) > 1
            and not word[1].isdigit()
            and not is_proper
            and not is_doubtful
        ):
            words[at] = lower
    noun = " ".join(words).replace("how to ", "how-to ")
    is_numbered = any(each in NUMBER_WORDS or each.isdigit() for each in words)
    is_many = is_plural(noun) and dictionary.is_count(singular(head_noun(noun)))
    return singular(noun) if is_many and not is_numbered else noun


def with_amount(noun: str, amount: str) -> str:
    """So much of a thing: "2 eggs", or for "3/4 (cups)" "3/4 cup of sugar"."""
    number, _, unit = amount.removesuffix(")").partition(" (")
    is_single = number == "1" or bool(_FRACTION.fullmatch(number))
    if unit:
        return f"{number} {agreeing(unit, is_single)} of {noun}"
    is_counted = number.isdigit() and not (is_single or is_plural(noun))
    return f"{number} {plurals(noun)[0] if is_counted else noun}"


def described(class_: str, relation: str) -> Description:
    """By the thing's class, if it has one, and the relation that leads to it, if any does."""
    if not relation:
        return Description(class_ or THING)
    reading = reading_of(relation)
    own = reading.words if reading.shape in (Shape.NOUN, Shape.POSSESSION) else ""
    own = own if reading.is_plain else ""
    is_implied = class_ == EntityKind.PERSON.value and kind_of_noun(own) is EntityKind.PERSON
    if own and (not class_ or is_implied):
        return Description(own, is_had=True)
    spelt = singular(" ".join(relation_name(relation).words).removeprefix("has "))
    if f" {spelt} " in f" {class_} " and not relation_name(relation).negator:
        return Description(class_, is_had=True)
    kind = kinds_of_ends(relation)[1]
    return Description(class_ or (kind.value if kind else THING))


def aside_for(relation: str, count: int) -> Words:
    """The words that give each of so many things its value, if there are any."""
    reading = reading_of(relation)
    if not reading.is_plain or reading.shape not in (Shape.NOUN, Shape.POSSESSION):
        return ()
    if reading.words in _ASIDES:
        return tuple(_ASIDES[reading.words].split())
    return ("whose", *plurals(reading.words)[0].split(), "are", OBJECT) if count > 1 else ()
