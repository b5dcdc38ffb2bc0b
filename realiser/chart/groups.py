"""The chart's starting points: selected trees, grouped where they differ only in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from realiser.chart.forest import Start
from realiser.chart.reachability import AttachmentIndex, bit_positions
from realiser.chart.states import FOOT, Shape, State, StateTable
from tag.anchoring import Skeleton
from tag.compiled_schema import Mark
from tag.elementary import ElementaryTree
from tag.unification import Structure, merge, resolve


@dataclass(slots=True, eq=False)
class Group:
    """Selected trees that differ only in words. `bit` is the group's own, in sets of groups.

    `overlapping` are the groups that no derivation can use with it, as they share a claim.
    """

    bit: int
    claims: int
    skeleton: Skeleton
    trees: list[ElementaryTree]
    overlapping: int = 0

    def structure(self, place: int) -> Structure:
        store = self.skeleton.store
        return tuple(
            [
                pair if isinstance(pair[1], str) else (pair[0], resolve(store, pair[1]))
                for pair in self.skeleton.structures[place]
            ]
        )


def group_trees(trees: Iterable[ElementaryTree]) -> tuple[list[Group], AttachmentIndex]:
    members: dict[tuple[Skeleton, int], list[ElementaryTree]] = {}
    for tree in trees:
        members.setdefault((tree.skeleton, tree.claims), []).append(tree)
    groups = []
    attachments = AttachmentIndex()
    by_claims: dict[int, int] = {}
    for number, ((skeleton, claims), own) in enumerate(members.items()):
        group = Group(1 << number, claims, skeleton, own)
        groups.append(group)
        foot = skeleton.compiled.foot
        attachments.add(
            group.bit, group.structure(0), None if foot is None else group.structure(2 * foot)
        )
        by_claims[claims] = by_claims.get(claims, 0) | group.bit
    by_position: dict[int, int] = {}
    for claims, bits in by_claims.items():
        for position in bit_positions(claims):
            by_position[position] = by_position.get(position, 0) | bits
    overlapping = dict.fromkeys(by_claims, 0)
    for claims in by_claims:
        for position in bit_positions(claims):
            overlapping[claims] |= by_position[position]
    for group in groups:
        group.overlapping = overlapping[group.claims]
    return groups, attachments


def start_group(
    group: Group, attachments: AttachmentIndex, states: StateTable
) -> tuple[State, Start] | None:
    """The state of the bare tree, or None if it cannot be finished.

    Sites where nothing selected could adjoin are closed here, and cost the chart nothing.
    """
    skeleton = group.skeleton
    others = ~group.overlapping
    foot = skeleton.compiled.foot
    outward = [skeleton.structures[0], () if foot is None else skeleton.structures[2 * foot]]
    slots: list[int] = []
    structures: list[Structure] = []
    # Substitution nodes are filled first, since they can fail, and the root last.
    for node in skeleton.substitutions:
        top = group.structure(2 * node)
        if not attachments.fillers(top) & others:
            return None
        slots.append(node)
        structures += (), top
    store = skeleton.store.copy()
    for node in reversed(skeleton.sites):
        top, bottom = group.structure(2 * node), group.structure(2 * node + 1)
        if attachments.fillers(top, bottom) & others:
            slots.append(node)
            structures += bottom, top
            merged: Structure | None = ()
        else:
            merged = merge(store, top, bottom)
        if merged is None:
            return None
        if node == 0:
            outward[0] = merged
    numbers = {node: len(slots) - order for order, node in enumerate(slots)}
    if foot is not None:
        numbers[foot] = FOOT
    holes = [
        numbers[node] for mark, node in skeleton.layout if node in numbers and mark is not Mark.WORD
    ]
    shape = Shape(tuple(holes), 0 in numbers)
    state = states.state(shape, store, outward + structures[::-1], group.bit)
    return None if state is None else (state, Start(group.trees, tuple(slots)))
