"""A Turtle or N-Triples file as statements with their lines, and the labels of its terms."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, parse

from grammars.files import open_text, read_text
from grammars.limits import DEEPEST_NESTING
from grammars.spelling import local_name, plain
from tag.errors import KbtagError, Location

Term: TypeAlias = NamedNode | BlankNode | Literal | Triple

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
LABEL = NamedNode(f"{RDFS}label")
_TRIPLE_TERM_EDGE = re.compile(r"<<\(|\)>>")
_PLACE = re.compile(r"^Parser error (?:at|between) [^:]*: ")


class Statement(NamedTuple):
    subject: Term
    predicate: NamedNode
    object: Term
    line: int


class _LineFeeder(BytesIO):
    """Gives the parser a line at a time, since it does not tell where a triple stands."""

    line = 1
    _next_line = 1

    def read(self, size: int | None = -1, /) -> bytes:
        if chunk := self.readline(size):
            self.line = self._next_line
            self._next_line += chunk.endswith(b"\n")
        return chunk


def read_statements(path: Path) -> list[Statement]:
    """In the order of the file. A syntax error is fatal: any subject might lose a fact by it."""
    text = read_text(path)
    check_nesting(text.split("\n"), path)
    feeder = _LineFeeder(text.encode())
    with syntax_errors(path):
        quads = parse(feeder, syntax_of(path), base_iri=base_of(path), rename_blank_nodes=True)
        return [Statement(quad.subject, quad.predicate, quad.object, feeder.line) for quad in quads]


def check_nesting(lines: Iterable[str], path: Path) -> None:
    """Triple terms nested deeply enough overflow the parser's stack, which ends the process."""
    depth = 0
    for number, line in enumerate(lines, 1):
        if not depth and "<<(" not in line:
            continue
        for edge in _TRIPLE_TERM_EDGE.findall(line):
            depth = depth + 1 if edge == "<<(" else max(0, depth - 1)
            if depth > DEEPEST_NESTING:
                message = f"triples are nested over {DEEPEST_NESTING} levels deep; state them apart"
                raise KbtagError(message, Location(str(path), number))
        if line.rstrip().endswith("."):  # so that such marks in literals do not add up
            depth = 0


def syntax_of(path: Path) -> RdfFormat:
    is_lines = path.name.lower().removesuffix(".gz").endswith(".nt")
    return RdfFormat.N_TRIPLES if is_lines else RdfFormat.TURTLE


def base_of(path: Path) -> str:
    """It leaves the folder out, so that the terms are the same wherever the file lies."""
    return f"file:///{quote(path.name.removesuffix('.gz'), errors='replace')}"


@contextmanager
def syntax_errors(path: Path) -> Iterator[None]:
    """Points the parser's errors at the file."""
    try:
        yield
    except SyntaxError as error:
        with open_text(path) as file:
            (line, text), *_ = deque(enumerate(islice(file, error.lineno), 1), maxlen=1)
        message = (
            f"not valid {syntax_of(path).name} ({_PLACE.sub('', error.msg)}); mend the statement"
        )
        column = error.offset if line == error.lineno else None
        raise KbtagError(message, Location(str(path), line, column), text.rstrip("\n")) from None
    except MemoryError:  # the parser's way to say that a token outgrew its buffer
        message = "a term is too long to read; close its quotes, or shorten it"
        raise KbtagError(message, Location(str(path))) from None


def is_foreign(term: Term) -> bool:
    """Whether it is a literal in a language other than English."""
    return isinstance(term, Literal) and (term.language or "en").partition("-")[0] != "en"


def best_labels(statements: Iterable[Statement]) -> dict[Term, Literal]:
    """Each subject's `rdfs:label`: in English, or else untagged, or else the first."""
    found: dict[Term, list[Literal]] = {}
    for subject, predicate, value, _ in statements:
        if predicate == LABEL and isinstance(value, Literal) and value.value.strip():
            found.setdefault(subject, []).append(value)
    return {
        subject: min(labels, key=lambda label: (is_foreign(label), not label.language))
        for subject, labels in found.items()
    }


def name_in(iri: NamedNode) -> str:
    return plain(local_name(iri.value).replace("_", " ")) or iri.value
