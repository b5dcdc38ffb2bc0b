"""Whether the noun for a type is counted, by English alone: "chalk", "a valve", "the sun"."""

from enum import Enum
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.lists import word_list, word_set
from grammars.english.morphology import head_word

_listed = partial(word_set, "countability")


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
    head = head_word(noun).lower()
    for each in Countability:
        if head in _listed(each.value):
            return each
    if dictionary.is_count(head):
        return Countability.COUNT
    endings = () if dictionary.is_noun(head) else word_list("countability", "mass_endings")
    is_symbol = not dictionary.is_noun(head) and not head_word(noun).islower()
    is_mass = dictionary.is_mass(head) or head.endswith(endings) or is_symbol
    return Countability.MASS if is_mass else None


def is_time_of_year_or_day(noun: str) -> bool:
    return noun.lower() in _listed("times")
