"""A table as its headings and the rows of data under them, whatever it was saved as."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from corpora.files.source import Source
from corpora.omissions import Omitted, Reason
from corpora.profile.placeholders import is_placeholder, may_be_placeholder
from corpora.tables.header import Header
from corpora.tables.table import TableRow, heading
from grammars.english.lists import word_set
from grammars.limits import MOST_KEYS, PROFILED_ROWS
from grammars.spelling import cell_text, checked_text
from tag.errors import KbtagError, Location

_NO_HEADING = re.compile(r"Unnamed: \d+")  # as pandas saves one
_SENTENCE = 6  # words


@dataclass
class InputTable:
    """A table whose rows are read once. `passed_over` grows as they are.

    One that `is_keyed` came as records, so that its header is certain. A schema has typed its
    `textual` columns as no numbers.
    """

    source: Source
    headings: list[str]
    line: int
    _rows: Iterator[TableRow]
    passed_over: Omitted = field(default_factory=Counter)
    is_keyed: bool = False
    textual: Sequence[str] = ()

    @cached_property
    def start(self) -> list[TableRow]:
        """The rows that are profiled."""
        return list(islice(self._rows, PROFILED_ROWS))

    @property
    def location(self) -> Location:
        return Location(self.source.path, self.line)

    def __iter__(self) -> Iterator[TableRow]:
        return chain(self.start, self._rows)

    def values(self, at: int) -> list[str]:
        """A column's first cells, without those that may be missing."""
        return [cell for row in self.start if not may_be_placeholder(cell := row.cell(at))]

    def error(self, message: str, row: TableRow | None = None) -> KbtagError:
        return self.source.error(message, row.line if row else self.line)


def table_under(header: Header, rows: Iterable[TableRow], source: Source) -> InputTable:
    """`rows` are all of the file's, from its top."""
    passed_over: Omitted = Counter()
    for row in header.above:
        passed_over[Reason.NOTE, f"line {row.line}"] += len(row.filled) > 1 and not row.is_comment
    headings = ["" if _NO_HEADING.fullmatch(each) else each for each in header.headings]
    body = _body(islice(rows, header.size, None), header.headings, source, passed_over)
    return InputTable(source, headings, header.line, body, passed_over)


def _body(
    rows: Iterable[TableRow], headings: Sequence[str], source: Source, passed_over: Omitted
) -> Iterator[TableRow]:
    """The header comes again where files were joined."""
    names, width = list(map(heading, headings)), TableRow(0, list(headings)).width
    for row in rows:
        if row.error:
            yield row
        elif row.is_comment or (width > 1 and _is_note(row)):
            is_bare = row.is_comment and len(row.cells) != len(headings)
            passed_over[Reason.NOTE, f"line {row.line}"] += not is_bare
        elif any(row.cells[len(headings) if width > 1 and row.width > width else width :]):
            message = (
                "this row has more cells than the header; "
                "put quotes around a cell that holds the delimiter, or name the column"
            )
            yield row._replace(error=source.error(message, row.line))
        elif row.filled and not _repeats(row, names):
            yield row


def _repeats(row: TableRow, names: Sequence[str]) -> bool:
    return len(row.cells) == len(names) and all(
        heading(cell) == name for cell, name in zip(row.cells, names, strict=True)
    )


def _is_note(row: TableRow) -> bool:
    """Whether it is such as "Source: county survey", a lone sentence, or a line of dashes."""
    first, *others = row.filled or [""]
    label, colon, _ = first.partition(":")
    if colon and not word_set("tables", "notes").isdisjoint(heading(label).split()[-1:]):
        return len(others) < 2 or row.is_prose
    if all(map(is_placeholder, row.cells)) and not row.cell(0):
        return True
    is_marked = first.startswith(("*", "\u2020", "\u00a9"))
    is_sentence = first.count(" ") + 1 >= _SENTENCE and first.split()[-1].islower()
    return not others and "[" not in first and (is_marked or is_sentence)


Record = tuple[int, int, Mapping[str, object] | KbtagError]


def table_of_records(records: Iterable[Record], source: Source) -> InputTable:
    """The table that some records, each with its line and its number, would be saved as."""
    headings: list[str] = []
    places: dict[str, int] = {}

    def row(line: int, number: int, record: Mapping[str, object] | KbtagError) -> TableRow:
        try:
            if isinstance(record, KbtagError):
                raise record
            cells = dict(_cells(record, "", Location(source.path, line)))
        except KbtagError as error:
            return TableRow(line, [], error, number=number)
        for key in (each for each in cells if each not in places):
            if len(places) == MOST_KEYS:
                message = (
                    f"the rows have over the limit of {MOST_KEYS:,} different keys; split them"
                )
                raise source.error(message, line)
            places[key] = len(headings)
            headings.append("" if _NO_HEADING.fullmatch(key) else key)
        return TableRow(line, [cells.get(each, "") for each in places], number=number)

    table = InputTable(source, headings, 1, (row(*each) for each in records), is_keyed=True)
    if not table.start:
        raise KbtagError("there is no row here; add one", Location(source.path))
    return table


def _cells(record: Mapping[str, object], above: str, place: Location) -> Iterator[tuple[str, str]]:
    """A nested object's keys join its own: `engine power`."""
    for key, value in record.items():
        name = f"{above} {checked_text(key, 'a key', place)}".strip()
        if isinstance(value, Mapping):
            yield from _cells(value, name.removesuffix(" name"), place)
        elif isinstance(value, list):
            members = [cell_text(each, f'"{name}"', place) for each in value]
            yield name, json.dumps(members, ensure_ascii=False) if members else ""
        else:
            yield above if above and key == "name" else name, cell_text(value, f'"{name}"', place)
