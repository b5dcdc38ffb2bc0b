"""A user's phrases: a table with a relation and one way to say it in each row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path
from typing import Literal

from corpora.files.source import Source
from corpora.tables.relation_cells import cell_for, is_name, names_in, values_by_name
from corpora.tables.table import heading, read_rows
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.relation_phrases import (
    RelationPhrase,
    has_slot,
    is_joint,
    is_kind,
    make_phrase,
    slots_in,
)
from grammars.english.role_slots import ROLE_SLOTS
from grammars.english.row_values import RowValues, values_in
from grammars.spelling import plain
from tag.errors import KbtagError, Location

COLUMNS = ("relation", "phrase", "subject", "object")
ROW_SHAPE = "a row is a relation, a tab, and a phrase such as {subject} is near {object}"
_HEADINGS = (
    r"(relation|predicate|property)s?( name)?",
    r"(phrase|wording|template|pattern|text|sentence)s?",
    r"subject( kind| type)?",
    r"object( kind| type)?",
    r"(object )?values?",
)
_VALUE_SECOND = (0, 2, 3, None, 1)


def read_phrases(path: Path) -> tuple[RelationPhrase, ...]:
    """The table's phrases. Under a header the columns may be in any order, among others."""
    return phrases_in(Source.read(path))


def phrases_in(source: Source) -> tuple[RelationPhrase, ...]:
    rows = [(line, list(map(plain, cells))) for line, cells in read_rows(source, ROW_SHAPE)]
    start = next((at for at, (_, cells) in enumerate(rows) if columns_of(cells)), None)
    if start is not None and any("{" in cell for _, cells in rows[:start] for cell in cells):
        raise source.error("the header stands below a row; move it to the top", rows[start][0], 1)
    columns = columns_of(rows[start][1]) if start is not None else None
    phrases: list[RelationPhrase] = []
    for line, cells in rows[0 if start is None else start + 1 :]:
        if columns_of(cells) or not any(cells):
            continue
        try:
            location = Location(source.path, line)
            phrases += (replace(each, location=location) for each in _phrases(cells, columns))
        except KbtagError as error:
            raise source.error(error.message, line, 1) from None
    _check_clauses(phrases)
    return tuple(phrases)


def columns_of(cells: Sequence[str]) -> list[int | None] | None:
    """Where each of `COLUMNS` and a column of values is, if this row is a header."""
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
    places = columns or (_VALUE_SECOND if _has_value_second(cells) else (0, 1, 2, 3, None))
    relations, text, subject, object_, value = (
        cells[at] if at is not None and at < len(cells) else "" for at in places
    )
    if not is_name(relations) or not text:
        raise KbtagError(f"this row lacks its relation or its phrase; {ROW_SHAPE}")
    if any(has_slot(cell) for cell in cells if cell not in (relations, text)):
        raise KbtagError("a delimiter divides this phrase; put it in double quotes")
    if is_joint(text) and not value:
        yield make_phrase(relations, text, subject, object_)
        return
    names = names_in(relations)
    # Such a row is whole without a value, and a relation's own name may have "=" in it.
    is_whole = OBJECT in slots_in(text) or object_.lower() == "truth"
    if value:
        given = dict.fromkeys(names, values_in(value) or RowValues.of(value))
    elif values_in(object_) or not ROLE_SLOTS.isdisjoint(slots_in(text)):
        given = {}
    else:
        given = {} if is_whole and relations.endswith("=") else values_by_name(relations)
    if given and not is_kind(object_):
        raise KbtagError(f"this row has its value already; leave {object_!r} out")
    for name, values in given.items():
        yield make_phrase(name, text, subject, str(values))
    for name in names if not given or (is_whole and not value) else ():
        yield make_phrase(name, text, subject, object_)


def _has_value_second(cells: Sequence[str]) -> bool:
    """Whether a row without a header is like `port,S,{subject} sailed from Solm`."""
    return [slots_in(each) for each in cells[1:3]] == [[], [SUBJECT]] and bool(cells[1])


def _check_clauses(phrases: Sequence[RelationPhrase]) -> None:
    """A value that its modifier leaves unsaid needs a clause too, for a subject with no class."""
    wordless = [each for each in phrases if each.object.values and not each.says_object]
    clauses = {(each.relation, each.object) for each in wordless if not each.modifies_class}
    for each in wordless:
        if (each.relation, each.object) not in clauses:
            message = f"this row needs another for the same value, with a clause about {SUBJECT}"
            raise KbtagError(message, each.location)


def cells_of(phrase: RelationPhrase) -> tuple[str, ...]:
    """Its cells under `COLUMNS`."""
    relation = phrase.relation if phrase.joined else cell_for(phrase.relation)
    return relation, phrase.text, phrase.subject.text, phrase.object.text


def format_rows(rows: Iterable[Sequence[str]], delimiter: str = "\t") -> str:
    """The rows as text, so that `read_phrases` and a spreadsheet read the same cells."""
    text = io.StringIO()
    for row in rows:
        # Unquoted, a relation such as "# of pages" would begin a comment.
        quoting: Literal[0, 1] = csv.QUOTE_ALL if row[0].startswith("#") else csv.QUOTE_MINIMAL
        writer = csv.writer(text, delimiter=delimiter, lineterminator="\n", quoting=quoting)
        writer.writerow(map(_as_text, row))
    return text.getvalue()


def _as_text(cell: str) -> str:
    """The cell, after a space if a spreadsheet would run it as a formula. Reading drops that."""
    return f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell
