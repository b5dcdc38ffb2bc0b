"""What marks a missing value in a column."""

import re
from collections.abc import Collection
from functools import partial

from grammars.english.lists import word_set
from grammars.english.relations.names import RelationName
from grammars.english.relations.nouns import counted
from grammars.english.relations.word_classes import TIME_NOUNS
from grammars.english.sorts import Sort
from grammars.english.values import names_time

_listed = partial(word_set, "placeholders")
_ALWAYS, _AS_SPELT = _listed("missing"), _listed("missing_as_spelt")
_NA, _NO_TIME, _SENTINELS = _listed("not_available"), _listed("no_time"), _listed("sentinels")
ABSENT = _listed("absent")
_SHORT_CODE = re.compile(r"[A-Z]{1,3}\d?")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d\b")
_Labels = frozenset[str]
_FEWEST_NUMBERS = 3


def is_placeholder(label: str) -> bool:
    """Whether it is no value in any column."""
    return not label or label in _AS_SPELT or label.lower() in _ALWAYS


def may_be_placeholder(label: str) -> bool:
    return label in _NA or is_placeholder(label)


def own_markers(name: RelationName, labels: Collection[str]) -> tuple[_Labels, _Labels]:
    """What else marks a gap in a column with these labels, and which labels are in doubt."""
    values = [each for each in labels if each not in _NA]
    is_code, is_sure = _is_na_a_code(name, values)
    markers, doubtful = set() if is_code else {*_NA}, set() if is_sure else {*_NA}
    if names_time(name):
        has_years = name.head in TIME_NOUNS or any(map(_YEAR.match, values))
        markers |= {each for each in _NO_TIME if has_years or each[0].isalpha()}
    negative = [each for each in values if each[0] == "-" and each[1:2].isdigit()]
    if len(negative) == 1 and sum(each[0].isdigit() for each in values) >= _FEWEST_NUMBERS:
        number = negative[0].removesuffix(".0")
        if name.head == "age" or counted(name.words, Sort.NUMBER):
            markers.update(negative * (number in _SENTINELS or number == "-1"))
        elif number in _SENTINELS and len(number) > len("-99"):
            markers.update(negative)
            doubtful.update(negative)
    return frozenset(markers), frozenset(doubtful)


def _is_na_a_code(name: RelationName, others: Collection[str]) -> tuple[bool, bool]:
    """And whether that is sure. Among the codes of things such as grades, it may be either."""
    is_coded = not name.lemmas.isdisjoint(_listed("coded_nouns"))
    if not others:
        return is_coded, not is_coded or name.head == "code"
    has_codes = all(map(_SHORT_CODE.fullmatch, others)) and any(len(each) == 2 for each in others)
    return has_codes and (is_coded or len(others) > 2), is_coded or not has_codes
