"""Whether the noun for a type is counted, by English alone: "chalk", "a valve", "the sun"."""

import re
from enum import Enum
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.kinds import is_territory
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.morphology import head_word

_listed = partial(word_set, "countability")
_SHORTEST_PART = 6


class Countability(Enum):
    """How a noun stands where it names a type of thing."""

    MASS = "mass"
    SURROUNDING = "surrounding"  # a mass that is also a place: "the soil"
    COUNT = "count"
    MANY = "many"  # counted, and seldom met alone: "ions"
    DEFINITE = "definite"  # counted, but there is one at hand: "the heart"
    DEFINITE_PLURAL = "definite_plural"  # "the lungs"

    @property
    def is_mass(self) -> bool:
        return self in (Countability.MASS, Countability.SURROUNDING)


@lru_cache(maxsize=16384)
def countability(noun: str) -> Countability | None:
    """None if English allows either, or the noun is unknown: a text may then decide."""
    head = known_part(head_word(noun).lower())
    if " " in noun and head in _listed("counted_in_compounds"):
        return Countability.COUNT
    term = "-".join(noun.lower().split()[-2:])
    for each in Countability:
        if head in _listed(each.value) or term in _listed(each.value):
            return each
    if term.endswith(word_list("countability", "mass_terms")):
        return Countability.MASS
    if dictionary.is_count(head):
        return Countability.COUNT
    endings = word_list(
        "countability", "abstract_endings" if dictionary.is_noun(head) else "mass_endings"
    )
    is_symbol = not dictionary.is_noun(head) and not head_word(noun).islower()
    is_mass = dictionary.is_mass(head) or head.endswith(endings) or is_symbol
    return Countability.MASS if is_mass else None


def listed_plural(noun: str) -> str:
    """ "larvae" or "fish", and "" for a noun whose plural the rules give."""
    start, space, last = noun.rpartition(" ")
    plural = word_table("countability", "plurals").get(last)
    return f"{start}{space}{plural}" if plural else ""


def is_occasion(noun: str) -> bool:
    """Whether an event's noun takes "a", as "a chemical reaction" does."""
    return head_word(noun).lower() in _listed("occasions")


def is_unknown(noun: str) -> bool:
    """Whether nothing tells if the noun is counted, so that only "the" is sure to suit it."""
    head = known_part(head_word(noun).lower())
    is_counted = head.endswith(word_list("countability", "count_endings"))
    return not (countability(noun) or dictionary.is_noun(head) or is_counted)


def may_be_mass(noun: str) -> bool:
    """Whether the noun can name a stuff, as "wire" can and "crystals" do better in the plural."""
    counted = countability(noun)
    return counted is None or counted.is_mass


def known_part(word: str) -> str:
    """The "protein" of "glycoprotein", which the dictionary lacks."""
    if dictionary.is_noun(word) or any(word in _listed(each.value) for each in Countability):
        return word
    parts = (word[at:] for at in range(2, len(word) - _SHORTEST_PART + 1))
    return next(filter(dictionary.is_noun, parts), word)


def takes_no_article(noun: str) -> bool:
    """Whether this is a name such as "Mars", or a time such as "winter"."""
    return noun.lower() in _listed("times") or _is_name(noun)


def with_capitals(noun: str) -> str:
    """ "Brazil" and "Golgi apparatus", which a type's name does not tell from common nouns."""
    if _is_name(noun.title()):
        return noun.title()
    cased = {each.lower(): each for each in _listed("cased")}
    return re.sub(r"\w+", lambda word: cased.get(word[0].lower(), word[0]), noun)


def _is_name(noun: str) -> bool:
    is_common = noun.islower() or dictionary.is_noun(noun.lower())
    return noun in _listed("names") or (not is_common and is_territory(noun))
