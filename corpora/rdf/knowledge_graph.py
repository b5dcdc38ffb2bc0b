"""An RDF graph of any size in pyoxigraph, and the few questions that templates ask of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, Store, Variable, parse

from corpora.rdf.names import NAMING
from corpora.rdf.statements import LABEL, Term, is_asserted
from corpora.rdf.syntaxes import base_of, checked, is_document, syntax_errors, syntax_of
from grammars.files import open_text, read_text
from grammars.templates.literals import LiteralValue, value_of
from grammars.templates.template import Edge
from grammars.xsd import XSD

_AS_WRITTEN = "urn:as-written:"
_FLOATING = (f"{XSD}double", f"{XSD}float")


def read_quads(paths: Iterable[Path]) -> Iterator[Quad]:
    """The files' triples. Blank nodes are numbered, as the parser names them at random."""
    for number, path in enumerate(paths):
        blanks: dict[Term, BlankNode] = {}
        syntax = syntax_of(path)
        with open_text(path) as file, syntax_errors(path, syntax):
            source = checked(read_text(path), syntax, path) if is_document(syntax) else file
            for quad in parse(source, syntax, base_iri=base_of(path)):
                subject, value = quad.subject, quad.object
                if not is_asserted(quad, syntax):
                    continue
                if isinstance(subject, BlankNode):
                    subject = blanks.setdefault(subject, BlankNode(f"g{number}n{len(blanks)}"))
                elif not isinstance(value, BlankNode) and not syntax.supports_datasets:
                    yield quad
                    continue
                if isinstance(value, BlankNode):
                    value = blanks.setdefault(value, BlankNode(f"g{number}n{len(blanks)}"))
                yield Quad(subject, quad.predicate, value)


def load(store: Store, paths: Iterable[Path]) -> None:
    """Fills the store. A resource with no `rdfs:label` gets its other name as one."""
    store.bulk_extend(map(stored, read_quads(paths)))
    labels = []
    for predicate in map(NamedNode, NAMING):
        for quad in store.quads_for_pattern(None, predicate, None):
            if isinstance(name := quad.object, Literal) and name.language == "mul":
                labels.append(Quad(quad.subject, LABEL, Literal(name.value)))
            elif predicate != LABEL and not any(store.quads_for_pattern(quad.subject, LABEL, None)):
                labels.append(Quad(quad.subject, LABEL, name))
        store.extend(labels)
        labels.clear()


def stored(quad: Quad) -> Quad:
    """The quad with its datatype disguised, or the store would respell `12.50` as `12.5`.

    Respelling is welcome only for `1.5E3`, which no sentence has.
    """
    value = quad.object
    if not isinstance(value, Literal) or value.language:
        return quad
    datatype = value.datatype.value
    if datatype == f"{XSD}string" or (datatype in _FLOATING and "e" in value.value.lower()):
        return quad
    kept = Literal(value.value, datatype=NamedNode(_AS_WRITTEN + datatype))
    return Quad(quad.subject, quad.predicate, kept)


def _as_written(term: Term) -> Term:
    if isinstance(term, Literal) and term.datatype.value.startswith(_AS_WRITTEN):
        return Literal(term.value, datatype=NamedNode(term.datatype.value[len(_AS_WRITTEN) :]))
    return term


def is_node(spelling: str) -> bool:
    """Whether the term is an IRI or a blank node, and no literal or quoted triple."""
    return spelling[0] in "<_" and spelling[1] != "<"


def node_of(spelling: str) -> NamedNode | BlankNode:
    return NamedNode(spelling[1:-1]) if spelling[0] == "<" else BlankNode(spelling[2:])


def literal_value(literal: Literal) -> LiteralValue:
    return value_of(literal.value, literal.datatype.value)


@dataclass(frozen=True)
class KnowledgeGraph:
    """A graph in a store, with the language in which it is said."""

    store: Store
    language: str

    def __contains__(self, node: str) -> bool:
        return any(self.outgoing(node)) or any(self.incoming(node))

    def outgoing(self, node: str) -> Iterator[Quad]:
        quads = self.store.quads_for_pattern(node_of(node), None, None)
        return (Quad(each.subject, each.predicate, _as_written(each.object)) for each in quads)

    def incoming(self, node: str) -> Iterator[Quad]:
        return self.store.quads_for_pattern(None, None, node_of(node))

    def subjects(self) -> list[str]:
        return sorted(str(row[0]) for row in self.matches("SELECT DISTINCT ?s WHERE { ?s ?p ?o }"))

    def labels(self, node: str) -> list[Literal]:
        """The node's labels that the graph's language can use, the best first."""
        found = (quad.object for quad in self.store.quads_for_pattern(node_of(node), LABEL, None))
        return sorted(
            (each for each in found if isinstance(each, Literal) and self.can_say(each)),
            key=self.preference,
        )

    def can_say(self, literal: Literal) -> bool:
        own = self.language.partition("-")[0]
        return (literal.language or own).partition("-")[0] == own and bool(literal.value.strip())

    def preference(self, literal: Literal) -> tuple[bool, bool, str]:
        return literal.language != self.language, not literal.language, str(literal)

    def matches(self, query: str, **nodes: str) -> Iterator[tuple[Term, ...]]:
        """The query's rows. Each of `nodes` is bound as a term, and never enters its text."""
        bound: dict[Variable, Term] = {Variable(name): node_of(nodes[name]) for name in nodes}
        rows: Any = self.store.query(query, substitutions=bound)
        return (tuple(map(_as_written, row)) for row in rows)

    def count_values(self, pattern: Iterable[Edge], variable: str) -> int:
        body = " . ".join(" ".join(edge) for edge in pattern)
        return sum(1 for _ in self.matches(f"SELECT DISTINCT {variable} WHERE {{ {body} }}"))


def edge_of(quad: Quad) -> Edge:
    return Edge(str(quad.subject), str(quad.predicate), str(quad.object))
