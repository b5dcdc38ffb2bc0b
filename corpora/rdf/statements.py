"""An RDF file as statements with their lines, and an index of them by subject."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pyoxigraph import BlankNode, DefaultGraph, Literal, NamedNode, Quad, RdfFormat, Triple, parse

from corpora.omissions import Omitted, Reason
from corpora.rdf.syntaxes import base_of, checked, syntax_errors, syntax_of, too_deep
from grammars.english.qualifiers import Qualifiers
from grammars.files import read_text
from grammars.limits import DEEPEST_NESTING

Term: TypeAlias = NamedNode | BlankNode | Literal | Triple

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
LABEL = NamedNode(f"{RDFS}label")
TYPE, FIRST, REST, NIL = (NamedNode(RDF + name) for name in ("type", "first", "rest", "nil"))
_MEMBER = f"{RDF}_"
_FEW = 12  # statements, which are quicker to go through than to index


class Statement(NamedTuple):
    """A triple, with its line in the file and any qualifiers."""

    subject: Term
    predicate: NamedNode
    object: Term
    line: int
    qualifiers: Qualifiers | None = None


class _LineFeeder(BytesIO):
    """Gives the parser a line at a time, since it does not tell where a triple stands."""

    line = 1
    _next_line = 1

    def read(self, size: int | None = -1, /) -> bytes:
        if chunk := self.readline(size):
            self.line = self._next_line
            self._next_line += chunk.endswith(b"\n")
        return chunk


def read_statements(
    path: Path, ending: str = "", omitted: Omitted | None = None
) -> list[Statement]:
    """The statements of all the file's graphs, in its order.

    A syntax error is fatal: any subject might lose a fact by it. JSON-LD passes over a statement
    with a bad IRI instead, which is counted in `omitted`.
    """
    syntax = syntax_of(path, ending)
    text = checked(read_text(path), syntax, path)
    feeder = _LineFeeder(text.encode())
    lines: dict[tuple[Term, NamedNode, Term], int] = {}
    depths: dict[Term, int] = {}
    with syntax_errors(path, syntax, lambda: feeder.line):
        for quad in parse(feeder, syntax, base_iri=base_of(path), rename_blank_nodes=True):
            if isinstance(held := quad.object, Triple):  # `<< >>` may stand inside another
                depth = 1 + max(depths.get(held.subject, 0), depths.get(held.object, 0))
                if depths.setdefault(quad.subject, depth) > DEEPEST_NESTING:
                    raise too_deep(path, feeder.line)
            if is_asserted(quad, syntax):
                lines.setdefault((quad.subject, quad.predicate, quad.object), feeder.line)
    if syntax == RdfFormat.JSON_LD and omitted is not None:
        omitted.update((Reason.MALFORMED, each) for each in _bad_iris(text, base_of(path)))
    return [Statement(*triple, line) for triple, line in lines.items()]


def _bad_iris(text: str, base: str) -> set[str]:
    """The ids, types and keys of a JSON-LD text that make no IRI."""
    iris, bad = set[str](), set[str]()
    with suppress(SyntaxError):
        for quad in parse(text, RdfFormat.JSON_LD, base_iri=base, lenient=True):
            terms = quad.subject, quad.predicate, quad.object, quad.graph_name
            iris.update(each.value for each in terms if isinstance(each, NamedNode))
    for iri in iris:
        try:
            NamedNode(iri)
        except ValueError:
            bad.add(iri.removeprefix("file:///"))
    return bad


def is_asserted(quad: Quad, syntax: RdfFormat) -> bool:
    """Whether the file states it. What N3 has between braces is only quoted, as in a rule."""
    return syntax != RdfFormat.N3 or isinstance(quad.graph_name, DefaultGraph)


class StatementIndex:
    """Statements by subject, with the subjects in the order in which they first occur."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self.about: dict[Term, list[Statement]] = {}
        for each in statements:
            self.about.setdefault(each.subject, []).append(each)
        # Each use of a hub asks about it, so its statements are gone through only once.
        self._by_predicate: dict[Term | None, dict[str, list[Term]]] = {}
        self._types: dict[Term, set[str]] = {}
        self._containers = {each.subject for each in self if _position(each)}

    def __iter__(self) -> Iterator[Statement]:
        return (each for statements in self.about.values() for each in statements)

    def of(self, subject: Term | None) -> Sequence[Statement]:
        return self.about.get(subject, ()) if subject is not None else ()

    def values(self, subject: Term | None, predicate: str) -> Sequence[Term]:
        if len(statements := self.of(subject)) <= _FEW:
            return [each.object for each in statements if each.predicate.value == predicate]
        if subject not in self._by_predicate:
            own = self._by_predicate[subject] = {}
            for each in statements:
                own.setdefault(each.predicate.value, []).append(each.object)
        return self._by_predicate[subject].get(predicate, ())

    def value(self, subject: Term | None, predicate: str) -> Term | None:
        return next(iter(self.values(subject, predicate)), None)

    def types(self, subject: Term) -> set[str]:
        if (found := self._types.get(subject)) is None:
            classes = self.values(subject, TYPE.value)
            found = {each.value for each in classes if isinstance(each, NamedNode)}
            if len(classes) > _FEW:
                self._types[subject] = found
        return found

    def has_members(self, term: Term) -> bool:
        """Whether it is a list or a container."""
        return term == NIL or term in self._containers or bool(self.values(term, FIRST.value))

    def gather_blanks(self, term: Term, found: set[Term]) -> None:
        """Adds the term to `found` if it is a blank node, and so on for the nodes under it."""
        pending = [term]
        while pending:
            if isinstance(node := pending.pop(), BlankNode) and node not in found:
                found.add(node)
                pending += (each.object for each in self.of(node))

    def members(self, term: Term) -> tuple[list[Term], list[Term]] | None:
        """The members of a list or a container in their order, and the nodes that hold them."""
        if term == NIL:
            return [], []
        if term in self._containers:
            numbered = filter(_position, self.of(term))
            return [each.object for each in sorted(numbered, key=_position)], [term]
        cells: dict[Term, Term] = {}
        while term not in cells and (first := self.value(term, FIRST.value)) is not None:
            cells[term] = first
            term = self.value(term, REST.value) or NIL
        return (list(cells.values()), list(cells)) if cells else None


def _position(statement: Statement) -> int:
    """The 2 of `rdf:_2`."""
    iri = statement.predicate.value
    digits = iri[len(_MEMBER) :] if iri.startswith(_MEMBER) else ""
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0
