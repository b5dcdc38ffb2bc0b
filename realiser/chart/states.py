"""States: all that matters, syntactically, about a partly built tree.

A tree's slots (substitution nodes and adjunction sites) are filled in a fixed order, each by a
finished derivation. What is filled is forgotten, so derivations of different trees meet in one
state, and each unification is done once for a pair of states, whatever they cover and
whichever chart they are in.
"""

from collections.abc import Sequence
from typing import NamedTuple

from realiser.selection.feature_words import AWAITED
from tag.anchoring import Skeleton
from tag.compiled_schema import Mark
from tag.unification import Cell, Store, Structure, append_store, canonical, merge, shifted

FOOT = 0


class ChartState(NamedTuple):
    """A partly built tree, with its variables in `cells`.

    `holes` are its foot and its open slots, from left to right. Slots count from 1, and the highest
    is filled next. A site has a hole at each of its edges. `structures` holds the root's top and
    the foot, then each slot's top and bottom. While the root is a site it is slot 1, and the first
    structure is empty.
    """

    holes: tuple[int, ...]
    is_root_open: bool
    structures: tuple[Structure, ...]
    cells: tuple[Cell, ...]

    @property
    def is_auxiliary(self) -> bool:
        return FOOT in self.holes

    @property
    def slots(self) -> list[tuple[Structure, Structure | None]]:
        """The top of each open slot, with its bottom if it is a site."""
        own = self.structures
        return [
            (own[2 * slot], own[2 * slot + 1] if self.holes.count(slot) == 2 else None)
            for slot in range(1, len(own) // 2)
        ]


def bare_state(skeleton: Skeleton, open_sites: Sequence[int]) -> ChartState | None:
    """The state of a tree with nothing attached, or None if its other sites cannot be closed."""
    own, foot = skeleton.structures, skeleton.compiled.foot
    outward = [own[0], () if foot is None else own[2 * foot]]
    structures: list[Structure] = []
    for node in skeleton.substitutions:
        structures += (), own[2 * node]
    store = skeleton.store.copy()
    for node in reversed(skeleton.sites):
        top, bottom = own[2 * node], own[2 * node + 1]
        if node in open_sites:
            structures += bottom, top
            merged: Structure | None = ()
        else:
            merged = merge(store, top, bottom)
        if merged is None:
            return None
        if node == 0:
            outward[0] = merged
    slots = (*skeleton.substitutions, *open_sites)
    numbers = {node: len(slots) - order for order, node in enumerate(slots)}
    if foot is not None:
        numbers[foot] = FOOT
    holes = [
        numbers[node] for mark, node in skeleton.layout if node in numbers and mark is not Mark.WORD
    ]
    return _state(tuple(holes), 0 in numbers, store, outward + structures[::-1])


def filled(host: ChartState, filler: ChartState | None) -> ChartState | None:
    """Substitutes or adjoins a finished derivation at the next slot, or closes it with none."""
    store = list(host.cells)
    if filler is None:
        top = merge(store, host.structures[-2], host.structures[-1])
    else:
        root, foot = filler.structures
        if filler.cells:
            offset = append_store(store, filler.cells)
            root, foot = shifted(root, offset), shifted(foot, offset)
        top = merge(store, host.structures[-2], root)
        if top is not None and merge(store, host.structures[-1], foot) is None:
            return None
    if top is None:
        return None
    slot = len(host.structures) // 2 - 1
    holes = tuple([each for each in host.holes if each != slot])
    if host.is_root_open and slot == 1:
        return _state(holes, False, store, (top, host.structures[1]))
    return _state(holes, host.is_root_open, store, host.structures[:-2])


def fits_root(state: ChartState, root: Structure, root_cells: Sequence[Cell]) -> bool:
    """Whether a finished derivation may stand as a sentence."""
    if state.is_auxiliary:
        return False
    store = list(state.cells)
    offset = append_store(store, root_cells)
    merged = merge(store, state.structures[0], shifted(root, offset))
    return merged is not None and not _awaited(store)


def _state(
    holes: tuple[int, ...], is_root_open: bool, store: Store, structures: Sequence[Structure]
) -> ChartState | None:
    """None if a word was awaited from a variable that nothing can bind any more."""
    normal, cells = canonical(store, structures) if store else (tuple(structures), ())
    if store and _awaited(store) != _awaited(cells):
        return None
    return ChartState(holes, is_root_open, normal, cells)


def _awaited(cells: Sequence[Cell]) -> int:
    """How many variables must still be bound, because a leaf prints their value.

    See `realiser.selection.feature_words`. Two different guesses at one leave just `AWAITED`.
    """
    count = 0
    for cell in cells:
        if cell == AWAITED or (isinstance(cell, frozenset) and AWAITED in cell):
            count += 1
    return count
