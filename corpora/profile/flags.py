"""Whether a column's 0 and 1, or Y and N, are truth values."""

import re
from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache

from grammars.english import dictionary, kinds, phrasebook
from grammars.english.clauses import MODALS
from grammars.english.entities import gives_sex
from grammars.english.lists import word_table
from grammars.english.relations.names import FLAG_MARK, MEASURE_NOUNS, relation_name
from grammars.english.relations.nouns import counted
from grammars.english.relations.word_classes import (
    LINKS,
    STATIVE_PARTICIPLES,
    TIME_NOUNS,
    is_adjective,
    is_participle,
    listed,
)
from grammars.english.sorts import Sort
from grammars.english.words import AUXILIARIES, PREPOSITIONS

_FLAGS = {mark: truth == "true" for mark, truth in word_table("placeholders", "flags").items()}
_PAIRS = ({"0", "1"}, {"y", "n"}, {"t", "f"})
_ANSWERS = {"yes", "no", "true", "false"}
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")


class _Name(IntEnum):
    """How much a relation's name alone speaks for a truth value."""

    CODE = 0  # grade, sex
    NUMBER = 1  # children, weight, and any word that is no English
    OPEN = 2  # garden
    LIKELY = 3  # smoker, delivered
    SURE = 4  # is_active, married


def truth_of(label: str) -> bool | None:
    """What the label means in a column of flags."""
    return _FLAGS.get(_mark(label))


def holds_flags(relation: str, labels: Collection[str]) -> tuple[bool, bool]:
    """Whether those of the labels that may be flags are, and whether that is a guess."""
    given = set(map(_mark, labels)) - _ANSWERS
    if not (marks := given & _FLAGS.keys()):
        return False, False
    name, others = _name(relation), given - marks
    if any(map(_NUMBER.fullmatch, others)) or not any(
        marks <= e or len(marks) == 1 for e in _PAIRS
    ):
        return False, False
    is_pair, has_digits = marks in _PAIRS and not others, not marks.isdisjoint(_PAIRS[0])
    if name >= _Name.LIKELY:
        return True, name is _Name.LIKELY and has_digits and not is_pair
    if has_digits:
        return (is_open := is_pair and name is _Name.OPEN), is_open
    is_ticked = not others and name is _Name.OPEN and all(map(_FLAGS.get, marks))
    return (is_pair and name > _Name.CODE) or is_ticked, is_ticked


def _mark(label: str) -> str:
    return label.lower().removesuffix(".0")


@lru_cache(maxsize=4096)
def _name(relation: str) -> _Name:
    name = relation_name(relation)
    first, last, head = name.words[0], name.words[-1], name.head
    rows = phrasebook.phrases_for(relation)
    is_asked = (first in AUXILIARIES or first in MODALS) and last not in LINKS
    if (is_asked and name.words[1:] and "number" not in name.words) or last == "flag":
        return _Name.SURE
    is_marked = relation.endswith("?") or FLAG_MARK.search(relation)
    if is_marked or any(each.object.sorts == {Sort.TRUTH} for each in rows):
        return _Name.SURE
    if head in listed("code_nouns") or gives_sex(relation) or kinds.gives_class(relation):
        return _Name.CODE
    is_figure = any({"number", "amount"} & each.object.words for each in rows)
    is_figure |= bool(name.unit) or head in MEASURE_NOUNS | TIME_NOUNS | listed("count_words")
    if is_figure or counted(name.words, Sort.NUMBER) or last in LINKS:
        return _Name.NUMBER
    if last in STATIVE_PARTICIPLES or last in listed("deeds"):
        return _Name.LIKELY if name.words[1:] else _Name.SURE
    is_quality = is_adjective(last) and (dictionary.is_count(last) or not dictionary.is_noun(last))
    is_person = kinds.kind_of_noun(last) is kinds.EntityKind.PERSON
    if is_quality or is_person or is_participle(last) or first in PREPOSITIONS:
        return _Name.LIKELY
    return _Name.OPEN if dictionary.is_known(last) else _Name.NUMBER
