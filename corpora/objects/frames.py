"""Data frames, known by their methods so that no package is needed."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

from corpora.files.source import Source
from corpora.jsonl.records import as_text
from corpora.scenario import Scenario, Unreadable
from corpora.tables.header import Column, Layout, corpus_header
from corpora.tables.inputs import read_grouped
from corpora.tables.wide import read_wide
from tag.errors import KbtagError, Location


def is_frame(value: object) -> bool:
    """Whether it is a data frame of pandas or Polars. Neither iterates over its rows."""
    return hasattr(value, "columns") and hasattr(value, "to_dict")


def rows_of(frame: Any) -> list[dict[str, object]]:
    columns = list(frame.columns)
    if not all(isinstance(each, str) for each in columns) or len(set(columns)) < len(columns):
        raise KbtagError(
            "give each column of the data frame a name of its own, such as subject, predicate and "
            "object, or name and then the attributes"
        )
    if hasattr(frame, "to_dicts"):
        rows = frame.to_dicts()
    else:
        rows = _with_index(_widened(frame)).to_dict("records")
    if not rows:
        raise KbtagError("the data frame has no rows; add one")
    return list(rows)


def _widened(frame: Any) -> Any:
    """The frame with its 32-bit floats widened by their digits, so 0.1 is not 0.10000000149."""
    kinds = getattr(frame, "dtypes", {})
    narrow = [name for name, kind in kinds.items() if str(kind).lower() == "float32"]
    for kind in ("float32", str, float) if narrow else ():
        frame = frame.astype(dict.fromkeys(narrow, kind))
    return frame


def _with_index(frame: Any) -> Any:
    """The frame with its index as a column, if that does more than count the rows."""
    index = getattr(frame, "index", ())
    if names := [name for name in getattr(index, "names", ()) if name is not None]:
        return frame.reset_index([name for name in names if name not in frame.columns])
    is_labelled = any(isinstance(label, str) for label in index)
    if is_labelled and "name" not in [column.lower() for column in frame.columns]:
        return frame.rename_axis("name").reset_index()
    return frame


def read_table(
    rows: Sequence[Mapping[str, object]], path: str, name: str, with_texts: bool
) -> list[Scenario | Unreadable]:
    """The rows as the table that they would be saved as, whose first line is its header."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    lines = [_line(columns, columns, Location(path, 1))]
    header = corpus_header(Source(path, tuple(lines)))
    is_triples = header is not None and header.layout is Layout.TRIPLES
    objects = [columns[at] for at in header.columns[Column.OBJECT]] if header and is_triples else []
    for number, row in enumerate(rows, 2):
        is_silent = any(row.get(column) is None for column in objects)
        cells = [row.get(column) for column in columns]
        lines.append("" if is_silent else _line(cells, columns, Location(path, number)))
    source = Source(path, tuple(lines))
    read = read_grouped(source, header, name, with_texts) if header else None
    if not (entries := list(read or read_wide(source, name, with_texts))):
        raise KbtagError("no row has a value, so there is nothing to say", Location(path))
    return entries


def _line(cells: Sequence[object], columns: Sequence[str], location: Location) -> str:
    written = (json.dumps(cell) if isinstance(cell, bool) else cell for cell in cells)
    line = io.StringIO()
    csv.writer(line, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="").writerow(
        "" if cell is None else as_text(cell, f'"{column}"', location)
        for cell, column in zip(written, columns, strict=True)
    )
    return line.getvalue()
