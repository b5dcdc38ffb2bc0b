"""The facts of JSON Lines of any length, read only as they are needed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from corpora.files.spool import Groups, Seen
from corpora.formats import Detail
from corpora.jsonl.records import read_record
from corpora.jsonl.shapes import CURE, MEANING, Record, has_facts, input_of, scenarios_of
from corpora.scenario import Scenario, Unreadable
from grammars.files import input_lines, is_long, read_start
from tag.errors import KbtagError, Location


def record_of(written: str, name: str, location: Location) -> Record | Unreadable:
    try:
        return Record(name, read_record(written, location, CURE), location)
    except KbtagError as error:
        return Unreadable(name, error)


def is_streamable(path: Path) -> bool:
    """Whether it is long, and one of its first two lines is a whole record with facts."""
    start = read_start(path).lstrip() if is_long(path) else ""
    # A first line that only opens a bracket begins one array, or one object.
    for line in start.split("\n")[:2] if re.match(r"\{[^\n]*[^\[{\s] *\r?(\n|$)", start) else ():
        with suppress(KbtagError):
            if has_facts(read_record(line, Location(str(path)), CURE)):
                return True
    return False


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

    rows = keyed()
    try:
        for row in rows:
            if row[0] is None:
                yield from scenarios_of([row[-1]], Detail.FACTS)
                continue
            # Any later line may add to a lone triple's input, so the rest is gathered first.
            stored = ((key or at, (at, _text(line))) for key, at, line, _ in chain([row], rows))
            for group in Groups(stored):
                yield from scenarios_of([record(*each) for each in group], Detail.FACTS)
    except KbtagError as error:
        yield Unreadable(name, error)


def _text(line: str | KbtagError) -> str:
    if isinstance(line, KbtagError):
        raise line
    return line
