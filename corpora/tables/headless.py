"""Tells a header from a first row of data, where its words are none that kbtag knows."""

import re
from collections.abc import Sequence

from corpora.profile.spellings import is_number
from corpora.tables.rows import InputTable
from corpora.tables.table import TableRow
from grammars.english import dictionary
from grammars.english.phrasebook import phrases_for
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import is_adjective

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_IDENTIFIER = re.compile(r"P\d+|<?(?:\w+:|/|_)\S+|[a-z]+(?:[A-Z_][a-z]*)+|[A-Z]+(?:_[A-Z]+)+")


def holds_triples(table: InputTable) -> bool:
    """Whether the first of its rows of three cells is a triple, as the others are."""
    if not all(table.headings[:3]) or TableRow(0, table.headings).width != 3:
        return False
    predicates = {table.headings[1], *table.values(1)}
    if not _mostly([_may_be_predicate(each) for each in predicates], 0.9):
        return False
    subject, predicate, *_ = table.headings
    # A header's cells are alike, where a triple has a name and then a predicate.
    is_uneven = subject[0].isupper() and predicate[0].islower() and not subject.isupper()
    is_verbal = _mostly([_is_plainly_predicate(each) for each in predicates], 0.51)
    return is_verbal or is_uneven or _recurs(table)


def may_be_data(table: InputTable) -> bool:
    """Whether its first row is as likely to be data as a header."""
    figures = [e for e in table.headings if is_number(e) and not _YEAR.fullmatch(e)]
    if figures or _recurs(table):
        return True
    predicates = table.values(1) if len(table.headings) == 3 else []
    is_named = all(map(_is_english, table.headings[:2])) and not all(map(phrases_for, predicates))
    return bool(predicates) and all(map(_may_be_predicate, predicates)) and not is_named


def _recurs(table: InputTable) -> bool:
    return any(each and each in table.values(at) for at, each in enumerate(table.headings))


def _mostly(verdicts: Sequence[bool], share: float) -> bool:
    return sum(verdicts) >= share * len(verdicts)


def _is_english(cell: str) -> bool:
    return len(cell) > 1 and all(dictionary.is_known(e.lower()) for e in relation_name(cell).words)


def _is_plainly_predicate(cell: str) -> bool:
    is_verbal = reading_of(cell).shape is not Shape.NOUN and _is_english(cell)
    return bool(_IDENTIFIER.fullmatch(cell)) or is_verbal


def _may_be_predicate(cell: str) -> bool:
    is_noun = cell.islower() and not is_adjective(cell) and not any(map(str.isdigit, cell))
    return _is_plainly_predicate(cell) or is_noun
