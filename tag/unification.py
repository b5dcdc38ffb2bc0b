"""Unification of flat feature structures.

A term is a constant, or the number of a cell in a store. A disjunction is a cell restricted to
its members, so it stays shared by all that it is unified with.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from tag.features import ANY, Features, Value, Variable

Term: TypeAlias = str | int
# A cell is free (None), restricted to two or more constants, or bound to a term.
Cell: TypeAlias = Term | frozenset[str] | None
Store: TypeAlias = list[Cell]
# Pairs in the order of their attributes.
Structure: TypeAlias = tuple[tuple[str, Term], ...]


def resolve(store: Sequence[Cell], term: Term) -> Term:
    """The constant that a term stands for, or else its unbound cell."""
    while isinstance(term, int):
        cell = store[term]
        if cell is None or isinstance(cell, frozenset):
            break
        term = cell
    return term


def constants(store: Sequence[Cell], term: Term) -> tuple[str, ...]:
    """The constants that a term may take, sorted; none if it is unrestricted."""
    term = resolve(store, term)
    if isinstance(term, str):
        return (term,)
    cell = store[term]
    return tuple(sorted(cell)) if isinstance(cell, frozenset) else ()


def _cell_for(allowed: frozenset[str]) -> Cell:
    return next(iter(allowed)) if len(allowed) == 1 else allowed


def restrict(store: Store, term: Term, allowed: frozenset[str]) -> bool:
    """Confine a term to some constants; false if that leaves it none."""
    term = resolve(store, term)
    if isinstance(term, str):
        return term in allowed
    cell = store[term]
    if isinstance(cell, frozenset):
        allowed &= cell
    store[term] = _cell_for(allowed)
    return bool(allowed)


def unify(store: Store, first: Term, second: Term) -> bool:
    """Make two terms equal. After a failure the store is not to be used again."""
    if isinstance(first, int):
        first = resolve(store, first)
    if isinstance(second, int):
        second = resolve(store, second)
    if first == second:
        return True
    if isinstance(first, int):
        return _bind(store, first, second)
    return isinstance(second, int) and _bind(store, second, first)


def _bind(store: Store, variable: int, term: Term) -> bool:
    allowed = store[variable]
    store[variable] = term
    return not isinstance(allowed, frozenset) or restrict(store, term, allowed)


def merge(store: Store, first: Structure, second: Structure) -> Structure | None:
    """Unify two structures, keeping the attributes that only one has; None if they clash."""
    if not first or not second:
        return first or second
    merged = dict(first)
    for attribute, term in second:
        present = merged.setdefault(attribute, term)
        if present != term and not unify(store, present, term):
            return None
    return first if len(merged) == len(first) else tuple(sorted(merged.items()))


def append_store(store: Store, other: Sequence[Cell]) -> int:
    """Add fresh copies of another store's cells. Returns what to add to that store's terms."""
    offset = len(store)
    store += [cell + offset if isinstance(cell, int) else cell for cell in other]
    return offset


def shifted(structure: Structure, offset: int) -> Structure:
    return tuple(
        [(name, term + offset if isinstance(term, int) else term) for name, term in structure]
    )


class Scope:
    """Turns the values of one schema or entry into terms: one name, one cell."""

    __slots__ = ("_cells", "consistent", "store")

    def __init__(self, store: Store | None = None) -> None:
        self.store: Store = [] if store is None else store
        self.consistent = True
        self._cells: dict[str, int] = {}

    def fresh(self, cell: Cell = None) -> int:
        self.store.append(cell)
        return len(self.store) - 1

    def term(self, value: Value) -> Term:
        if isinstance(value, str):
            return value
        if isinstance(value, frozenset):
            return self.fresh(_cell_for(value))
        cell = self._cells.get(value.name)
        if cell is None:
            cell = self.fresh()
            if value.name != ANY.name:
                self._cells[value.name] = cell
        if value.allowed is not None and not restrict(self.store, cell, value.allowed):
            self.consistent = False
        return cell

    def structure(self, pairs: Features) -> Structure:
        return self.collect([(attribute, self.term(value)) for attribute, value in pairs])

    def collect(self, pairs: Iterable[tuple[str, Term]]) -> Structure:
        """The structure of some pairs. The values of a repeated attribute are unified."""
        terms: dict[str, Term] = {}
        for attribute, term in pairs:
            present = terms.setdefault(attribute, term)
            if present != term and not unify(self.store, present, term):
                self.consistent = False
        return tuple(sorted(terms.items()))


def to_value(store: Sequence[Cell], term: Term) -> Value:
    """A term as a value. Unbound cells become variables named after their numbers."""
    term = resolve(store, term)
    if isinstance(term, str):
        return term
    cell = store[term]
    return Variable(f"V{term}", cell if isinstance(cell, frozenset) else None)


def to_features(store: Sequence[Cell], structure: Structure) -> Features:
    return tuple((attribute, to_value(store, term)) for attribute, term in structure)
