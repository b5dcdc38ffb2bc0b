"""A table's entries, by whichever layout it has."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from corpora.checks.size_check import far_too_many_facts
from corpora.choice import Choice
from corpora.omissions import listed
from corpora.profile.placeholders import may_be_placeholder
from corpora.scenario import Scenario, Unreadable
from corpora.tables.headless import holds_triples, may_be_data
from corpora.tables.inputs import GroupedRows
from corpora.tables.layout import TRIPLE, ColumnRole, Layout, Roles, name_column, roles_of
from corpora.tables.rows import InputTable
from corpora.tables.sparql import with_labels
from corpora.tables.table import TableRow, heading
from corpora.tables.wide import WideRows
from grammars.limits import MOST_READ_FACTS
from tag.errors import BrokenOffError, KbtagError, Location

_MEANING = re.compile(r"(\??\w+\()?[\w ]+\[.*\]\)?|\??\w+\(\w+=.*\)")
_log = logging.getLogger("kbtag")


def entries_of(
    table: InputTable, name: str, with_texts: bool, choice: Choice | None, is_results: bool = False
) -> Iterator[Scenario | Unreadable]:
    """Raises an error for a fault of the whole table. `name` begins the entries' ids."""
    table = with_labels(table, is_results)
    subject = choice.subject_among(table.headings, table.location) if choice is not None else None
    roles = roles_of(table.headings, subject)
    if roles.layout is Layout.WIDE and subject is None and name_column(table.headings) is None:
        if not table.is_keyed and holds_triples(table):
            table, roles = _as_triples(table)
        else:
            _check_is_wide(table, roles)
    elif roles.layout is Layout.WIDE and subject is None:
        _check_is_whole(table, roles)
    if not table.start:
        raise table.error("the table has a header and no rows; add one")
    if roles.layout is Layout.WIDE:
        if not (choice and choice.drops_predicates) and all(map(_is_too_wide, table.start)):
            place = Location(table.source.path, table.start[0].line)
            raise far_too_many_facts("a row", place)
        entries = WideRows(table, roles, subject, with_texts).entries(name)
    else:
        entries = GroupedRows(table, roles, with_texts).entries(name)
    return _with_passed_over(entries, table)


def _is_too_wide(row: TableRow) -> bool:
    if len(row.cells) <= MOST_READ_FACTS:
        return False
    return sum(not may_be_placeholder(each) for each in row.filled) > MOST_READ_FACTS


def _as_triples(table: InputTable) -> tuple[InputTable, Roles]:
    _log.warning("%s: there is no header, so each row is read as a triple", table.location)
    rows = chain([TableRow(table.line, table.headings)], table)
    table = replace(table, headings=[each.name.lower() for each in TRIPLE], _rows=rows)
    return table, roles_of(table.headings)


def _check_is_whole(table: InputTable, roles: Roles) -> None:
    """Refuses a table of triples with a misspelt heading, which would pass for a wide one."""
    names = list(map(heading, table.headings))
    missing = [role.name.lower() for role in TRIPLE if role not in roles.places]
    is_meant = ColumnRole.PREDICATE in roles.places or "object" in names
    if len(missing) == 1 and is_meant and "name" not in names and len(names) < 6:
        raise table.error(
            f"this table of triples has no {missing[0]} column; head one {missing[0]!r}, "
            "or give --subject COLUMN for a table of attributes"
        )


def _check_is_wide(table: InputTable, roles: Roles) -> None:
    _check_is_whole(table, roles)
    if any(
        _MEANING.fullmatch(e) and re.search("[,=]", e) for r in table.start[:1] for e in r.cells
    ):
        raise table.error('no column is headed "mr"; put a header such as mr,ref above the rows')
    if not table.is_keyed and may_be_data(table):
        raise table.error(
            "this row may be data; head the columns subject, predicate and object for triples, "
            'or head the column of names "name" for a table of attributes'
        )


def _with_passed_over(
    entries: Iterator[Scenario | Unreadable], table: InputTable
) -> Iterator[Scenario | Unreadable]:
    """The last readable entry lists the rows that were no data."""
    held: list[Scenario | Unreadable] = []
    try:
        for entry in entries:
            if isinstance(entry, Scenario) or not held:
                yield from held
                held.clear()
            held.append(entry)
    except Exception as error:
        yield from held
        if held and isinstance(error, KbtagError):  # the rows below are lost
            raise BrokenOffError.of(error) from None
        raise
    if held and isinstance(last := held[0], Scenario) and +table.passed_over:
        held[0] = replace(last, left_out=last.left_out + listed(+table.passed_over))
    yield from held
