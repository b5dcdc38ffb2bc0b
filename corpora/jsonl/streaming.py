"""The facts of JSON Lines of any length, read only as they are needed."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from corpora.files.spool import Groups, Seen
from corpora.formats import CorpusFile, Detail
from corpora.jsonl.act_lists import as_record
from corpora.jsonl.flat import is_row, rows_entries
from corpora.jsonl.records import read_record
from corpora.jsonl.shapes import (
    CURE,
    MEANING,
    Record,
    has_facts,
    input_of,
    profile_of,
    scenarios_of,
)
from corpora.scenario import Scenario, Unreadable
from grammars.files import input_lines, is_long, read_start
from grammars.limits import PROFILED_ROWS
from tag.errors import BrokenOffError, KbtagError, Location


def record_of(written: str, name: str, location: Location) -> Record | Unreadable:
    try:
        return Record(name, read_record(as_record(written), location, CURE), location)
    except KbtagError as error:
        return Unreadable(name, error)


def first_record(path: Path) -> Mapping[str, object] | None:
    """In a long file, the first of its first two lines that is a whole record or a flat row."""
    start = read_start(path).lstrip() if is_long(path) else ""
    # A first line that only opens a bracket begins one array, or one object.
    for line in start.split("\n")[:2] if re.match(r"\{[^\n]*[^\[{\s] *\r?(\n|$)", start) else ():
        with suppress(KbtagError):
            record = read_record(line, Location(str(path)), CURE)
            if has_facts(record) or _is_plain_row(record):
                return record
    return None


def _is_plain_row(record: Mapping[str, object]) -> bool:
    """One with nothing but lists or objects may be a whole table, saved by its columns."""
    return is_row(record) and not all(isinstance(each, list | dict) for each in record.values())


def streamed_rows(file: CorpusFile, name: str) -> Iterator[Scenario | Unreadable]:
    lines = enumerate(input_lines(file.path), 1)
    written = ((at, Location(str(file.path), at), e) for at, e in lines if str(e).strip())
    return rows_entries(written, file, name, False)


def streamed(path: Path, name: str) -> Iterator[Scenario | Unreadable]:
    def record(number: int, line: str | KbtagError) -> Record | Unreadable:
        location = Location(str(path), number)
        if isinstance(line, KbtagError):
            return Unreadable(f"{name}#{number}", line)
        return record_of(line, f"{name}#{number}", location)

    def keyed() -> Iterator[tuple[object, int, str | KbtagError, Record | Unreadable]]:
        """Each line's key, number, text and record. Only lone triples have a key.

        A meaning representation that comes again adds no fact, and is left out.
        """
        meanings = Seen()
        for number, line in enumerate(input_lines(path), 1):
            if isinstance(line, KbtagError) or line.strip():
                read = record(number, line)
                key = input_of(read.fields) if isinstance(read, Record) else None
                if key is None or key[0] != MEANING:
                    yield key, number, line, read
                elif meanings.is_new(key[1]):
                    yield None, number, line, read

    rows, has_begun = keyed(), False
    try:
        for row in rows:
            has_begun = True
            if row[0] is None:
                yield from scenarios_of([row[-1]], Detail.FACTS)
                continue
            # Any later line may add to a lone triple's input, so the rest is gathered first.
            start = [row, *islice(rows, PROFILED_ROWS - 1)]
            profile = profile_of(each[-1] for each in start)
            stored = ((key or at, (at, _text(line, e))) for key, at, line, e in chain(start, rows))
            for group in Groups(stored):
                yield from scenarios_of([record(*each) for each in group], Detail.FACTS, profile)
    except KbtagError as error:
        yield Unreadable(name, BrokenOffError.of(error) if has_begun else error)


def _text(line: str | KbtagError, read: Record | Unreadable) -> str:
    if isinstance(read, Unreadable) and isinstance(read.error, BrokenOffError):
        raise read.error
    if isinstance(line, KbtagError):
        raise line
    return line
