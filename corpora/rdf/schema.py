"""What a graph's schema and its first literals show of its predicates and of its things."""

from collections.abc import Iterable
from functools import cache, cached_property

from pyoxigraph import Literal, NamedNode

from corpora.profile.column import SourceForm
from corpora.profile.source import SourceProfile
from corpora.rdf.classes import Classes
from corpora.rdf.literals import read_literal
from corpora.rdf.names import Names
from corpora.rdf.statements import OWL, RDFS, TYPE, StatementIndex, Term
from corpora.scenario import Triple
from grammars.english import senses
from grammars.english.kinds import EntityKind, kind_of_class
from grammars.english.relation_phrases import Kinds
from grammars.english.senses import NameUse
from grammars.limits import PROFILED_ROWS

_ENDS = (f"{RDFS}domain", f"{RDFS}range")
# The distinct literals with which a file begins, each with its predicate.
FirstLiterals = dict[tuple[NamedNode, Literal], None]


def note_literal(found: FirstLiterals, predicate: NamedNode, value: Term) -> None:
    if len(found) < PROFILED_ROWS and isinstance(value, Literal):
        found[predicate, value] = None


class GraphSchema:
    """The profile of a graph's values, and the kinds and the usages that its classes show."""

    def __init__(
        self, index: StatementIndex, names: Names, classes: Classes, first: FirstLiterals
    ) -> None:
        self._index, self._names, self._classes = index, names, classes
        self.ends, self.kind = cache(self._ends), cache(self._kind_of)
        terms = {str(value): read_literal(value, predicate.value) for predicate, value in first}
        facts = (Triple("", names.of_predicate(p), str(value)) for p, value in first)
        self.profile = SourceProfile(facts, terms.__getitem__, SourceForm.GRAPH)

    @cached_property
    def usages(self) -> dict[str, NameUse]:
        """Those of the properties that it declares. `rdf:type` always gives a class."""
        found = {"type": NameUse.STATEMENT}
        for node in self._index.about:
            is_declared = any(self._index.value(node, each) for each in _ENDS)
            is_declared = is_declared or f"{OWL}ObjectProperty" in self._index.types(node)
            if is_declared and isinstance(node, NamedNode):
                name = self._names.of_predicate(node)
                if senses.is_open(name):
                    found[name] = senses.declared_usage(name, self.ends(node))
        return found

    def _kind_of(self, node: Term) -> EntityKind | None:
        return self._kind(self._index.values(node, TYPE.value))

    def _ends(self, predicate: NamedNode) -> Kinds:
        domain, range_ = (self._kind(self._index.values(predicate, each)) for each in _ENDS)
        return domain, range_

    def _kind(self, classes: Iterable[Term]) -> EntityKind | None:
        named = (each for each in classes if isinstance(each, NamedNode))
        found = {kind_of_class(self._classes.noun(each)) for each in named} - {None}
        return found.pop() if len(found) == 1 else None
