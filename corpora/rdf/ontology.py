"""Finds a graph's OWL and RDFS axioms, and tells them from its facts and its annotations."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from pyoxigraph import BlankNode, NamedNode

from corpora.choice import Choice
from corpora.omissions import Omitted, Reason
from corpora.rdf import VOCABULARIES
from corpora.rdf.expressions import CONNECTIVES, ExpressionReader, UnsayableError, unsupported
from corpora.rdf.names import Names
from corpora.rdf.statements import OWL, RDF, RDFS, TYPE, Statement, StatementIndex, Term
from grammars.english.lists import word_set
from grammars.owl import LIKENINGS, Construct, Expression, is_trivial, simplified
from grammars.spelling import local_name

_SWRL = "http://www.w3.org/2003/11/swrl#"
_NOTES = word_set(VOCABULARIES, "annotations")
_CLASS, _PROPERTY = ExpressionReader.class_, ExpressionReader.property
_INDIVIDUAL = ExpressionReader.individual

_Read = Callable[[ExpressionReader, Term], Expression]
# Each predicate's axiom, and how its subject and its object are read.
_BINARY: dict[str, tuple[Construct, _Read, _Read]] = {
    f"{RDFS}subClassOf": (Construct.SUBCLASS, _CLASS, _CLASS),
    f"{OWL}equivalentClass": (Construct.EQUIVALENT, _CLASS, _CLASS),
    f"{OWL}disjointWith": (Construct.DISJOINT, _CLASS, _CLASS),
    f"{RDFS}domain": (Construct.DOMAIN, _PROPERTY, _CLASS),
    f"{RDFS}range": (Construct.RANGE, _PROPERTY, _CLASS),
    f"{RDFS}subPropertyOf": (Construct.SUBPROPERTY, _PROPERTY, _PROPERTY),
    f"{OWL}equivalentProperty": (Construct.EQUIVALENT_PROPERTIES, _PROPERTY, _PROPERTY),
    f"{OWL}propertyDisjointWith": (Construct.DISJOINT_PROPERTIES, _PROPERTY, _PROPERTY),
    f"{OWL}inverseOf": (Construct.INVERSES, _PROPERTY, _PROPERTY),
    f"{OWL}differentFrom": (Construct.DIFFERENT, _INDIVIDUAL, _INDIVIDUAL),
    f"{OWL}sameAs": (Construct.SAME, _INDIVIDUAL, _INDIVIDUAL),
}
_LISTED: dict[str, tuple[Construct, _Read, _Read]] = {
    f"{OWL}propertyChainAxiom": (Construct.CHAIN, _PROPERTY, _PROPERTY),
    f"{OWL}hasKey": (Construct.KEY, _CLASS, _PROPERTY),
}
_SETS: dict[str, tuple[Construct, _Read]] = {
    f"{OWL}AllDisjointClasses": (Construct.DISJOINT, _CLASS),
    f"{OWL}AllDisjointProperties": (Construct.DISJOINT_PROPERTIES, _PROPERTY),
    f"{OWL}AllDifferent": (Construct.DIFFERENT, _INDIVIDUAL),
}
_CHARACTERISTICS = {OWL + each: each for each in Construct if each.endswith("Property")}
del _CHARACTERISTICS[OWL + Construct.PROPERTY]
_SAME, _DENIAL = f"{OWL}sameAs", f"{OWL}NegativePropertyAssertion"
_DEFINING = {OWL + each for each in CONNECTIVES} | {f"{OWL}onProperty", f"{OWL}onDatatype"}
_CONTAINERS = {RDF + each for each in ("List", "Seq", "Bag", "Alt")}
_INDIVIDUALS = {f"{OWL}NamedIndividual", f"{OWL}Thing", f"{RDFS}Resource"}
_VERSIONING = {
    OWL + each
    for each in ("versionIRI", "priorVersion", "backwardCompatibleWith", "incompatibleWith")
}
_LONGEST_CHAIN = 6
_FACTUAL = {f"{OWL}ObjectProperty", f"{OWL}DatatypeProperty"}
_ASSERTIONS = (Construct.DIFFERENT, Construct.SAME)


class Ontology:
    """A graph's axioms, and which of its statements only declare or annotate.

    `axioms` and `omitted` are by subject. What is omitted of no subject is under None.
    """

    def __init__(self, index: StatementIndex, names: Names, choice: Choice) -> None:
        self._index, self._names, self._choice = index, names, choice
        self.axioms: dict[Term, list[Expression]] = {}
        self.omitted: dict[Term | None, Omitted] = defaultdict(Counter)
        self._held: set[Statement] = set()
        self._parts: set[Term] = set()  # the nodes that only serve to write axioms
        self._terms: set[Term] = set()  # classes, properties and the ontology itself
        self._notes = set(_NOTES)
        self._used = {each.object for each in index if isinstance(each.object, BlankNode)}
        for subject, statements in index.about.items():
            self._read_subject(subject, statements)
        for axioms in self.axioms.values():
            axioms[:] = sorted(set(axioms))

    def holds(self, statement: Statement) -> bool:
        """Whether the statement is a declaration or a part of an axiom, and so no fact."""
        return statement.subject in self._parts or statement in self._held

    def is_note(self, statement: Statement) -> bool:
        """Whether it annotates. A class or a property has facts only if it is an individual too."""
        if statement.predicate.value in self._notes:
            return True
        if statement.subject not in self._terms:
            return False
        types = self._index.types(statement.subject)
        is_member = any(not each.startswith((RDF, RDFS, OWL)) for each in types)
        is_individual = is_member or not _INDIVIDUALS.isdisjoint(types - {f"{RDFS}Resource"})
        is_fact = is_individual or not _FACTUAL.isdisjoint(self._index.types(statement.predicate))
        return f"{OWL}Ontology" in types or not is_fact

    def _read_subject(self, subject: Term, statements: list[Statement]) -> None:
        types = self._index.types(subject)
        own = {each for each in types if each.startswith((RDF, RDFS, OWL))} - _CONTAINERS
        if any(each.startswith(_SWRL) for each in types):
            self._take(subject)
            self.omitted[None][Reason.UNSUPPORTED, "SWRL rule"] += f"{_SWRL}Imp" in types
            return
        if own & {f"{OWL}Axiom", f"{OWL}Annotation", f"{RDF}Statement"}:
            self._take(subject)
            self.omitted[None][Reason.METADATA, "notes on statements"] += 1
            return
        if kind := next((each for each in sorted(own) if each in _SETS or each == _DENIAL), None):
            self._take(subject)
            self._add(subject, kind, partial(self._of_node, subject, kind))
            return
        if f"{OWL}AnnotationProperty" in own and isinstance(subject, NamedNode):
            self._notes.add(subject.value)
        if own - _INDIVIDUALS:
            self._terms.add(subject)
        is_defined = any(each.predicate.value in _DEFINING for each in statements)
        if isinstance(subject, BlankNode) and (is_defined or own - _INDIVIDUALS):
            self._take(subject)
        elif is_defined:
            self._terms.add(subject)
            self._add(subject, "equivalentClass", partial(self._of_definition, subject))
        for each in statements:
            self._read_statement(each, is_defined)

    def _read_statement(self, statement: Statement, is_defined: bool) -> None:
        subject, predicate, value = statement.subject, statement.predicate.value, statement.object
        iri = value.value if isinstance(value, NamedNode) else ""
        if statement.predicate == TYPE:
            if iri in _CHARACTERISTICS or isinstance(value, BlankNode):
                self._add(subject, iri or predicate, partial(self._of_type, statement))
            elif not iri.startswith((RDF, RDFS, OWL)):
                return
        elif predicate == f"{OWL}imports":
            self.omitted[None][Reason.IMPORT, iri] += 1
        elif predicate == _SAME and not (self._index.of(value) or self._names.label(value)):
            return  # a link to another data set
        elif predicate == f"{OWL}inverseOf" and isinstance(subject, BlankNode):
            self._take(subject)
        elif predicate in _BINARY or predicate in _LISTED or predicate == f"{OWL}disjointUnionOf":
            if predicate not in _BINARY or _BINARY[predicate][0] not in _ASSERTIONS:
                self._terms.add(subject)
            self._add(subject, predicate, partial(self._of_statement, statement))
        elif predicate in _NOTES or predicate in _VERSIONING or not predicate.startswith(OWL):
            return
        elif not is_defined and subject not in self._used:
            self.omitted[None][Reason.UNSUPPORTED, f"owl:{local_name(predicate)}"] += 1
        self._held.add(statement)
        self._index.gather_blanks(value, self._parts)

    def _take(self, node: Term) -> None:
        """Marks a node, and the blank ones under it, as parts of axioms."""
        self._parts.add(node)
        for each in self._index.of(node):
            self._index.gather_blanks(each.object, self._parts)

    def _add(
        self, subject: Term, iri: str, read: Callable[[ExpressionReader], Iterator[Expression]]
    ) -> None:
        try:
            if reason := self._choice.refusal(iri, local_name(iri)):
                raise UnsayableError(reason, local_name(iri))
            given = map(simplified, read(ExpressionReader(self._index, self._names)))
            if not (axioms := [each for each in given if not is_trivial(each)]):
                raise UnsayableError(Reason.TRIVIAL, local_name(iri))
        except UnsayableError as error:
            self.omitted[subject][error.args[0], error.args[1]] += 1
        else:
            self.axioms.setdefault(subject, []).extend(axioms)

    def _of_statement(self, statement: Statement, reader: ExpressionReader) -> Iterator[Expression]:
        subject, predicate, value = statement.subject, statement.predicate.value, statement.object
        if predicate in _BINARY:
            construct, first, second = _BINARY[predicate]
            parts = first(reader, subject), second(reader, value)
            if construct in LIKENINGS and reader.are_namesakes(*parts):
                raise UnsayableError(Reason.MAPPING, local_name(predicate))
            yield Expression(construct, parts)
        elif predicate in _LISTED:
            construct, first, second = _LISTED[predicate]
            rest = [second(reader, each) for each in reader.members(value)]
            if len(rest) > _LONGEST_CHAIN:
                raise unsupported(f"a long {local_name(predicate)}")
            yield Expression(construct, (first(reader, subject), *rest))
        else:
            members = tuple(map(reader.class_, reader.members(value)))
            union = Expression(Construct.OR, members)
            yield Expression(Construct.EQUIVALENT, (reader.class_(subject), union))
            yield from [Expression(Construct.DISJOINT, members)] * (len(members) > 1)

    def _of_type(self, statement: Statement, reader: ExpressionReader) -> Iterator[Expression]:
        subject, value = statement.subject, statement.object
        if isinstance(value, NamedNode):
            yield Expression(_CHARACTERISTICS[value.value], (reader.property(subject),))
        else:
            yield Expression(Construct.INSTANCE, (reader.individual(subject), reader.class_(value)))

    def _of_definition(self, subject: Term, reader: ExpressionReader) -> Iterator[Expression]:
        yield Expression(Construct.EQUIVALENT, (reader.class_(subject), reader.definition(subject)))

    def _of_node(self, node: Term, kind: str, reader: ExpressionReader) -> Iterator[Expression]:
        def part(*names: str) -> Term | None:
            return next(filter(None, (self._index.value(node, OWL + each) for each in names)), None)

        if kind in _SETS:
            construct, read = _SETS[kind]
            members = reader.members(part("members", "distinctMembers"))
            if len(members) < 2:
                raise UnsayableError(Reason.TRIVIAL, local_name(kind))
            yield Expression(construct, tuple(read(reader, each) for each in members))
            return
        target = reader.individual(part("targetIndividual", "targetValue"))
        fact = Expression(Construct.VALUE, (reader.property(part("assertionProperty")), target))
        source = reader.individual(part("sourceIndividual"))
        yield Expression(Construct.INSTANCE, (source, Expression(Construct.NOT, (fact,))))
