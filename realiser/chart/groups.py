"""The chart's starting points: selected trees, grouped where they differ only in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from realiser.chart.forest import Start
from realiser.chart.reachability import AttachmentIndex, bit_positions
from realiser.chart.states import FOOT, Forms, HoleOrder, SharedState
from tag.anchoring import Skeleton
from tag.compiled_schema import Mark
from tag.elementary import ElementaryTree
from tag.unification import Structure, merge, resolve

_OUTLINE_SIZE = 80  # with its skeleton, in the units of `Forms.size`


class Outline:
    """What any chart needs of a skeleton. `starts` are by the sites that stay open."""

    __slots__ = ("root", "sites", "skeleton", "starts", "structures", "substitutions")

    def __init__(self, skeleton: Skeleton, forms: Forms) -> None:
        self.skeleton = skeleton
        self.structures = own = [
            tuple([(name, resolve(skeleton.store, term)) for name, term in each])
            for each in skeleton.structures
        ]
        foot = skeleton.compiled.foot
        self.root = forms.slot(own[0], None if foot is None else own[2 * foot])
        self.substitutions = [forms.slot(own[2 * node], None) for node in skeleton.substitutions]
        self.sites = [
            (node, forms.slot(own[2 * node], own[2 * node + 1])) for node in skeleton.sites[::-1]
        ]
        self.starts: dict[tuple[int, ...], SharedState | None] = {}


@dataclass(slots=True, eq=False)
class Group:
    """Selected trees that differ only in words. `bit` is the group's own, in sets of groups.

    `overlapping` are the groups that no derivation can use with it, as they share a claim.
    """

    bit: int
    claims: int
    outline: Outline
    trees: list[ElementaryTree]
    overlapping: int = 0


def group_trees(
    trees: Iterable[ElementaryTree], forms: Forms
) -> tuple[list[Group], AttachmentIndex]:
    members: dict[tuple[Skeleton, int], list[ElementaryTree]] = {}
    for tree in trees:
        members.setdefault((tree.skeleton, tree.claims), []).append(tree)
    groups = []
    attachments = AttachmentIndex()
    by_claims: dict[int, int] = {}
    for number, ((skeleton, claims), own) in enumerate(members.items()):
        outline = forms.skeletons.get(skeleton)
        if outline is None:
            outline = forms.skeletons[skeleton] = Outline(skeleton, forms)
            forms.size += _OUTLINE_SIZE
        group = Group(1 << number, claims, outline, own)
        groups.append(group)
        attachments.add(group.bit, outline.root.top, outline.root.bottom)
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
    group: Group, attachments: AttachmentIndex, forms: Forms
) -> tuple[SharedState, Start] | None:
    """The form of the bare tree, or None if it cannot be finished.

    Sites where nothing selected could adjoin are closed here, and cost the chart nothing.
    """
    outline, others = group.outline, ~group.overlapping
    for slot in outline.substitutions:
        if not attachments.fillers(slot) & others:
            return None
    sites = tuple([node for node, slot in outline.sites if attachments.fillers(slot) & others])
    if sites not in outline.starts:
        outline.starts[sites] = _bare_form(outline, sites, forms)
    form = outline.starts[sites]
    # Substitution nodes are filled first, since they can fail, and the root last.
    start = Start(group.trees, outline.skeleton.substitutions + sites)
    return None if form is None else (form, start)


def _bare_form(outline: Outline, sites: tuple[int, ...], forms: Forms) -> SharedState | None:
    skeleton, own = outline.skeleton, outline.structures
    foot = skeleton.compiled.foot
    outward = [skeleton.structures[0], () if foot is None else skeleton.structures[2 * foot]]
    structures: list[Structure] = []
    for node in skeleton.substitutions:
        structures += (), own[2 * node]
    store = skeleton.store.copy()
    for node, _ in outline.sites:
        top, bottom = own[2 * node], own[2 * node + 1]
        if node in sites:
            structures += bottom, top
            merged: Structure | None = ()
        else:
            merged = merge(store, top, bottom)
        if merged is None:
            return None
        if node == 0:
            outward[0] = merged
    slots = skeleton.substitutions + sites
    numbers = {node: len(slots) - order for order, node in enumerate(slots)}
    if foot is not None:
        numbers[foot] = FOOT
    holes = [
        numbers[node] for mark, node in skeleton.layout if node in numbers and mark is not Mark.WORD
    ]
    return forms.form(HoleOrder(tuple(holes), 0 in numbers), store, outward + structures[::-1])
