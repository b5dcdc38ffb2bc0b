"""The bracketed suffix of a name, which tells namesakes apart: `Drift_(1984_film)`."""

import re
from functools import lru_cache

from grammars.english import dictionary
from grammars.english.articles import BARE, DEFINITE
from grammars.english.kinds import EntityKind, is_territory, kind_by_name, kind_of_class
from grammars.english.lists import word_set
from grammars.english.proper_nouns import takes_the
from grammars.english.relations.word_classes import is_adjective
from grammars.english.words import CLOSING_COMMA, head_position, name_words

SUFFIX = re.compile(r"(?<=\S) \(([^()]*)\)$")
_YEAR = re.compile(r"\d{4}")
_BORN = re.compile(r",? ?\b(born .*)")


def disambiguator(label: str, is_literal: bool) -> str:
    """The suffix, if it tells which thing is meant. "(II)" says more, as a literal's may."""
    found = SUFFIX.search(label)
    if not found or not found[1].strip():
        return ""
    class_ = _BORN.sub("", found[1])
    if is_literal:
        return found[1] if class_[-1:].islower() and _is_known_class(class_) else ""
    is_name = class_.istitle() and (" " in class_ or not is_adjective(class_.lower()))
    if is_name and not word_set("kinds", "titles").isdisjoint(re.findall(r"\w+", label.lower())):
        return ""  # the own name of "Mrs Hale (Ida)"
    is_telling = may_go(found[1]) or _is_count_noun(class_) or _YEAR.fullmatch(class_) or is_name
    return found[1] if is_telling else ""


@lru_cache(maxsize=4096)
def may_go(suffix: str) -> bool:
    """Whether it only names a class or a place, and so need not be said."""
    class_ = _BORN.sub("", suffix)
    return not class_ or _is_known_class(class_) or _is_place(class_)


def with_suffix_in_words(name: str, suffix: str, kind: EntityKind | None) -> tuple[str, str]:
    """The words and their determiner: "the 1984 film Drift", "Solm in Ohio".

    Another name stays in brackets unless it is a place's, since no word is sure to link the two.
    """
    class_, born = _BORN.sub("", suffix), _BORN.search(suffix)
    if born:
        name = f"{name}, {born[1]} {CLOSING_COMMA}"
    if not class_:
        return name, BARE
    if _head(class_).islower() or class_.isdigit():
        return f"{class_} {name}", DEFINITE
    if EntityKind.PLACE not in (kind, kind_by_name(class_)):
        return f"{name} ({class_})", BARE
    return f"{name} in {'the ' * takes_the(class_, None)}{class_}", BARE


def _head(words: str) -> str:
    parts = tuple(words.split())
    return name_words(parts[head_position(parts)])[-1]


def _is_known_class(words: str) -> bool:
    head = _head(words)
    return bool(kind_of_class(head)) or head.lower() in word_set("values", "disambiguators")


def _is_count_noun(words: str) -> bool:
    head = _head(words)
    return head.islower() and dictionary.is_count(head) and not is_adjective(head)


def _is_place(words: str) -> bool:
    first = words.split()[0]
    is_ordinary = dictionary.is_known(first.lower()) or len(first) < 4
    return (
        is_territory(words)
        or words in word_set("proper_nouns", "definite_names")
        or (words.istitle() and not is_ordinary)
    )
