"""Adds rows to a user's table of phrases, and leaves all that it has as it was typed."""

from collections.abc import Sequence
from pathlib import Path

from corpora.files.source import Source
from corpora.tables.phrase_table import COLUMNS, ROW_SHAPE, columns_of, format_rows, phrases_in
from corpora.tables.table import delimiter_of, heading, read_rows
from tag.errors import KbtagError, Location


def with_more_rows(path: Path, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The file's text, followed by the rows in its own columns. `headings` begin with `COLUMNS`."""
    source, typed = Source.read(path), path.read_bytes().decode()
    if not rows:
        return typed
    lines, delimiter = list(source.lines), delimiter_of(source)
    places: list[int | None] = list(range(len(COLUMNS)))
    for number, cells in read_rows(source, ROW_SHAPE):
        if found := columns_of(cells):
            places, names = found[: len(COLUMNS)], list(map(heading, cells))
            for at, name in enumerate(COLUMNS):
                if places[at] is None and any(row[at] for row in rows):
                    places[at] = len(names)
                    names.append(name)
                    lines[number - 1] += delimiter + name
            places += (names.index(e) if e in names else None for e in headings[len(COLUMNS) :])
            break
    width = 1 + max(each for each in places if each is not None)
    placed = (dict(zip(places, row, strict=False)) for row in rows)
    added = format_rows(([row.get(at, "") for at in range(width)] for row in placed), delimiter)
    text = "\n".join(lines).removesuffix("\n") + "\n" + added
    _check_kept(source, text)
    mark = "\ufeff" * typed.startswith("\ufeff")
    return mark + (text.replace("\n", "\r\n") if "\r\n" in typed else text)


def _check_kept(source: Source, text: str) -> None:
    before = phrases_in(source)
    try:
        after = phrases_in(Source(source.path, text.split("\n")))
    except KbtagError:
        after = None
    if after is None or after[: len(before)] != before:
        message = "rows cannot be added to this table as it is laid out; write to another path"
        raise KbtagError(message, Location(source.path))
