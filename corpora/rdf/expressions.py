"""Reads OWL's class expressions, data ranges and properties from their triples."""

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.literals import read_literal
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import OWL, RDF, RDFS, StatementIndex, Term
from grammars.english.descriptions import class_noun
from grammars.english.lists import word_table
from grammars.limits import DEEPEST_AXIOM, LARGEST_AXIOM
from grammars.owl import NOTHING, THING, Construct, Expression
from grammars.spelling import local_name
from grammars.xsd import XSD

_EVERYTHING = (f"{OWL}Thing", f"{RDFS}Resource", f"{RDFS}Literal")
_FACETS = word_table("axioms", "facets")
CONNECTIVES = {
    "intersectionOf": Construct.AND,
    "unionOf": Construct.OR,
    "oneOf": Construct.ONE_OF,
    "complementOf": Construct.NOT,
    "datatypeComplementOf": Construct.NOT,
}
_QUANTIFIERS = {"someValuesFrom": Construct.SOME, "allValuesFrom": Construct.ONLY}
_COUNTS = {
    "minCardinality": Construct.AT_LEAST,
    "minQualifiedCardinality": Construct.AT_LEAST,
    "maxCardinality": Construct.AT_MOST,
    "maxQualifiedCardinality": Construct.AT_MOST,
    "cardinality": Construct.EXACTLY,
    "qualifiedCardinality": Construct.EXACTLY,
}


class UnsayableError(Exception):
    """An axiom cannot be said. The arguments are the reason, and the part at fault."""


def unsupported(what: str) -> UnsayableError:
    return UnsayableError(Reason.UNSUPPORTED, what)


class ExpressionReader:
    """A reader for the parts of one axiom, which bounds their size."""

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names
        self._size = 0

    def class_(self, node: Term | None, depth: int = 0) -> Expression:
        self._size += 1
        if depth > DEEPEST_AXIOM or self._size > LARGEST_AXIOM:
            raise unsupported("an axiom past the limit of size")
        if isinstance(node, BlankNode):
            return self.definition(node, depth)
        node = self._named(node)
        if node.value in (*_EVERYTHING, f"{OWL}Nothing"):
            return THING if node.value in _EVERYTHING else NOTHING
        is_built_in = node.value.startswith((XSD, RDF, OWL))
        if is_built_in and not node.value.endswith(("Class", "Property")):
            return Expression(Construct.DATATYPE, name=local_name(node.value))
        return Expression(Construct.CLASS, name=class_noun(self._names.of_class(node)))

    def definition(self, node: Term, depth: int = 0) -> Expression:
        """What a node's own statements build. OWL 1 lets a named class have them too."""
        parts = {
            each.predicate.value.removeprefix(OWL): each.object for each in self._index.of(node)
        }
        found = [self._connected(key, parts[key], depth + 1) for key in CONNECTIVES if key in parts]
        if "onProperty" in parts:
            found += self._restrictions(parts, depth + 1)
        if "onDatatype" in parts:
            facets = sorted(map(self._facet, self.members(parts.get("withRestrictions"))))
            found += [self.class_(parts["onDatatype"], depth + 1), *facets]
        if not found:
            raise unsupported("an incomplete or unknown class expression")
        return found[0] if len(found) == 1 else Expression(Construct.AND, tuple(found))

    def property(self, node: Term | None) -> Expression:
        if isinstance(node, BlankNode):
            inverse = self._named(self._index.value(node, f"{OWL}inverseOf"))
            return Expression(Construct.INVERSE, (self.property(inverse),))
        node = self._named(node)
        if node.value.startswith((f"{OWL}top", f"{OWL}bottom")):
            raise UnsayableError(Reason.TRIVIAL, local_name(node.value))
        return Expression(Construct.PROPERTY, name=self._names.of_predicate(node))

    def individual(self, node: Term | None) -> Expression:
        """The individual or the literal that a node is."""
        if isinstance(node, Literal) and text_of(node):
            read = read_literal(node)
            datatype = Expression(Construct.DATATYPE, name=read.datatype)
            return Expression(Construct.LITERAL, (datatype,), read.label)
        label = self._names.label(node) if isinstance(node, BlankNode) else ""
        name = label or self._names.of_resource(self._named(node))
        return Expression(Construct.INDIVIDUAL, name=name)

    def members(self, node: Term | None) -> list[Term]:
        members, _ = (self._index.members(node) if node else None) or ([], [])
        if not members or len(members) > LARGEST_AXIOM:
            raise unsupported("a list that is empty, broken or past the limit of size")
        return members

    def _named(self, node: Term | None) -> NamedNode:
        if not isinstance(node, NamedNode):
            raise unsupported("an axiom with a part missing or of the wrong kind")
        if self._names.is_unsayable(node):
            raise UnsayableError(Reason.UNLABELLED, local_name(node.value))
        return node

    def _connected(self, key: str, value: Term, depth: int) -> Expression:
        construct = CONNECTIVES[key]
        if construct is Construct.ONE_OF:
            return Expression(construct, tuple(map(self.individual, self.members(value))))
        nodes = [value] if construct is Construct.NOT else self.members(value)
        parts = tuple(self.class_(each, depth) for each in nodes)
        is_lone = len(parts) == 1 and construct is not Construct.NOT
        return parts[0] if is_lone else Expression(construct, parts)

    def _restrictions(self, parts: dict[str, Term], depth: int) -> list[Expression]:
        property_ = self.property(parts["onProperty"])
        found = [
            Expression(construct, (property_, self.class_(parts[key], depth)))
            for key, construct in _QUANTIFIERS.items()
            if key in parts
        ]
        if "hasValue" in parts:
            value = self.individual(parts["hasValue"])
            found.append(Expression(Construct.VALUE, (property_, value)))
        if text_of(parts.get("hasSelf")) in ("true", "1"):
            found.append(Expression(Construct.SELF, (property_,)))
        for key in (each for each in _COUNTS if each in parts):
            digits, counted = text_of(parts[key]), parts.get("onClass") or parts.get("onDataRange")
            if not digits.isdecimal() or len(digits) > 18:
                raise unsupported("a cardinality that is no whole number")
            filler = self.class_(counted, depth) if counted else THING
            found.append(Expression(_COUNTS[key], (property_, filler), str(int(digits))))
        return found

    def _facet(self, node: Term) -> Expression:
        statements = self._index.of(node)
        name = local_name(statements[0].predicate.value) if len(statements) == 1 else ""
        if name not in _FACETS:
            raise unsupported(f"the facet {name}".strip())
        return Expression(Construct.FACET, (self.individual(statements[0].object),), name)
