"""Whether the words round a value's name suit that name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from grammars.english.articles import INDEFINITE, has_article
from grammars.english.morphology import is_plural
from grammars.english.words import ARTICLES, FUNCTION_WORDS


class ValueTraits(NamedTuple):
    """All of a name that the words round it depend on."""

    is_one: bool = False
    has_article: bool = False
    is_plural: bool = False
    own_noun: str = ""  # its last word, if its slot's name ends in that too


@lru_cache(maxsize=8192)
def traits_of(name: str, slot: str = "") -> ValueTraits:
    first = re.split(r",| (?:and|with|or) ", name)[0].split()[-1:]
    is_several = any(each.islower() and each.endswith("s") and is_plural(each) for each in first)
    last = name.rpartition(" ")[2].lower()
    noun = last if len(last) > 3 and slot.endswith(last) else ""
    is_several = is_several and not name[0].isdigit()
    return ValueTraits(name in ("1", "one"), has_article(name), is_several, noun)


def suits(row: Sequence[str | ValueTraits]) -> bool:
    """Not "the The Mill", "1 side doors", "off-white colour colour" or "with a pegs".

    `row` has traits in a name's place.
    """
    for at, value in enumerate(row):
        if isinstance(value, str):
            continue
        before, noun = row[at - 1] if at else "", list[str]()
        for word in row[at + 1 :]:
            if not isinstance(word, str) or not word.isalpha() or word in FUNCTION_WORDS:
                break
            noun.append(word)
        if (value.has_article and before in ARTICLES) or noun[:1] == [value.own_noun]:
            return False
        if value.is_one and (any(map(is_plural, noun)) or before == "are"):
            return False
        if value.is_plural and before == INDEFINITE and not noun:
            return False
    return True
