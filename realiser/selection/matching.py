"""Matching the semantics of entries and schemas against an input."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from tag.compiled_entry import CompiledEntry
from tag.compiled_schema import Pattern
from tag.features import ANY
from tag.grammar import Entry
from tag.semantics import SemanticInput
from tag.unification import Cell, Store, resolve, unify

# A predicate, alone or with a constant at a place of its pattern.
Key: TypeAlias = tuple[str, int, str]
_FIRST_ARGUMENT = 2


@dataclass(slots=True, eq=False)
class InputLiteral:
    """An input literal. It has several bits if the input repeats it, handle and all."""

    values: tuple[str, ...]
    bits: int = 0
    constraints: frozenset[str] = frozenset()


class Match(NamedTuple):
    """The fact that each literal took, and the variables after that."""

    facts: tuple[InputLiteral, ...]
    coverage: int
    cells: tuple[Cell, ...]


class InputIndex:
    """An input, indexed for matching. A literal that holds a variable matches nothing."""

    def __init__(self, semantic_input: SemanticInput) -> None:
        facts: dict[tuple[str, ...], InputLiteral] = {}
        for position, literal in enumerate(semantic_input.literals):
            handle = f"genihandle{position + 1}" if literal.handle == ANY else literal.handle
            given = (literal.predicate, handle, *literal.arguments)
            values = tuple([value for value in given if isinstance(value, str)])
            if len(values) == len(given):
                fact = facts.setdefault(values, InputLiteral(values))
                fact.bits |= 1 << position
                fact.constraints = fact.constraints.union(literal.constraints)
        self.all = list(facts.values())
        self.by_key: dict[Key, list[InputLiteral]] = {}
        for fact in self.all:
            predicate = fact.values[0]
            self.by_key.setdefault((predicate, 0, predicate), []).append(fact)
            for place in range(_FIRST_ARGUMENT, len(fact.values)):
                self.by_key.setdefault((predicate, place, fact.values[place]), []).append(fact)
        self._matches: dict[tuple[tuple[Pattern, ...], tuple[Cell, ...]], list[Match]] = {}

    def match_entry(self, entry: CompiledEntry) -> list[Match]:
        key = entry.semantics, entry.store
        matches = self._matches.get(key)
        if matches is None:
            matches = self._matches[key] = self._extend(Match((), 0, entry.store), entry.semantics)
        return matches

    def match_schema(self, patterns: Sequence[Pattern], store: Store, entry: Match) -> list[Match]:
        """Merge a schema's literals with the entry's, and match those that are left over."""
        start = entry._replace(cells=tuple(store))
        return [
            match
            for cells, left_over in _pairings(patterns, start)
            for match in self._extend(start._replace(cells=cells), left_over)
        ]

    def _extend(self, start: Match, patterns: Iterable[Pattern]) -> list[Match]:
        matches = [start]
        for pattern in patterns:
            matches = [
                Match((*facts, fact), coverage | fact.bits, bound)
                for facts, coverage, cells in matches
                for fact in self._candidates(pattern, cells)
                if not coverage & fact.bits and (bound := _bind(pattern, fact, cells)) is not None
            ]
        return matches

    def _candidates(self, pattern: Pattern, cells: Sequence[Cell]) -> Sequence[InputLiteral]:
        predicate = resolve(cells, pattern[0])
        if isinstance(predicate, int):
            return self.all
        for place in range(len(pattern) - 1, _FIRST_ARGUMENT - 1, -1):
            argument = resolve(cells, pattern[place])
            if isinstance(argument, str):
                return self.by_key.get((predicate, place, argument), ())
        return self.by_key.get((predicate, 0, predicate), ())


def _bind(pattern: Pattern, fact: InputLiteral, cells: Sequence[Cell]) -> tuple[Cell, ...] | None:
    if len(pattern) != len(fact.values):
        return None
    store = list(cells)
    for term, value in zip(pattern, fact.values, strict=False):
        if isinstance(term, int) and store[term] is None:
            store[term] = value
        elif term != value and not unify(store, term, value):
            return None
    return tuple(store)


def _pairings(
    patterns: Sequence[Pattern], entry: Match
) -> Iterator[tuple[tuple[Cell, ...], list[Pattern]]]:
    """Each literal of the shorter list takes one of the longer, in every way, if it can."""
    schema_range, entry_range = range(len(patterns)), range(len(entry.facts))
    if len(patterns) <= len(entry.facts):
        rounds = [[(own, other) for other in entry_range] for own in schema_range]
    else:
        rounds = [[(own, other) for own in schema_range] for other in entry_range]
    pairings: list[tuple[tuple[Cell, ...], dict[int, int]]] = [(entry.cells, {})]
    for options in rounds:
        extended = []
        for cells, pairs in pairings:
            extended += [
                (bound, {**pairs, own: other})
                for own, other in options
                if own not in pairs
                and other not in pairs.values()
                and (bound := _bind(patterns[own], entry.facts[other], cells)) is not None
            ] or [(cells, pairs)]
        pairings = extended
    for cells, pairs in pairings:
        yield cells, [patterns[own] for own in schema_range if own not in pairs]


@dataclass(slots=True)
class _Branch:
    positions: list[int] = field(default_factory=list)
    branches: dict[Key, "_Branch"] = field(default_factory=dict)


class LexiconIndex:
    """A trie over the predicates and constant arguments that entries ask for.

    A look-up follows only the keys of the input, so it never meets an entry that needs another.
    """

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._root = _Branch()
        for position, entry in enumerate(entries):
            branch = self._root
            for key in sorted(_keys(entry)):
                if key not in branch.branches:
                    branch.branches[key] = _Branch()
                branch = branch.branches[key]
            branch.positions.append(position)

    def candidates(self, facts: InputIndex) -> list[Entry]:
        """The entries whose keys the input has, in the lexicon's order."""
        positions = []
        reached = [self._root]
        for branch in reached:
            positions += branch.positions
            if branch.branches:
                reached += [
                    branch.branches[key] for key in branch.branches.keys() & facts.by_key.keys()
                ]
        return [self._entries[position] for position in sorted(positions)]


def _keys(entry: Entry) -> set[Key]:
    keys: set[Key] = set()
    for literal in entry.semantics:
        predicate = literal.predicate
        if isinstance(predicate, str):
            keys.update(
                [
                    (predicate, place, argument)
                    for place, argument in enumerate(literal.arguments, _FIRST_ARGUMENT)
                    if isinstance(argument, str)
                ]
                or [(predicate, 0, predicate)]
            )
    return keys
