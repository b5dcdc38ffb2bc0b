"""A fact: a statement with its relation's name, on its way to being said or left out."""

from collections.abc import Iterable
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.literals import read_literal
from corpora.rdf.names import Names
from corpora.rdf.statements import TYPE, Statement, Term
from grammars.spelling import local_name


class Fact(NamedTuple):
    """A statement to say, with its relation's name. A list gives it several `objects`.

    It is left out if it has a `reason`. `through` are the predicates that led from its subject to
    the node whose statement it was. `folded` are statements of its object that other facts say.
    """

    statement: Statement
    relation: str
    objects: tuple[Term, ...]
    reason: Reason | None = None
    through: tuple[NamedNode, ...] = ()
    folded: tuple[Statement, ...] = ()

    @property
    def subject(self) -> Term:
        return self.statement.subject

    @property
    def predicate(self) -> NamedNode:
        return self.statement.predicate

    @property
    def name(self) -> str:
        """Its predicate's local name."""
        return local_name(self.predicate.value)

    @property
    def is_class(self) -> bool:
        return self.predicate == TYPE

    def stating(self, *objects: Term, relation: str = "") -> "Fact":
        return self._replace(objects=objects, relation=relation or self.relation)

    def text(self, names: Names) -> str:
        """The words for its one object. Empty for a list, and for a thing with no name."""
        [term, *others] = self.objects
        if others or names.is_unsayable(term):
            return ""
        if isinstance(term, Literal):
            return read_literal(term, self.predicate.value).label
        if isinstance(term, NamedNode):
            is_address = names.is_address(term, self.predicate)
            return (
                read_literal(Literal(term.value)).label if is_address else names.of_resource(term)
            )
        return names.label(term)


def sayable(facts: Iterable[Fact]) -> list[Fact]:
    """Those that are neither left out nor classes."""
    return [each for each in facts if not (each.reason or each.is_class)]


def by_name(facts: Iterable[Fact]) -> dict[str, Fact]:
    """The sayable facts by their predicates' local names, if no other has that name."""
    found: dict[str, list[Fact]] = {}
    for each in sayable(facts):
        found.setdefault(each.name, []).append(each)
    return {name: own[0] for name, own in found.items() if len(own) == 1}
