"""Reads OWL's class expressions, data ranges and properties from their triples."""

import re
from collections import Counter

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.classes import noun_of
from corpora.rdf.literals import read_literal
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import OWL, RDF, RDFS, StatementIndex, Term
from grammars.english.axioms.own_names import sense_of_name
from grammars.english.axioms.terms import with_attribute
from grammars.english.lists import word_table
from grammars.english.noun_labels import is_plain_english
from grammars.english.variety import in_british
from grammars.limits import DEEPEST_AXIOM, LARGEST_AXIOM
from grammars.owl import NOTHING, THING, Construct, Expression
from grammars.spelling import local_name
from grammars.xsd import XSD

_EVERYTHING = (f"{OWL}Thing", f"{RDFS}Resource", f"{RDFS}Literal")
_COUNT = re.compile(r"(?:\+|-(?=0+$))?([0-9]{1,18})(?:\.0*)?")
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
_PARTS = (*CONNECTIVES, *_QUANTIFIERS, *_COUNTS, "onProperty", "onClass", "onDataRange", "hasValue")


class UnsayableError(Exception):
    """An axiom cannot be said. The arguments are the reason, and the part at fault."""


def unsupported(what: str) -> UnsayableError:
    return UnsayableError(Reason.UNSUPPORTED, what)


class ExpressionReader:
    """A reader for the parts of one axiom, which bounds their size."""

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names
        self._size = 0
        # The nodes that go by each name, and their expressions.
        self._bearers: dict[tuple[Construct, object], dict[NamedNode, Expression]] = {}

    def are_namesakes(self, one: Expression, other: Expression) -> bool:
        """Whether the two are different terms with one name, as in two vocabularies."""
        groups = (bearers.values() for bearers in self._bearers.values())
        return one != other and any(one in each and other in each for each in groups)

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
        parents = self._index.values(node, f"{RDFS}subClassOf")
        nouns = (self._noun(each) for each in parents if isinstance(each, NamedNode))
        name = with_attribute(self._noun(node), nouns)
        sense = tuple(map(in_british, name.casefold().split()))
        return self._term(node, Expression(Construct.CLASS, name=name), sense)

    def definition(self, node: Term, depth: int = 0) -> Expression:
        """What a node's own statements build. OWL 1 lets a named class have them too."""
        given = [(e.predicate.value.removeprefix(OWL), e.object) for e in self._index.of(node)]
        parts, counts = dict(given), Counter(key for key, _ in given)
        if any(counts[key] > 1 for key in _PARTS):
            raise unsupported("a class expression with a part twice")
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
        name = self._names.of_predicate(node)
        datatypes = tuple(Expression(Construct.DATATYPE, name=e) for e in self._datatypes(node)[:1])
        return self._term(
            node, Expression(Construct.PROPERTY, datatypes, name), sense_of_name(name)
        )

    def individual(self, node: Term | None) -> Expression:
        """The individual or the literal that a node is."""
        if isinstance(node, Literal) and text_of(node):
            read = read_literal(node)
            datatype = Expression(Construct.DATATYPE, name=read.datatype)
            return Expression(Construct.LITERAL, (datatype,), read.label)
        if isinstance(node, BlankNode) and (label := self._names.label(node)):
            return Expression(Construct.INDIVIDUAL, name=label)
        node = self._named(node)
        name = self._names.of_resource(node)
        return self._term(node, Expression(Construct.INDIVIDUAL, name=name), name.casefold())

    def members(self, node: Term | None) -> list[Term]:
        members, _ = (self._index.members(node) if node else None) or ([], [])
        if not members or len(members) > LARGEST_AXIOM:
            raise unsupported("a list that is empty, broken or past the limit of size")
        return members

    def _noun(self, class_: NamedNode) -> str:
        """The label of an id is written for running text, so "Homo sapiens" keeps its capital."""
        name = self._names.of_class(class_)
        is_id = class_.value[-1].isdigit()
        is_proper = is_id and name == name.capitalize() and not is_plain_english(name)
        return name if is_proper else noun_of(name, class_, self._index, self._names)

    def _term(self, node: NamedNode, term: Expression, sense: object) -> Expression:
        """The term, with its namespace in brackets if another in the axiom has its name."""
        bearers = self._bearers.setdefault((term.construct, sense), {})
        if bearers and node not in bearers:
            spaces = {each.value.removesuffix(local_name(each.value)) for each in bearers}
            space = node.value.removesuffix(local_name(node.value))
            mark = local_name(node.value) if space in spaces else space.split("//")[-1].rstrip("/#")
            term = Expression(term.construct, term.parts, f"{term.name} ({mark})")
        return bearers.setdefault(node, term)

    def _datatypes(self, property_: NamedNode) -> list[str]:
        """Those that its ranges name, or else "Literal" if it is declared to have literals."""
        ranges = self._index.values(property_, f"{RDFS}range")
        bases = (self._index.value(each, f"{OWL}onDatatype") or each for each in ranges)
        iris = (each.value for each in bases if isinstance(each, NamedNode))
        found = sorted(local_name(each) for each in iris if each.startswith(XSD))
        is_literal = NamedNode(f"{RDFS}Literal") in ranges
        is_literal |= f"{OWL}DatatypeProperty" in self._index.types(property_)
        return found or ["Literal"] * is_literal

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
            if not (count := _COUNT.fullmatch(text_of(parts[key]))):
                raise unsupported("a cardinality that is no whole number")
            counted = parts.get("onClass") or parts.get("onDataRange")
            if not counted and "qualified" in key.lower():
                raise unsupported("a qualified cardinality with no class")
            filler = self.class_(counted, depth) if counted else THING
            found.append(Expression(_COUNTS[key], (property_, filler), str(int(count[1]))))
        return found

    def _facet(self, node: Term) -> Expression:
        statements = self._index.of(node)
        name = local_name(statements[0].predicate.value) if len(statements) == 1 else ""
        if name not in _FACETS:
            raise unsupported(f"the facet {name}".strip())
        return Expression(Construct.FACET, (self.individual(statements[0].object),), name)
