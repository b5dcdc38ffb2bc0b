"""A user's phrases: a table with a relation and one way to say it in each row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import Literal

from corpora.files.source import Source
from corpora.tables.table import heading, read_rows
from grammars.english.relation_phrases import RelationPhrase, is_joint, make_phrase
from grammars.spelling import plain
from tag.errors import KbtagError

COLUMNS = ("relation", "phrase", "subject", "object")
_ROW_SHAPE = "a row is a relation, a tab, and a phrase such as {subject} is near {object}"
_HEADINGS = (
    r"(relation|predicate|property)s?( name)?",
    r"(phrase|wording|template|pattern|text|sentence)s?",
    r"subject( kind| type)?",
    r"object( kind| type)?",
)


def read_phrases(path: Path) -> tuple[RelationPhrase, ...]:
    """The table's phrases. Under a header the columns may be in any order, among others."""
    source = Source.read(path)
    rows = [(line, list(map(plain, cells))) for line, cells in read_rows(source, _ROW_SHAPE)]
    start = next((at for at, (_, cells) in enumerate(rows) if _columns(cells)), None)
    if start is not None and any("{" in cell for _, cells in rows[:start] for cell in cells):
        raise source.error("the header stands below a row; move it to the top", rows[start][0], 1)
    columns = _columns(rows[start][1]) if start is not None else None
    phrases: list[RelationPhrase] = []
    for line, cells in rows[0 if start is None else start + 1 :]:
        if _columns(cells) or not any(cells):
            continue
        try:
            phrases += _phrases(cells, columns)
        except KbtagError as error:
            raise source.error(error.message, line, 1) from None
    return tuple(phrases)


def _columns(cells: Sequence[str]) -> list[int | None] | None:
    """Where each of `COLUMNS` is, if this row is a header."""
    names = [heading(cell) if "{" not in cell else "" for cell in cells]
    found = [
        next((at for at, name in enumerate(names) if re.fullmatch(each, name)), None)
        for each in _HEADINGS
    ]
    return None if None in found[:2] else found


def _phrases(
    cells: Sequence[str], columns: Sequence[int | None] | None
) -> Iterator[RelationPhrase]:
    if columns is None:
        cells = list(dropwhile(lambda cell: not cell, cells))
    places = columns or range(len(COLUMNS))
    relations, text, subject, object_ = (
        cells[at] if at is not None and at < len(cells) else "" for at in places
    )
    if not relations or not text or "{" in relations:
        raise KbtagError(f"this row lacks its relation or its phrase; {_ROW_SHAPE}")
    if any("{" in cell for cell in cells if cell != text):
        raise KbtagError("a delimiter divides this phrase; put it in double quotes")
    names = [relations] if is_joint(text) else relations.split("|")
    for relation in filter(None, map(str.strip, names)):
        yield make_phrase(relation, text, subject, object_)


def format_rows(rows: Iterable[Sequence[str]]) -> str:
    """The rows with tabs, so that `read_phrases` and a spreadsheet read the same cells."""
    text = io.StringIO()
    for row in rows:
        # Unquoted, a relation such as "# of pages" would begin a comment.
        quoting: Literal[0, 1] = csv.QUOTE_ALL if row[0].startswith("#") else csv.QUOTE_MINIMAL
        writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=quoting)
        writer.writerow(map(_as_text, row))
    return text.getvalue()


def _as_text(cell: str) -> str:
    """The cell, after a space if a spreadsheet would run it as a formula. Reading drops that."""
    return f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell
