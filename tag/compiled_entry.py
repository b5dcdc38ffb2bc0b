"""A lexicon entry sorted into what selects it, what sets its features and what it says."""

from typing import NamedTuple

from tag.compiled_schema import BOTTOM, TOP, literal_pattern
from tag.features import Value
from tag.grammar import Entry
from tag.unification import Cell, Scope, Structure, Term


class Equation(NamedTuple):
    """An entry's value for one attribute in a node's top or bottom. `path` is as it was written."""

    path: str
    node: str
    side: int
    attribute: str
    value: Term


class Constraints(NamedTuple):
    """All that an entry does to a schema's features. Entries alike in it share an anchoring."""

    parameters: tuple[Term, ...]
    interface: Structure
    equations: tuple[Equation, ...]


_SIDES = {"top": TOP, "bot": BOTTOM}


class CompiledEntry:
    """An entry with its values as terms, ready to anchor any schema of its family.

    `labels` are the interface's constants that nothing else in the entry bears on.
    """

    __slots__ = (
        "coanchors",
        "consistent",
        "constraints",
        "entry",
        "labels",
        "semantics",
        "store",
        "warnings",
    )

    def __init__(self, entry: Entry) -> None:
        scope = Scope()
        self.entry = entry
        self.semantics = tuple([literal_pattern(scope, literal) for literal in entry.semantics])
        self.coanchors: list[tuple[str, Term]] = []
        self.warnings: list[str] = []
        parameters = tuple(map(scope.term, entry.parameters))
        interface = [(attribute, scope.term(value)) for attribute, value in entry.interface]
        if entry.filters:
            filter_scope = Scope(scope.store)
            interface += [(name, filter_scope.term(value)) for name, value in entry.filters]
            scope.consistent &= filter_scope.consistent
        equations: list[Equation] = []
        for path, value in entry.equations:
            self._read_equation(scope, path, value, interface, equations)
        merged = scope.collect(interface)
        self.labels = tuple([pair for pair in merged if isinstance(pair[1], str)])
        linked = tuple([pair for pair in merged if isinstance(pair[1], int)])
        self.constraints = Constraints(parameters, linked, tuple(equations))
        self.store: tuple[Cell, ...] = tuple(scope.store)
        self.consistent = scope.consistent

    def _read_equation(
        self,
        scope: Scope,
        path: str,
        value: Value,
        interface: list[tuple[str, Term]],
        equations: list[Equation],
    ) -> None:
        term = scope.term(value)
        head, dot, rest = path.partition(".")
        if rest == "lex":
            self.coanchors.append((head, term))
            return
        side, second_dot, attribute = rest.partition(".")
        if not dot:
            self.warnings.append(f"the equation {path} is ignored: write it as NODE.top.{path}")
        elif second_dot and side in _SIDES:
            equations.append(Equation(path, head, _SIDES[side], attribute, term))
        elif head in _SIDES:
            equations.append(Equation(path, "anchor", _SIDES[head], rest, term))
        elif head in ("anchor", "anc"):
            equations.append(Equation(path, "anchor", BOTTOM, rest, term))
        elif head == "interface":
            interface.append((rest, term))
        else:
            self.warnings.append(f"the equation {path} is read as {head}.top.{rest}")
            equations.append(Equation(path, head, TOP, rest, term))
