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
_FEWEST_NUMBERS = 3


def is_placeholder(label: str) -> bool:
    """Whether it is no value in any column."""
    return not label or label in _AS_SPELT or label.lower() in _ALWAYS


def may_be_placeholder(label: str) -> bool:
    return label in _NA or is_placeholder(label)


def own_markers(name: RelationName, labels: Collection[str]) -> tuple[frozenset[str], bool]:
    """What else marks a gap in a column with these labels, and whether that is a guess."""
    markers, is_guess = set[str](), False
    values = [each for each in labels if each not in _NA]
    is_coded = not name.lemmas.isdisjoint(_listed("coded_nouns"))
    if values:
        # Among codes of other things, such as grades, it may be either.
        has_codes = all(map(_SHORT_CODE.fullmatch, values)) and any(len(e) == 2 for e in values)
        is_guess, is_coded = has_codes and not is_coded, has_codes and (is_coded or len(values) > 2)
    else:
        is_guess = is_coded
    markers.update(() if is_coded else _NA)
    if names_time(name):
        markers |= _NO_TIME if name.head in TIME_NOUNS else {e for e in _NO_TIME if e[0].isalpha()}
    negative = {each for each in values if each[0] == "-" and each[1:2].isdigit()}
    if len(negative) == 1 and sum(each[0].isdigit() for each in values) >= _FEWEST_NUMBERS:
        number = negative.pop()
        cannot_be = name.head == "age" or counted(name.words, Sort.NUMBER)
        is_long = len(bare := number.removesuffix(".0")) > len("-99")
        if (bare in _SENTINELS and is_long) or (cannot_be and bare in (*_SENTINELS, "-1")):
            return frozenset((*markers, number)), not cannot_be
    return frozenset(markers), is_guess and not _NA.isdisjoint(labels)
