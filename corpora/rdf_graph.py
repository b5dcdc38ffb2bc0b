"""A Turtle or N-Triples file as statements with their lines, and the labels of its terms."""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, parse

from corpora.terms import local_name
from grammars.files import read_text
from tag.errors import KbtagError, Location

Term: TypeAlias = NamedNode | BlankNode | Literal | Triple

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
LABEL = NamedNode(f"{RDFS}label")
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
    syntax = RdfFormat.N_TRIPLES if path.suffix.lower() == ".nt" else RdfFormat.TURTLE
    feeder = _LineFeeder(text.encode())
    # The base leaves the folder out, so that the terms are the same wherever the file lies.
    base = f"file:///{quote(path.name, errors='replace')}"
    try:
        return [
            Statement(quad.subject, quad.predicate, quad.object, feeder.line)
            for quad in parse(feeder, syntax, base_iri=base, rename_blank_nodes=True)
        ]
    except SyntaxError as error:
        lines = text.rstrip("\n").split("\n")
        line = min(error.lineno or feeder.line, len(lines))
        message = f"not valid {syntax.name} ({_PLACE.sub('', error.msg)}); mend the statement"
        column = error.offset if line == error.lineno else None
        raise KbtagError(message, Location(str(path), line, column), lines[line - 1]) from None
    except MemoryError:  # the parser's way to say that a token outgrew its buffer
        message = "a term is too long to read; close its quotes, or shorten it"
        raise KbtagError(message, Location(str(path), feeder.line)) from None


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
    return " ".join(local_name(iri.value).replace("_", " ").split()) or iri.value
