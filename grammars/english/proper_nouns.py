"""How a name that no text has shown is written: its capital, its article and its number."""

import re
from functools import partial

from grammars.english import dictionary
from grammars.english.articles import BARE, INDEFINITE, has_article
from grammars.english.kinds import EntityKind, head_noun, is_class_noun, is_territory
from grammars.english.lists import word_set
from grammars.english.morphology import head_word, is_list_of_names, is_plural

_listed = partial(word_set, "proper_nouns")


def as_common_noun(name: str) -> str:
    """A label such as "Sponge cake" without the capital that every label begins with."""
    first, space, rest = name.partition(" ")
    word = first.lower().rstrip(",")
    is_ordinary = len(word) > 1 and first[1:].islower() and dictionary.is_known(word)
    is_proper = dictionary.is_known(word.title()) or rest != rest.lower() or has_article(name)
    return word + first[len(word) :] + space + rest if is_ordinary and not is_proper else name


def takes_the(name: str, kind: EntityKind | None) -> bool:
    """ "the Bahamas", "the Bank of Tarn" and "the Hale Medal", but "Tarn Airport"."""
    if name in _listed("definite_names"):
        return True
    if kind is EntityKind.PERSON or has_article(name) or " " not in name or "'s " in name:
        return False
    head, first = head_noun(name), name.split()[0].lower()
    if re.match(r"(?:\w+ ){1,3}(?:of|for) ", name) and dictionary.is_noun(head):
        is_titled = kind is EntityKind.WORK or head in _listed("title_heads")
        return not is_titled
    is_headed = head in _listed("definite_heads") or head in _listed("plural_heads")
    return (is_headed and "," not in name and kind is not EntityKind.WORK) or first in _listed(
        "definite_openers"
    )


def is_plural_name(name: str, kind: EntityKind | None = None) -> bool:
    """ "lentils" and "Tarn Hills" are, and "Tarn Tales" is one book."""
    head = head_word(name)
    if is_territory(name) or " - " in name or (kind is EntityKind.PERSON and " and " not in name):
        return False
    if is_list_of_names(name) or (" " in name and head.lower() in _listed("plural_heads")):
        return True
    if head.islower():
        is_noun = dictionary.is_noun(head) or " " not in name
        return name[0].isalpha() and is_noun and is_plural(head) and not head.endswith("ics")
    return bool(dictionary.lemma_as(head, "NNS")) and not dictionary.lemma_as(head, "NN")


def without_classifier(name: str) -> str:
    """ "Welsh language" is "Welsh", but "Sign language" stays."""
    shorter = re.sub(r"(?<=[a-z]) language$", "", name)
    is_word = dictionary.is_known(shorter.lower()) and not dictionary.is_known(shorter)
    return name if is_word else shorter


def as_class(name: str) -> tuple[str, str]:
    """The noun and the determiner that follow "is": "an engineer", "lentils" or "music"."""
    if name.istitle() and " " not in name and name.endswith(("er", "ist")):
        name = name if dictionary.is_known(name) else name.lower()
    head = head_word(name).lower()
    is_quality = dictionary.is_known(head) and not dictionary.is_noun(head)
    is_quality |= (
        " " not in name and dictionary.has(head, dictionary.ADJECTIVE) and not is_class_noun(head)
    )
    is_bare = has_article(name) or is_quality or is_plural(head) or dictionary.is_mass(head)
    return name, BARE if is_bare else INDEFINITE


def article_head(name: str) -> str:
    """What tells whether a name takes "the": "university of" does, and "university" does not."""
    return f"{head_noun(name)} of" if " of " in name else head_noun(name)
