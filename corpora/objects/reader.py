"""Tells what a program's objects are, and reads them as a file of that shape would be read."""

import reprlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from corpora.checks.left_out import with_warning
from corpora.checks.repeats import warn_of_repeats
from corpora.checks.size_check import within_limits
from corpora.choice import Choice
from corpora.files.identifiers import with_unique_ids
from corpora.files.source import Source
from corpora.formats import Detail
from corpora.jsonl.flat import is_row
from corpora.jsonl.layout import ARRAY_KEYS
from corpora.jsonl.shapes import SHAPES, Record, has_facts, scenarios_of
from corpora.jsonl.triples import is_barred, parts_of
from corpora.objects.frames import is_frame, rows_of, textual_columns
from corpora.objects.values import as_json, as_row
from corpora.scenario import Scenario, Unreadable
from corpora.tables.entries import entries_of
from corpora.tables.rows import table_of_records
from tag.errors import KbtagError, Location

_NAME, _PATH, _TABLE_PATH = "input", "<input>", "<table>"
_CURE = (
    'give a path, a list of triples such as [("Tarn Mill", "river", "Wend")], a list of such '
    'lists, dicts such as {"triples": [...], "texts": [...]}, or a data frame'
)


def read_objects(
    items: Sequence[object], detail: Detail, start: int = 1, choice: Choice | None = None
) -> list[Scenario | Unreadable]:
    """An entry for each item, or one for all if they are triples.

    A location's line is its item's number.
    """
    if len(items) == 1 and is_frame(items[0]):
        entries = _read_frame(items[0], detail, choice)
    else:
        rows = [row for item in items for row in _unpacked(item)]
        entries = _read_items(rows, detail, start, choice)
    unique = with_warning(with_unique_ids((Path(_PATH), entry) for entry in entries))
    found = [(path, within_limits(entry)) for path, entry in unique]
    warn_of_repeats(found)
    return [entry for _, entry in found]


def _unpacked(item: object) -> Sequence[object]:
    """The item's records: itself, or those under a key, as `json.load` may give them."""
    if is_frame(item):
        raise KbtagError("give one data frame at a time, or join them into one")
    if isinstance(item, Mapping) and "triples" not in item:
        for key in ARRAY_KEYS:
            if isinstance(rows := item.get(key), list) and rows and isinstance(rows[0], Mapping):
                return rows
    return [as_row(item)]


def _read_frame(
    frame: object, detail: Detail, choice: Choice | None
) -> list[Scenario | Unreadable]:
    rows = rows_of(frame)
    values = [as_json(row, Location(_PATH, at)) for at, row in enumerate(rows, 1)]
    records = [each for each in values if isinstance(each, dict)]
    is_nested = any(isinstance(cell, list | dict) for row in records for cell in row.values())
    if any(has_facts(row) and (is_nested or not parts_of(row)) for row in records):
        return _read_items(records, detail, 1, choice)
    return _read_flat(rows, detail, choice, textual_columns(frame))


def _read_flat(
    rows: Sequence[Mapping[str, object]],
    detail: Detail,
    choice: Choice | None,
    textual: Sequence[str] = (),
) -> list[Scenario | Unreadable]:
    """The entries of a table's rows. Keys keep their case, since they may be relations."""
    records = (
        (at, at, {str(key): as_json(each, Location(_TABLE_PATH, at)) for key, each in row.items()})
        for at, row in enumerate(rows, 2)
    )
    table = table_of_records(records, Source(_TABLE_PATH, ()))
    table.textual = textual
    return list(entries_of(table, _NAME, detail is not Detail.FACTS, choice))


def _read_items(
    items: Sequence[object], detail: Detail, start: int, choice: Choice | None
) -> list[Scenario | Unreadable]:
    values = [as_json(item, Location(_PATH, at)) for at, item in enumerate(items, start)]
    if all(isinstance(each, dict) and (is_row(each) or [*each] == ["name"]) for each in values):
        return _read_flat([item for item in items if isinstance(item, Mapping)], detail, choice)
    if all(map(_is_flat, values)):
        values = [values]
    records = [
        Record(f"{_NAME}#{at}", _fields(value, Location(_PATH, at)), Location(_PATH, at))
        for at, value in enumerate(values, start)
    ]
    if not any(has_facts(each.fields) for each in records):
        keys = reprlib.repr(list(records[0].fields))
        raise KbtagError(f"no facts are under the keys {keys}; {SHAPES}", records[0].location)
    return scenarios_of(records, detail)


def _is_flat(value: object) -> bool:
    """Whether it was meant as one triple."""
    return (
        isinstance(value, list)
        and not any(isinstance(part, list | dict) for part in value[:2])
        and not all(map(is_barred, value))
    )


def _fields(value: object, location: Location) -> Mapping[str, object]:
    match value:
        case dict():
            return value
        case [[first, *_] as triples, texts] if _is_triple(first) and _are_texts(texts):
            return {"triples": triples, "texts": texts}
        case list() if not _is_flat(value):
            return {"triples": value}
        case list():
            message = "this is no list of triples, as the other items are; put each input in a list"
            raise KbtagError(message, location)
    raise KbtagError(f"cannot read {reprlib.repr(value)} as an input; {_CURE}", location)


def _is_triple(value: object) -> bool:
    return isinstance(value, list | dict) or is_barred(value)


def _are_texts(value: object) -> bool:
    return isinstance(value, str) or _is_flat(value) or value == []
