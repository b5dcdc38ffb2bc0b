"""JSON that is a table: flat rows, a data frame's columns, or the results of a SPARQL query."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from corpora.files.source import Source
from corpora.formats import CorpusFile
from corpora.jsonl.records import read_record
from corpora.jsonl.shapes import has_facts, is_meant_as_record
from corpora.scenario import Scenario, Unreadable
from corpora.tables.entries import entries_of
from corpora.tables.rows import Record, table_of_records
from corpora.tables.sparql import bindings_of
from tag.errors import KbtagError, Location

_CURE = 'write each row like {"name": "Tarn Mill", "river": "Wend"}'
# A record's number, its place, and its JSON or why that cannot be read.
Written = tuple[int, Location, str | KbtagError]


def is_row(record: Mapping[str, object]) -> bool:
    """Whether a record has only values, lists of values, and objects of those."""
    if is_meant_as_record(record) or has_facts(record):
        return False
    return len(record) > 1 and _is_flat(record)


def _is_flat(value: object) -> bool:
    if isinstance(value, list):
        return not any(isinstance(each, list | dict) for each in value)
    return not isinstance(value, Mapping) or all(map(_is_flat, value.values()))


def rows_entries(
    written: Iterable[Written], file: CorpusFile, name: str, with_texts: bool
) -> Iterator[Scenario | Unreadable]:
    return _entries((_row(*each) for each in written), file, name, with_texts, False)


def document_entries(
    text: str, file: CorpusFile, name: str, with_texts: bool
) -> Iterator[Scenario | Unreadable] | None:
    """The entries of a table that is one object; None if the text is anything else."""
    document = None
    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith("{"):
            document = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    results = bindings_of(document)
    if (rows := results or _by_columns(document)) is None:
        return None
    records = ((1, at, row) for at, row in enumerate(rows, 1))
    return _entries(records, file, name, with_texts, results is not None)


def _by_columns(document: object) -> Iterator[Mapping[str, object]] | None:
    """The rows of a data frame that was saved by its columns, or split."""
    match document:
        case {"columns": list() as names, "data": list() as rows} if all(
            isinstance(each, list) and len(each) == len(names) for each in rows
        ):
            return (dict(zip(map(str, names), each, strict=True)) for each in rows)
        case dict() if is_row(document):
            columns = {
                k: dict(enumerate(v)) if isinstance(v, list) else v for k, v in document.items()
            }
            keys = [list(each) if isinstance(each, dict) else [] for each in columns.values()]
            is_counted = all(str(each).isdigit() for each in keys[0])
            if keys[0] and is_counted and all(each == keys[0] for each in keys):
                return ({name: own[key] for name, own in columns.items()} for key in keys[0])
    return None


def _row(number: int, place: Location, text: str | KbtagError) -> Record:
    line = place.line or number
    try:
        if isinstance(text, KbtagError):
            raise text
        return line, number, read_record(text, place, _CURE, keeps_case=True)
    except KbtagError as error:
        return line, number, error


def _entries(
    records: Iterable[Record], file: CorpusFile, name: str, with_texts: bool, is_results: bool
) -> Iterator[Scenario | Unreadable]:
    try:
        table = table_of_records(records, Source(str(file.path), ()))
        yield from entries_of(table, name, with_texts, file.choice, is_results)
    except KbtagError as error:
        yield Unreadable(name, error)
