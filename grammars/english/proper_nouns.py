"""How a name that no text has shown is written: its article and its number."""

import re
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.articles import has_article
from grammars.english.dates import is_ordinal
from grammars.english.kinds import EntityKind, head_noun, is_territory, may_name_company
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import head_word, is_list_of_names, is_plural
from grammars.english.words import is_designator

_listed = partial(word_set, "proper_nouns")
_NATIONS = frozenset(word_table("nations", "adjectives").values())


@lru_cache(maxsize=4096)
def takes_the(name: str, kind: EntityKind | None) -> bool:
    """ "the Bahamas", "the Bank of Tarn" and "the Hale Medal", but "Tarn Airport"."""
    if name in _listed("definite_names"):
        return True
    if kind is EntityKind.PERSON or has_article(name) or " " not in name:
        return False
    if kind is EntityKind.ORGANISATION and may_name_company(name):
        return False
    name = re.sub(r", \d{4}$| \u2013 .*", "", name)
    head, words = head_noun(name), name.split()
    possessors = re.findall(r"(\S+)'s ", name.partition(" of ")[0])
    if not _listed("group_possessors").issuperset(map(str.lower, possessors)):
        return False
    if re.match(r"(?:\w+ ){1,3}(?:of|for) ", name) and dictionary.is_noun(head):
        is_titled = kind is EntityKind.WORK or head in _listed("title_heads")
        return not is_titled
    if words[0].lower() in _listed("definite_openers"):
        return True
    if "," in name or kind is EntityKind.WORK or is_designator(words[-1]):
        return False
    is_headed = head in _listed("definite_heads") or head in _listed("plural_heads")
    return is_headed or _is_described(words[0], head)


def _is_described(first: str, head: str) -> bool:
    """Whether a name is a common noun and what tells it from its like: "14th Light Horse"."""
    is_telling = is_numbering(first) or first.lower() in _listed("describing_openers")
    is_telling |= head in _listed("public_bodies") and first in _NATIONS
    is_common = dictionary.lemma_as(head, "NN") == head and head not in _listed("bare_heads")
    return is_telling and is_common


def is_numbering(word: str) -> bool:
    """Whether it is an ordinal, a year or a season's years."""
    return is_ordinal(word) or bool(re.fullmatch(r"(?:1[5-9]|20)\d\d(?:[-\u2013/]\d{2,4})?", word))


@lru_cache(maxsize=4096)
def is_definite_as(name: str, noun: str) -> bool:
    """Whether the noun of its class or its relation shows that a name takes "the"."""
    if " " not in name:
        return noun in _listed("rivers") and not is_territory(name)
    is_plain = not (is_designator(name.split()[-1]) or "'s " in name or name.startswith("Best "))
    return is_plain and noun in _listed("definite_objects")


@lru_cache(maxsize=4096)
def is_plural_name(name: str, kind: EntityKind | None = None) -> bool:
    """ "lentils" and "Tarn Hills" are, and "Tarn Tales" is one book."""
    head = head_word(name)
    if is_territory(name) or " - " in name or kind is EntityKind.WORK:
        return False
    if kind is EntityKind.PERSON and " and " not in name:
        return False
    if re.fullmatch(rf"{re.escape(head)} \d+", name):
        return False  # one model or edition
    if kind is EntityKind.ORGANISATION and has_article(name) and is_plural(head):
        return True  # a band
    if is_list_of_names(name) or (" " in name and head.lower() in _listed("plural_heads")):
        return True
    if head.islower():
        is_noun = dictionary.is_noun(head) or " " not in name
        return name[0].isalpha() and is_noun and is_plural(head) and not head.endswith("ics")
    return bool(dictionary.lemma_as(head, "NNS")) and not dictionary.lemma_as(head, "NN")


def without_classifier(name: str, is_style: bool = False) -> str:
    """ "Welsh language" is "Welsh", but "Sign language" stays. So is "Gothic architecture"."""
    if is_style:
        return re.sub(r"(?<=[a-z]) (?:architecture|style)$", "", name, flags=re.IGNORECASE)
    shorter = re.sub(r"(?<=[a-z]) language$", "", name)
    is_word = dictionary.is_known(shorter.lower()) and not dictionary.is_known(shorter)
    return name if is_word or name.islower() else shorter


def article_head(name: str) -> str:
    """What tells whether a name takes "the": "university of" does, and "university" does not."""
    return f"{head_noun(name)} of" if " of " in name else head_noun(name)
