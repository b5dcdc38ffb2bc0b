"""The rows under a header, gathered into inputs."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from corpora.files.source import Source
from corpora.files.spool import Groups
from corpora.notation.meaning import meaning_scenario
from corpora.notation.terms import named_scenario
from corpora.scenario import Reference, Scenario, Triple, Unreadable
from corpora.tables.header import TRIPLE, Column, Header, Layout
from corpora.tables.table import TableRow, heading, read_records
from tag.errors import KbtagError, Location

_PRINTED_LIST = re.compile(r"""\[ ?(["'].*["'] ?)?\]""")
_ATTRIBUTE = re.compile(r"[\w ]++\[[^\[\]]*+\]\)?")


def body(source: Source, header: Header) -> Iterator[TableRow]:
    """Each row under the header. The header itself comes again where files were joined."""
    names = list(map(heading, header.record.cells))
    width = max(at for at, cell in enumerate(header.record.cells, 1) if cell)
    for row in read_records(source, header.delimiter, header.record.line):
        if row.error:
            yield row
        elif any(row.cells[width:]):
            message = (
                "this row has more cells than the header; "
                "put quotes around a cell that holds the delimiter, or name the column"
            )
            yield row._replace(error=source.error(message, row.line))
        elif any(row.cells) and not _repeats(row, names):
            yield row


def _repeats(row: TableRow, names: Sequence[str]) -> bool:
    return len(row.cells) == len(names) and all(
        heading(cell) == name for cell, name in zip(row.cells, names, strict=True)
    )


def references(source: Source, header: Header, row: TableRow) -> Iterator[Reference]:
    for text in filter(None, header.cells(row, Column.TEXT)):
        if _PRINTED_LIST.fullmatch(text):
            message = "this text is a list; give each text a row, or save the data as JSON Lines"
            raise source.error(message, row.line)
        yield Reference(text, Location(source.path, row.line))


def read_grouped(
    source: Source, header: Header, file_name: str, with_texts: bool
) -> Iterator[Scenario | Unreadable]:
    """The entries of a table of meanings or of triples, where an input may take several rows."""
    is_meanings = header.layout is Layout.MEANINGS
    for column in (Column.MEANING,) if is_meanings else TRIPLE:
        if len(places := header.columns[column]) > 1:
            first, second = (header.record.cells[at] for at in places[:2])
            message = f"the columns {first!r} and {second!r} mean the same; rename or remove one"
            raise source.error(message, header.record.line)
    table = body(source, header)
    if not is_meanings:
        table = _with_keys(source, header, table)
    for rows in _groups(source, header, table):
        name = header.cell(rows[0], Column.ID) or f"{file_name}#{rows[0].line}"
        try:
            yield _scenario(name, source, header, rows, with_texts)
        except KbtagError as error:
            yield Unreadable(name, error)


def _groups(source: Source, header: Header, table: Iterable[TableRow]) -> Iterator[list[TableRow]]:
    keyed = ((_key(header, row) or row.line, row) for row in table)
    if not source.is_spooled:
        groups: dict[Hashable, list[TableRow]] = {}
        for key, row in keyed:
            groups.setdefault(key, []).append(row)
        yield from groups.values()
        return
    stored = ((key, (row.line, row.cells, row.error and row.error.message)) for key, row in keyed)
    for rows in Groups(stored):
        yield [
            TableRow(at, cells, source.error(why, at) if why else None) for at, cells, why in rows
        ]


def _with_keys(source: Source, header: Header, rows: Iterable[TableRow]) -> Iterator[TableRow]:
    """The rows, refused if only some have an id or a text: the rest could be of any input."""
    first: dict[tuple[Column, bool], int] = {}
    for row in rows:
        for column in () if row.error else (Column.ID, Column.TEXT):
            first.setdefault((column, any(header.cells(row, column))), row.line)
        yield row
    key = Column.ID if (Column.ID, True) in first else Column.TEXT
    if (key, True) in first and (key, False) in first:
        message = (
            f"this row has no {key.name.lower()}, so its input is unknown; "
            "give every row the id of its input"
        )
        raise source.error(message, first[key, False])


def _key(header: Header, row: TableRow) -> Hashable:
    """What the rows of one input share."""
    if header.layout is Layout.MEANINGS:
        return header.cell(row, Column.MEANING)
    if name := header.cell(row, Column.ID):
        return name
    if any(texts := header.cells(row, Column.TEXT)):
        return tuple(texts)
    return header.cell(row, Column.SUBJECT)


def _scenario(
    name: str, source: Source, header: Header, rows: Sequence[TableRow], with_texts: bool
) -> Scenario:
    if error := next((row.error for row in rows if row.error), None):
        raise error
    location = Location(source.path, rows[0].line)
    texts = [each for row in rows for each in references(source, header, row)] if with_texts else []
    category = next(filter(None, (header.cell(row, Column.CATEGORY) for row in rows)), "")
    if header.layout is Layout.MEANINGS:
        for row in rows:
            if any(map(_ATTRIBUTE.fullmatch, header.cells(row, Column.TEXT))):
                message = "a comma divides this meaning representation; put it in double quotes"
                raise source.error(message, row.line)
        meaning = header.cell(rows[0], Column.MEANING)
        return meaning_scenario(name, meaning, location, texts, category)
    # A text stands beside each of its triples, and is one reference for all that.
    distinct: dict[str, Reference] = {}
    for each in texts:
        distinct.setdefault(each.text, each)
    triples = [_triple(source, header, row) for row in rows]
    return named_scenario(name, triples, location, distinct.values(), category)


def _triple(source: Source, header: Header, row: TableRow) -> Triple:
    for column in TRIPLE:
        if not header.cell(row, column):
            raise source.error(f"this row has no {column.name.lower()}; fill it in", row.line)
    return Triple(*(header.cell(row, column) for column in TRIPLE))
