"""States: all that matters, syntactically, about a partly built tree.

A tree's slots (substitution nodes and adjunction sites) are filled in a fixed order, each by a
finished derivation. What is filled is forgotten, so derivations of different trees meet in one
state, and each unification is done once for a pair of states, whatever they cover.
"""

from collections.abc import Sequence
from typing import NamedTuple

from realiser.chart.reachability import AttachmentIndex
from realiser.selection.feature_words import AWAITED
from tag.unification import Cell, Store, Structure, append_store, canonical, merge, shifted

FOOT = 0


class Shape(NamedTuple):
    """The left-to-right order of a partly built tree's open slots and foot.

    Each of `holes` is the foot, or the number of a slot. Slots count from 1 and the highest is
    filled next. A site has a hole at each of its edges. If the root is a site it is slot 1.
    """

    holes: tuple[int, ...]
    open_root: bool


class State:
    """`structures` holds the root's top and the foot, then each slot's top and bottom.

    While the root is a site, its top is that of slot 1 and the first structure is empty.
    """

    __slots__ = (
        "auxiliary",
        "cells",
        "gaps",
        "group",
        "next_fillers",
        "open_to",
        "rest",
        "shape",
        "slots",
        "stacks",
        "structures",
    )

    def __init__(
        self,
        shape: Shape,
        structures: tuple[Structure, ...],
        cells: tuple[Cell, ...],
        group: int,
        attachments: AttachmentIndex,
    ) -> None:
        holes = shape.holes
        self.shape = shape
        self.structures = structures
        self.cells = cells
        # Any one group that leads here: a slot that cannot take it cannot take this state.
        self.group = group
        self.slots = len(structures) // 2 - 1
        self.auxiliary = FOOT in holes
        self.stacks = self.auxiliary and shape.open_root and self.slots == 1
        # The next slot's holes, rightmost first, so that filling one does not move the other.
        self.gaps: tuple[int, ...] = ()
        self.next_fillers = self.open_to = 0
        # The state after the next slot, where that does not depend on what fills it.
        self.rest: State | None = None
        if self.slots:
            self.gaps = tuple([at for at, slot in enumerate(holes) if slot == self.slots][::-1])
            for slot in range(1, self.slots + 1):
                bottom = structures[2 * slot + 1] if holes.count(slot) == 2 else None
                self.next_fillers = attachments.fillers(structures[2 * slot], bottom)
                self.open_to |= self.next_fillers


class StateTable:
    """Makes each state once, and steps from one to the next."""

    def __init__(self, attachments: AttachmentIndex) -> None:
        self._attachments = attachments
        self._states: dict[tuple[Shape, tuple[Structure, ...], tuple[Cell, ...]], State] = {}

    def state(
        self, shape: Shape, store: Store, structures: Sequence[Structure], group: int
    ) -> State | None:
        """None if a word was awaited from a variable that nothing can bind any more."""
        normal, cells = canonical(store, structures) if store else (tuple(structures), ())
        if store and _awaited(store) != _awaited(cells):
            return None
        key = shape, normal, cells
        state = self._states.get(key)
        if state is None:
            state = self._states[key] = State(shape, normal, cells, group, self._attachments)
        return state

    def fill(self, state: State, filler: State) -> State | None:
        """Substitute or adjoin a finished derivation at the next slot."""
        store = list(state.cells)
        root, foot = filler.structures
        if filler.cells:
            offset = append_store(store, filler.cells)
            root, foot = shifted(root, offset), shifted(foot, offset)
        top = merge(store, state.structures[-2], root)
        if top is None or merge(store, state.structures[-1], foot) is None:
            return None
        return self._advance(state, store, top)

    def skip(self, state: State) -> State | None:
        """Close the next slot, a site, with no adjunction."""
        store = list(state.cells)
        top = merge(store, state.structures[-2], state.structures[-1])
        return None if top is None else self._advance(state, store, top)

    def _advance(self, state: State, store: Store, top: Structure) -> State | None:
        if state.rest is not None and not store:
            return state.rest
        holes, open_root = state.shape
        holes = tuple([slot for slot in holes if slot != state.slots])
        if open_root and state.slots == 1:
            return self.state(Shape(holes, False), store, (top, state.structures[1]), state.group)
        rest = self.state(Shape(holes, open_root), store, state.structures[:-2], state.group)
        if not store:
            state.rest = rest
        return rest


def fits_root(state: State, root: Structure, root_cells: Sequence[Cell]) -> bool:
    """Whether a finished derivation may stand as a sentence."""
    if state.auxiliary:
        return False
    store = list(state.cells)
    offset = append_store(store, root_cells)
    merged = merge(store, state.structures[0], shifted(root, offset))
    return merged is not None and not _awaited(store)


def _awaited(cells: Sequence[Cell]) -> int:
    """How many variables must still be bound, because a leaf prints their value.

    See `realiser.selection.feature_words`. Two different guesses at one leave just `AWAITED`.
    """
    count = 0
    for cell in cells:
        if cell == AWAITED or (isinstance(cell, frozenset) and AWAITED in cell):
            count += 1
    return count
