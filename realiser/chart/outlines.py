"""Tells the kernel of each skeleton once, whichever chart it is in."""

from collections.abc import Sequence

from realiser.kernel.compiled import States
from realiser.kernel.numbering import Numbering
from realiser.selection.feature_words import AWAITED
from tag.anchoring import Skeleton
from tag.compiled_schema import Mark
from tag.features import Features
from tag.unification import Cell, Scope, Structure, resolve

NONE = -1
# In tens of bytes. An outline also keeps its skeleton.
_SKELETON_SIZE, _MOST_KEPT = 300, 6_000_000
_MARKS = {mark: number for number, mark in enumerate(Mark)}


class Outlines(dict[Skeleton | Features, int]):
    """The kernel's number for a skeleton, or for the features that a sentence's root must have."""

    def __init__(self) -> None:
        self.states = States()
        self._symbols = Numbering([AWAITED])
        self._domains: dict[Cell, int] = {None: 0}

    @property
    def is_full(self) -> bool:
        return len(self.states) + _SKELETON_SIZE * len(self) > _MOST_KEPT

    def __missing__(self, tree: Skeleton | Features) -> int:
        if not isinstance(tree, Skeleton):
            root = (scope := Scope()).structure(tree)
            features = self._features([root], scope.store)
            number = self.states.add_outline(*features, (), NONE, (), ())
            return self.setdefault(tree, number if scope.consistent else NONE)
        foot = NONE if tree.compiled.foot is None else tree.compiled.foot
        structures: list[Structure] = [()] * len(tree.structures)
        tops = (2 * node for node in (0, max(foot, 0), *tree.substitutions, *tree.sites))
        for at in (*tops, *(2 * node + 1 for node in tree.sites)):
            structures[at] = tree.structures[at]
        layout = [(_MARKS[mark], node) for mark, node in tree.layout]
        slots = tree.substitutions, tree.sites[::-1]
        number = self.states.add_outline(
            *self._features(structures, tree.store), layout, foot, *slots
        )
        return self.setdefault(tree, number)

    def _features(
        self, structures: Sequence[Structure], store: Sequence[Cell]
    ) -> tuple[list[Sequence[tuple[int, int]]], list[int]]:
        def numbered(structure: Structure) -> list[tuple[int, int]]:
            pairs = []
            for name, term in structure:
                own = resolve(store, term)
                pairs.append(
                    (self._symbols[name], ~self._domain(own) if isinstance(own, str) else own)
                )
            return pairs

        cells = [0 if isinstance(each, int) else self._domain(each) for each in store]
        return [numbered(each) if each else () for each in structures], cells

    def _domain(self, allowed: str | frozenset[str] | None) -> int:
        if allowed not in self._domains:
            members = [allowed] if isinstance(allowed, str) else allowed or ()
            symbols = sorted(self._symbols[each] for each in members)
            self._domains[allowed] = self.states.add_domain(symbols)
        return self._domains[allowed]


_shared = Outlines()


def shared_outlines() -> Outlines:
    """They start afresh when they are full. A chart keeps those that it began with."""
    global _shared
    if _shared.is_full:
        _shared = Outlines()
    return _shared
