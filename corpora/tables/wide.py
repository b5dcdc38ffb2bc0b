"""A wide table: a row for each thing, and a column for each attribute."""

import logging
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from corpora.files.source import Source
from corpora.formats import FORMATS_CURE
from corpora.notation.terms import named_scenario
from corpora.scenario import NO_VALUE, Scenario, Triple, Unreadable
from corpora.tables.header import MOST_TITLE_ROWS, TRIPLE, Column, Header, Layout, columns_of
from corpora.tables.inputs import body, references
from corpora.tables.table import TableRow, heading, likely_delimiter, read_records
from tag.errors import KbtagError, Location

_NAME_HEADINGS = ("name", "entity", "subject")  # in order of preference
# "Target" and "reference" are as likely to be attributes here.
_TEXT_HEADING = re.compile(r"(ref|text|sentence)s?( ?\d+)?")
_INDEX_HEADING = re.compile(r"|index|unnamed 0")
_MEANING = re.compile(r"(\w+\()?[\w ]+\[.*\]\)?")
# What R, data frames, databases and spreadsheets write for an empty cell.
_MISSING = frozenset({"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", "-"})
_SAMPLED = 1_000  # rows that tell what the columns hold
_log = logging.getLogger("kbtag")


def read_wide(source: Source, file_name: str, with_texts: bool) -> Iterator[Scenario | Unreadable]:
    header = _header(source)
    names = list(map(heading, header.record.cells))
    taken = {at for places in header.columns.values() for at in places}
    columns = [at for at in range(len(names)) if at not in taken]
    if len(columns) > 1 and _INDEX_HEADING.fullmatch(names[0]) and _name_column(names) is not None:
        columns = [at for at in columns if at]
    rest = body(source, header)
    rows = list(islice(rest, _SAMPLED))
    _check_is_header(source, header.record, rows)
    if not columns:
        raise source.error(f"no column holds an attribute; {FORMATS_CURE}", header.record.line)
    subject = _name_column(names)
    if subject is None:
        subject = next((at for at in columns if not _counts_rows(at, names, rows)), columns[0])
        columns = columns[columns.index(subject) :]
        _log.warning(
            '%s: no column is headed "name", so each row is read as facts about its %r',
            Location(source.path, header.record.line),
            header.record.cells[subject] or "first cell",
        )
    attributes = [at for at in columns if at != subject]
    for row in _without_total(chain(rows, rest), subject, source):
        name = header.cell(row, Column.ID) or f"{file_name}#{row.line}"
        try:
            triples = _triples(source, header, row, subject, attributes)
            texts = references(source, header, row) if with_texts else ()
            yield named_scenario(name, triples, Location(source.path, row.line), texts)
        except KbtagError as error:
            yield Unreadable(name, error)


def has_name_column(source: Source) -> bool:
    try:
        return "name" in map(heading, _header(source).record.cells)
    except KbtagError:
        return False


def _header(source: Source) -> Header:
    delimiter = likely_delimiter(source)
    top = list(islice(read_records(source, delimiter), MOST_TITLE_ROWS))
    rows = [row for row in top if sum(map(bool, row.cells)) > 1]
    if not rows:
        raise source.error(f"this is no table of two or more columns; {FORMATS_CURE}")
    named = (row for row in rows if _name_column(list(map(heading, row.cells))) is not None)
    record = next(named, rows[0])
    found = columns_of(record)
    texts = [at for at, cell in enumerate(record.cells) if _TEXT_HEADING.fullmatch(heading(cell))]
    columns = {Column.ID: found.get(Column.ID, []), Column.TEXT: texts}
    return Header(Layout.WIDE, record, delimiter, columns)


def _name_column(names: Sequence[str]) -> int | None:
    return next((names.index(each) for each in _NAME_HEADINGS if each in names), None)


def _without_total(rows: Iterator[TableRow], subject: int, source: Source) -> Iterator[TableRow]:
    yield from islice(rows, 1)
    last = next(rows, None)
    for row in rows:
        yield last or row
        last = row
    if last and _is_total(last, subject):
        place = Location(source.path, last.line)
        _log.warning("%s: the last row is left out as a total; if it is a thing, move it up", place)
    elif last:
        yield last


def _is_total(row: TableRow, subject: int) -> bool:
    name, others = row.cells[subject : subject + 1], row.cells[subject + 1 :]
    has_words = any(map(str.isalpha, "".join(others)))
    return not has_words and heading("".join(name)) in ("total", "totals", "grand total", "sum")


def _counts_rows(at: int, names: Sequence[str], rows: Sequence[TableRow]) -> bool:
    cells = (cell for row in rows for cell in row.cells[at : at + 1])
    return bool(_INDEX_HEADING.fullmatch(names[at])) and all(map(str.isdigit, cells))


def _check_is_header(source: Source, first: TableRow, rows: Sequence[TableRow]) -> None:
    """Refuses a table that was meant as another kind, since any would pass for a wide one."""
    found = columns_of(first)
    missing = [column.name.lower() for column in TRIPLE if column not in found]
    if len(missing) == 1 and (Column.PREDICATE in found or "object" in map(heading, first.cells)):
        message = f"this table of triples has no {missing[0]} column; head one {missing[0]!r}"
        raise source.error(message, first.line)
    if any(_MEANING.fullmatch(cell) and "," in cell for row in rows[:1] for cell in row.cells):
        message = 'no column is headed "mr"; put a header such as mr,ref above the rows'
        raise source.error(message, first.line)
    is_named = _name_column(list(map(heading, first.cells))) is not None
    recurs = (a and a == b for row in rows for a, b in zip(first.cells, row.cells, strict=False))
    # Three columns may be triples, which would be misread without a sign.
    may_be_triples = len(first.cells) == len(TRIPLE)
    if not is_named and (may_be_triples or any(recurs)):
        message = (
            "this row may be data; head the columns subject, predicate and object for triples, "
            'or head the column of names "name" for a table of attributes'
        )
        raise source.error(message, first.line)


def _triples(
    source: Source, header: Header, row: TableRow, subject: int, attributes: Sequence[int]
) -> list[Triple]:
    if row.error:
        raise row.error
    cells = dict(enumerate(row.cells))
    if not (name := cells.get(subject)):
        message = "this row has no name; fill it in, or remove the row (a unit goes in its heading)"
        raise source.error(message, row.line)
    filled = [at for at in attributes if cells.get(at, "") not in _MISSING]
    if unnamed := [at for at in filled if not header.record.cells[at]]:
        raise source.error(f"column {unnamed[0] + 1} has no heading; give it one", row.line)
    triples = [Triple(name, header.record.cells[at], cells[at]) for at in filled]
    return triples or [Triple(name, "name", NO_VALUE)]
