"""How a name that no text has shown is written: its article and its number."""

import re
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.articles import has_article
from grammars.english.kinds import EntityKind, head_noun, is_territory
from grammars.english.lists import word_set
from grammars.english.morphology import head_word, is_list_of_names, is_plural

_listed = partial(word_set, "proper_nouns")


@lru_cache(maxsize=4096)
def takes_the(name: str, kind: EntityKind | None) -> bool:
    """ "the Bahamas", "the Bank of Tarn" and "the Hale Medal", but "Tarn Airport"."""
    if name in _listed("definite_names"):
        return True
    if kind is EntityKind.PERSON or has_article(name) or " " not in name:
        return False
    if "'s " in name.partition(" of ")[0]:
        return False
    head, first = head_noun(name), name.split()[0].lower()
    if re.match(r"(?:\w+ ){1,3}(?:of|for) ", name) and dictionary.is_noun(head):
        is_titled = kind is EntityKind.WORK or head in _listed("title_heads")
        return not is_titled
    is_headed = head in _listed("definite_heads") or head in _listed("plural_heads")
    return (is_headed and "," not in name and kind is not EntityKind.WORK) or first in _listed(
        "definite_openers"
    )


@lru_cache(maxsize=4096)
def is_plural_name(name: str, kind: EntityKind | None = None) -> bool:
    """ "lentils" and "Tarn Hills" are, and "Tarn Tales" is one book."""
    head = head_word(name)
    if is_territory(name) or " - " in name or kind is EntityKind.WORK:
        return False
    if kind is EntityKind.PERSON and " and " not in name:
        return False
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
