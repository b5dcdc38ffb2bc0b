"""States: all that matters, syntactically, about a partly built tree.

A tree's slots (substitution nodes and adjunction sites) are filled in a fixed order, each by a
finished derivation. What is filled is forgotten, so derivations of different trees meet in one
state, and each unification is done once for a pair of states, whatever they cover and
whichever chart they are in.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from realiser.selection.feature_words import AWAITED
from tag.anchoring import Skeleton
from tag.unification import Cell, Store, Structure, append_store, canonical, merge, shifted

FOOT = 0
# In steps, of which each takes some 50 bytes.
_FORM_SIZE, _MOST_KEPT = 25, 1_500_000


class HoleOrder(NamedTuple):
    """The left-to-right order of a partly built tree's open slots and foot.

    Each of `holes` is the foot, or the number of a slot. Slots count from 1 and the highest is
    filled next. A site has a hole at each of its edges. If the root is a site it is slot 1.
    """

    holes: tuple[int, ...]
    open_root: bool


class Demand:
    """What a slot asks of its filler. It has a `bottom` if it is an adjunction site."""

    __slots__ = ("bottom", "top")

    def __init__(self, top: Structure, bottom: Structure | None) -> None:
        self.top, self.bottom = top, bottom


class SharedState:
    """A state apart from any chart, with the steps from it that have been worked out.

    `structures` holds the root's top and the foot, then each slot's top and bottom. While the root
    is a site, its top is that of slot 1 and the first structure is empty.
    """

    __slots__ = ("auxiliary", "cells", "fits", "gaps", "shape", "steps", "structures", "wants")

    def __init__(
        self,
        shape: HoleOrder,
        structures: tuple[Structure, ...],
        cells: tuple[Cell, ...],
        wants: tuple[Demand, ...],
    ) -> None:
        self.shape = shape
        self.structures = structures
        self.cells = cells
        self.wants = wants
        self.auxiliary = FOOT in shape.holes
        # The next slot's holes: two for a site, and one for a substitution node.
        self.gaps = shape.holes.count(len(wants)) if wants else 0
        # By what fills the next slot, or None where that is a site and is left alone.
        self.steps: dict[SharedState | None, SharedState | None] = {}
        self.fits: dict[object, bool] = {}


class Forms:
    """Makes each form once, and steps from one to the next. Charts share it, and so its work."""

    def __init__(self) -> None:
        self._forms: dict[
            tuple[HoleOrder, tuple[Structure, ...], tuple[Cell, ...]], SharedState
        ] = {}
        self._slots: dict[tuple[Structure, Structure | None], Demand] = {}
        # What `groups` has worked out of each skeleton.
        self.skeletons: dict[Skeleton, Any] = {}
        self.size = 0

    def slot(self, top: Structure, bottom: Structure | None) -> Demand:
        """What a slot asks of its filler: only constants, since nothing else can rule one out."""
        key = _constants(top), None if bottom is None else _constants(bottom)
        return self._slots.get(key) or self._slots.setdefault(key, Demand(*key))

    def form(
        self, shape: HoleOrder, store: Store, structures: Sequence[Structure]
    ) -> SharedState | None:
        """None if a word was awaited from a variable that nothing can bind any more."""
        normal, cells = canonical(store, structures) if store else (tuple(structures), ())
        if store and _awaited(store) != _awaited(cells):
            return None
        key = shape, normal, cells
        form = self._forms.get(key)
        if form is None:
            wants = tuple(
                [
                    self.slot(
                        normal[2 * n], normal[2 * n + 1] if shape.holes.count(n) == 2 else None
                    )
                    for n in range(1, len(normal) // 2)
                ]
            )
            form = self._forms.setdefault(key, SharedState(shape, normal, cells, wants))
            self.size += _FORM_SIZE
        return form

    def step(self, form: SharedState, filler: SharedState | None) -> SharedState | None:
        """Substitute or adjoin a finished derivation at the next slot, or close it with none."""
        if filler not in form.steps:
            form.steps[filler] = self._step(form, filler)
            self.size += 1
        return form.steps[filler]

    def _step(self, form: SharedState, filler: SharedState | None) -> SharedState | None:
        store = list(form.cells)
        if filler is None:
            top = merge(store, form.structures[-2], form.structures[-1])
        else:
            root, foot = filler.structures
            if filler.cells:
                offset = append_store(store, filler.cells)
                root, foot = shifted(root, offset), shifted(foot, offset)
            top = merge(store, form.structures[-2], root)
            if top is not None and merge(store, form.structures[-1], foot) is None:
                return None
        if top is None:
            return None
        slots, (holes, open_root) = len(form.wants), form.shape
        holes = tuple([slot for slot in holes if slot != slots])
        if open_root and slots == 1:
            return self.form(HoleOrder(holes, False), store, (top, form.structures[1]))
        return self.form(HoleOrder(holes, open_root), store, form.structures[:-2])


_shared = Forms()


def shared_forms() -> Forms:
    """The table starts afresh when it is full. A chart keeps the one that it began with."""
    global _shared
    if _shared.size > _MOST_KEPT:
        _shared = Forms()
    return _shared


def _constants(structure: Structure) -> Structure:
    return tuple([pair for pair in structure if isinstance(pair[1], str)])


def fits_root(state: SharedState, root: Structure, root_cells: Sequence[Cell]) -> bool:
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
