"""Documents about a graph's entities: JSON Lines of `{"entity": IRI, "text": ...}`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import NamedNode

from corpora.jsonl.records import read_record, string_at
from grammars.files import stream_lines
from tag.errors import KbtagError, Location

LONGEST_LINE = 10_000_000
_CURE = 'write each line like {"entity": "http://example.org/Ulm", "text": "..."}'


class Document(NamedTuple):
    """A text about one entity, which is given by its IRI."""

    entity: str
    text: str

    def as_line(self) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False) + "\n"


def read_documents(path: Path) -> Iterator[Document]:
    is_empty = True
    for number, line in stream_lines(path, LONGEST_LINE):
        if line.strip():
            is_empty = False
            yield _document(line, Location(str(path), number))
    if is_empty:
        raise KbtagError(f"there is no document here; {_CURE}", Location(str(path), 1))


def _document(line: str, location: Location) -> Document:
    record = read_record(line, location, _CURE)
    for key in Document._fields:
        if key not in record:
            raise KbtagError(f'this line has no "{key}"; {_CURE}', location)
    # An IRI keeps its accents as they are stored, to be found in the graph.
    entity = entity_iri(str(record["entity"]), location)
    return Document(entity, string_at(record, "text", location))


def entity_iri(written: str, location: Location | None = None) -> str:
    """The IRI that a user wrote, with or without its angle brackets."""
    try:
        return NamedNode(written.strip().removeprefix("<").removesuffix(">")).value
    except ValueError as error:
        message = f"{written!r} is no IRI ({error}); give the entity's whole IRI, as in the graph"
        raise KbtagError(message, location) from None
