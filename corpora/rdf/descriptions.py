"""From RDF statements to a scenario for each subject."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.rdf.statements import LABEL, RDF, RDFS, Statement, Term, is_foreign, name_in
from corpora.scenario import Scenario, Triple, Unreadable
from corpora.terms import Term as ReadTerm
from corpora.terms import named_scenario
from grammars.english.name_forms import name_by_relation
from grammars.spelling import local_name, plain
from grammars.xsd import XSD, without_midnight
from tag.errors import KbtagError, Location

_TYPE, _FIRST, _REST, _NIL = (NamedNode(RDF + name) for name in ("type", "first", "rest", "nil"))
# That something is an owl:Thing or an rdf:Property is a declaration, and no fact to say.
_VOCABULARIES = (RDF, RDFS, "http://www.w3.org/2002/07/owl#")
_NAMING_PREDICATES = ("name", "prefLabel", "title")
_DATE_TIME = NamedNode(f"{XSD}dateTime")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Descriptions:
    """The subjects of one file. Blank nodes are nested in the descriptions that use them."""

    def __init__(self, statements: Sequence[Statement], labels: Mapping[Term, Literal]) -> None:
        self._labels = labels
        self._about: dict[Term, list[Statement]] = {}
        for statement in statements:
            self._about.setdefault(statement.subject, []).append(statement)
        self._used = {each.object for each in statements if isinstance(each.object, BlankNode)}

    def scenarios(self, file_name: str, path: str) -> list[Scenario | Unreadable]:
        """In the order in which the subjects first occur."""
        described: dict[Term, list[Statement]] = {}
        reached: set[Term] = set()
        # Blank nodes that only use each other are reached from no other subject.
        for subject in sorted(self._about, key=self._used.__contains__):
            if subject not in reached:
                described[subject] = list(self._reach(subject, reached))
        subjects = [subject for subject in self._about if described.get(subject)]
        entries: list[Scenario | Unreadable] = []
        for number, subject in enumerate(subjects, 1):
            own = local_name(subject.value) if isinstance(subject, NamedNode) else number
            name = " ".join(f"{file_name}#{own}".split())
            location = Location(path, self._about[subject][0].line)
            try:
                entries.append(self._scenario(name, described[subject], location))
            except KbtagError as error:
                entries.append(Unreadable(name, error))
        return entries

    def _reach(self, subject: Term, reached: set[Term]) -> Iterator[Statement]:
        nodes, seen = [subject], {subject}
        for node in nodes:
            naming = None if node == subject else self._naming(node)
            for fact in self._facts(node, seen):
                if fact != naming:
                    yield fact
                if isinstance(fact.object, BlankNode) and fact.object not in seen:
                    seen.add(fact.object)
                    nodes.append(fact.object)
        reached |= seen

    def _facts(self, subject: Term, seen: set[Term]) -> Iterator[Statement]:
        statements = [each for each in self._about.get(subject, ()) if _is_fact(each)]
        in_english = {
            each.predicate
            for each in statements
            if isinstance(each.object, Literal) and not is_foreign(each.object)
        }
        for each in statements:
            if not (is_foreign(each.object) and each.predicate in in_english):
                yield from (each._replace(object=item) for item in self._items(each.object, seen))

    def _items(self, term: Term, seen: set[Term]) -> Iterator[Term]:
        """The members of a list, or else the term itself."""
        pending, cells = [term], set()
        while pending:
            term = pending.pop()
            about = self._about.get(term, ()) if isinstance(term, BlankNode) else ()
            links = {each.predicate: each.object for each in about}
            if _FIRST not in links:
                if term != _NIL and not _is_empty(term):
                    yield term
            elif term not in cells:
                cells.add(term)
                pending += [links.get(_REST, _NIL), links[_FIRST]]
        seen |= cells

    def _naming(self, node: Term) -> Statement | None:
        """The fact that lends a blank node without a label its name: a name, or else a class."""
        if node in self._labels:
            return None
        facts = list(self._facts(node, set()))
        names = (
            each
            for each in facts
            if isinstance(each.object, Literal) and name_in(each.predicate) in _NAMING_PREDICATES
        )
        return next(names, None) or next(filter(_gives_class, facts), None)

    def _scenario(self, name: str, facts: Sequence[Statement], location: Location) -> Scenario:
        variables: dict[Term, str] = {}
        terms: dict[str, ReadTerm] = {}

        def variable(term: Term, use: Statement | None) -> str:
            if term not in variables:
                # The parser's names for blank nodes are random.
                written = f"_:b{len(variables)}" if isinstance(term, BlankNode) else str(term)
                variables[term] = written
                datatype = local_name(term.datatype.value) if isinstance(term, Literal) else ""
                terms[written] = ReadTerm(self._label(term, use), bool(datatype), datatype)
            return variables[term]

        for fact in facts:
            if not isinstance(fact.object, NamedNode | BlankNode | Literal):
                message = "a statement about a triple cannot be said; state the fact directly"
                raise KbtagError(message, replace(location, line=fact.line))
        triples = [
            Triple(variable(fact.subject, None), self._relation(fact), variable(fact.object, fact))
            for fact in facts
        ]
        classes = (
            each for each in facts if each.subject == facts[0].subject and _gives_class(each)
        )
        category = next((terms[variables[each.object]].label for each in classes), "")
        return named_scenario(name, triples, location, (), category, terms.__getitem__)

    def _relation(self, fact: Statement) -> str:
        label = self._labels.get(fact.predicate)
        # The local name is more likely to be English than a label in another language.
        if label is None or is_foreign(label):
            return " ".join(local_name(fact.predicate.value).split()) or fact.predicate.value
        return _value(label)

    def _label(self, term: Term, use: Statement | None) -> str:
        if isinstance(term, Literal):
            return _value(term)
        if term in self._labels:
            return _value(self._labels[term])
        if isinstance(term, NamedNode):
            return _HUMP.sub(" ", name_in(term)) if use and _gives_class(use) else name_in(term)
        if naming := self._naming(term):
            return self._label(naming.object, naming)
        words = _HUMP.sub(" ", self._relation(use)).replace("_", " ").lower() if use else ""
        return name_by_relation(words)


def _is_fact(statement: Statement) -> bool:
    value = statement.object
    is_declaration = isinstance(value, NamedNode) and value.value.startswith(_VOCABULARIES)
    return statement.predicate != LABEL and not (statement.predicate == _TYPE and is_declaration)


def _gives_class(statement: Statement) -> bool:
    return statement.predicate == _TYPE and isinstance(statement.object, NamedNode)


def _is_empty(term: Term) -> bool:
    return isinstance(term, Literal) and not _value(term)


def _value(literal: Literal) -> str:
    text = plain(literal.value.replace("\0", " "))
    return without_midnight(text) if literal.datatype == _DATE_TIME else text
