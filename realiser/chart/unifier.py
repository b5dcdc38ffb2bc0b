"""Answers the kernel's questions about states. It asks each once, whichever chart it is in."""

from collections.abc import Sequence

from realiser.chart.states import ChartState, bare_state, filled, fits_root
from realiser.kernel.compiled import States
from realiser.kernel.numbering import Numbering
from tag.anchoring import Skeleton
from tag.compiled_schema import Mark
from tag.features import Features
from tag.unification import Cell, Scope, Structure, resolve

NONE = -1
# In steps, of which each takes some 50 bytes. An outline keeps its skeleton.
_STATE_SIZE, _OUTLINE_SIZE, _MOST_KEPT = 25, 80, 1_500_000
_BITS = 64
_MARKS = {mark: number for number, mark in enumerate(Mark)}


class Unifier:
    """Numbers states, outlines and roots for the kernel, and does their unification."""

    def __init__(self) -> None:
        self.states = States()
        self.size = 0
        self.outlines: dict[Skeleton, int] = {}
        self._skeletons: dict[int, Skeleton] = {}
        self._numbers: dict[ChartState, int] = {}
        self._states: dict[int, ChartState] = {}
        self._demands: dict[tuple[Structure, Structure | None], int] = {}
        self._symbols: Numbering[str] = Numbering()
        self._bits: dict[str | frozenset[str], int] = {}
        self._roots: dict[int, tuple[Structure, Sequence[Cell]]] = {}
        self._root_numbers: dict[Features, tuple[int, int]] = {}

    def outline(self, skeleton: Skeleton) -> int:
        if skeleton in self.outlines:
            return self.outlines[skeleton]
        store, foot = skeleton.store, skeleton.compiled.foot
        own = [
            tuple([(name, resolve(store, term)) for name, term in each])
            for each in skeleton.structures
        ]
        number = self.states.add_outline(
            self._demand(own[0], None if foot is None else own[2 * foot]),
            [(node, self._demand(own[2 * node], None)) for node in skeleton.substitutions],
            [(at, self._demand(own[2 * at], own[2 * at + 1])) for at in skeleton.sites[::-1]],
            [(_MARKS[mark], node) for mark, node in skeleton.layout],
        )
        self._skeletons[number] = skeleton
        self.size += _OUTLINE_SIZE
        return self.outlines.setdefault(skeleton, number)

    def root(self, features: Features) -> tuple[int, int]:
        """The number of what a sentence's root must unify with, and its demand."""
        if features not in self._root_numbers:
            scope = Scope()
            structure = scope.structure(features)
            number = self.states.add_demand((), None)  # the kernel's numbers are never given twice
            self._roots[number] = structure, scope.store
            demand = self._demand(structure, None) if scope.consistent else NONE
            self._root_numbers[features] = number, demand
            self.size += _STATE_SIZE
        return self._root_numbers[features]

    def bare(self, outline: int, sites: list[int]) -> int:
        return self._number(bare_state(self._skeletons[outline], sites))

    def step(self, host: int, filler: int) -> int:
        self.size += 1
        return self._number(filled(self._states[host], self._states.get(filler)))

    def fits(self, state: int, root: int) -> bool:
        return fits_root(self._states[state], *self._roots[root])

    def _number(self, state: ChartState | None) -> int:
        if state is None:
            return NONE
        number = self._numbers.get(state)
        if number is None:
            wants = [self._demand(top, bottom) for top, bottom in state.slots]
            number = self.states.add_state(wants, state.is_auxiliary, self._values(state))
            self._states[number] = state
            self.size += _STATE_SIZE
            number = self._numbers.setdefault(state, number)
        return number

    def _demand(self, top: Structure, bottom: Structure | None) -> int:
        """What a slot asks of its filler: only constants, since nothing else can rule one out."""
        number = self._demands.get((top, bottom))
        if number is None:
            below = None if bottom is None else self._constants(bottom)
            number = self.states.add_demand(self._constants(top), below)
            self._demands[top, bottom] = number
        return number

    def _constants(self, structure: Structure) -> list[tuple[int, int]]:
        symbols = self._symbols
        return [(symbols[name], symbols[term]) for name, term in structure if isinstance(term, str)]

    def _values(self, state: ChartState) -> list[tuple[int, int]]:
        values = []
        for side, structure in enumerate(state.structures[-2:]):
            for name, term in structure:
                allowed = term if isinstance(term, str) else state.cells[term]
                if isinstance(allowed, str | frozenset):
                    if (bits := self._bits.get(allowed)) is None:
                        members = [allowed] if isinstance(allowed, str) else allowed
                        own = {1 << self._symbols[each] % _BITS for each in members}
                        bits = self._bits[allowed] = sum(own)
                    values.append((2 * self._symbols[name] + side, bits))
        return sorted(values)


_shared = Unifier()


def shared_unifier() -> Unifier:
    """It starts afresh when it is full. A chart keeps the one that it began with."""
    global _shared
    if _shared.size > _MOST_KEPT:
        _shared = Unifier()
    return _shared
