"""Finds a corpus table's header, which tells its layout and what each column holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from corpora.files.source import Source
from corpora.tables.table import DELIMITERS, TableRow, heading, read_records

MOST_TITLE_ROWS = 20


class Layout(Enum):
    """What a table's row holds: a meaning representation, a triple, or a thing's attributes."""

    MEANINGS = auto()
    TRIPLES = auto()
    WIDE = auto()


class Column(Enum):
    """What a column holds. The value matches its headings."""

    MEANING = "mrs?|meaning ?representations?"
    SUBJECT = "subjects?|subj?|head( entity)?|s|h"
    PREDICATE = "predicates?|pred|relations?|rel|property|prop|attribute|p|r"
    OBJECT = "objects?|obj|tail( entity)?|value|o|t"
    TEXT = r"(ref|(human )?reference|text|sentence|target|utterance)s?( ?\d+)?"
    ID = "(gem )?id|eid"
    CATEGORY = "category"


TRIPLE = (Column.SUBJECT, Column.PREDICATE, Column.OBJECT)


@dataclass(frozen=True, slots=True)
class Header:
    """A table's header row, with the layout, delimiter and columns that it shows."""

    layout: Layout
    record: TableRow
    delimiter: str
    columns: Mapping[Column, list[int]]

    def cells(self, row: TableRow, column: Column) -> list[str]:
        return [row.cells[at] for at in self.columns.get(column, ()) if at < len(row.cells)]

    def cell(self, row: TableRow, column: Column) -> str:
        return next(iter(self.cells(row, column)), "")


def columns_of(record: TableRow) -> dict[Column, list[int]]:
    columns: dict[Column, list[int]] = {}
    for at, name in enumerate(map(heading, record.cells)):
        for column in Column:
            if re.fullmatch(column.value, name):
                columns.setdefault(column, []).append(at)
    return columns


def corpus_header(source: Source) -> Header | None:
    """The header of meaning representations or of triples. A title may stand above it."""
    # The header shows the delimiter better than the rows, whose cells are full of commas.
    found = [header for each in DELIMITERS for header in islice(_headers(source, each), 1)]
    return min(found, key=lambda each: (each.record.line, -len(each.record.cells)), default=None)


def _headers(source: Source, delimiter: str) -> Iterator[Header]:
    for number, record in enumerate(islice(read_records(source, delimiter), MOST_TITLE_ROWS)):
        columns = columns_of(record)
        # Further down, a lone "Mr" is more likely somebody's title in a wide table.
        if Column.MEANING in columns and not (number and _is_form_of_address(record, columns)):
            yield Header(Layout.MEANINGS, record, delimiter, columns)
        elif all(column in columns for column in TRIPLE):
            yield Header(Layout.TRIPLES, record, delimiter, columns)


def _is_form_of_address(record: TableRow, columns: Mapping[Column, list[int]]) -> bool:
    return Column.TEXT not in columns and sum(map(bool, record.cells)) > 1
