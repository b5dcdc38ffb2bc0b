"""Derived trees: a derivation carried out, by substitution and adjunction."""

from dataclasses import dataclass

from tag.derivation import Attachment, Derivation, Operation
from tag.errors import KbtagError
from tag.features import Features
from tag.trees import Node, NodeKind
from tag.unification import (
    Scope,
    Store,
    Structure,
    append_store,
    constants,
    merge,
    shifted,
    to_features,
)


class _ClashError(KbtagError):
    def __init__(self, clash: str) -> None:
        super().__init__(f"the derivation's features clash: {clash}")
        self.clash = clash


@dataclass(slots=True, eq=False)
class _Growing:
    """A node of a tree under construction."""

    name: str
    kind: NodeKind
    top: Structure
    bottom: Structure
    children: list["_Growing"]
    words: tuple[str, ...]
    adjoinable: bool

    def become(self, other: "_Growing") -> None:
        """Take another node's place, so that no parent need be told. The top is kept."""
        self.name, self.kind, self.bottom = other.name, other.kind, other.bottom
        self.children, self.words = other.children, other.words


def derived_tree(derivation: Derivation, root: Features = ()) -> Node:
    """The tree that a derivation builds, with top and bottom unified into each node's top.

    Each word stands in `words` of its leaf. A derivation that FB-LTAG forbids is an error.
    """
    return _finish(*_grown(derivation, root))


def find_clash(derivation: Derivation, root: Features = (), finished: bool = True) -> str | None:
    """The first feature that does not unify. Unless `finished`, tops and bottoms stay apart."""
    try:
        grown = _grown(derivation, root)
        if finished:
            _finish(*grown)
    except _ClashError as error:
        return error.clash
    return None


def _grown(derivation: Derivation, root: Features) -> tuple[Store, _Growing]:
    scope = Scope()
    store = scope.store
    required = scope.structure(root)
    built: dict[Derivation, tuple[_Growing, _Growing | None]] = {}
    for step in reversed(list(derivation.walk())):
        nodes = _instantiate(store, step)
        for child in step.children:
            _attach(store, nodes[child.position], child, *built.pop(child.derivation))
        foot = step.tree.skeleton.compiled.foot
        built[step] = nodes[0], None if foot is None else nodes[foot]
    tree, _ = built[derivation]
    tree.top = _unified(store, tree, tree.top, required)
    return store, tree


def _instantiate(store: Store, step: Derivation) -> list[_Growing]:
    skeleton = step.tree.skeleton
    offset = append_store(store, skeleton.store)
    nodes: list[_Growing] = []
    orphans: list[_Growing] = []
    for at, node in reversed(list(enumerate(skeleton.compiled.nodes))):
        is_word = at in step.tree.words
        growing = _Growing(
            node.name,
            NodeKind.PLAIN if is_word and node.kind is NodeKind.SUBSTITUTION else node.kind,
            shifted(skeleton.structures[2 * at], offset),
            shifted(skeleton.structures[2 * at + 1], offset),
            [orphans.pop() for _ in node.children],
            (step.word_at(at),) if is_word else (),
            at in skeleton.sites,
        )
        orphans.append(growing)
        nodes.append(growing)
    return nodes[::-1]


def _attach(
    store: Store, site: _Growing, child: Attachment, root: _Growing, foot: _Growing | None
) -> None:
    if child.operation is Operation.SUBSTITUTION:
        if site.kind is not NodeKind.SUBSTITUTION or foot is not None:
            raise KbtagError(f"{child.derivation.tree.name} cannot be substituted at {site.name}")
    elif not site.adjoinable or foot is None:
        raise KbtagError(f"{child.derivation.tree.name} cannot adjoin at {site.name}")
    else:
        foot.become(site)
    site.top = _unified(store, site, site.top, root.top)
    site.become(root)
    site.adjoinable = False


def _unified(store: Store, node: _Growing, first: Structure, second: Structure) -> Structure:
    """Two structures unified a pair at a time, since a failed merge spoils the clashing values."""
    for attribute, term in second:
        one, other = (
            "|".join(constants(store, t)) for t in (dict(first).get(attribute, term), term)
        )
        merged = merge(store, first, ((attribute, term),))
        if merged is None:
            raise _ClashError(f"{attribute}:{one} meets {attribute}:{other} at {node.name}")
        first = merged
    return first


def _finish(store: Store, root: _Growing) -> Node:
    parents_first = [root]
    for node in parents_first:
        node.top = _unified(store, node, node.top, node.bottom)
        parents_first.extend(node.children)
    finished: dict[_Growing, Node] = {}
    for node in reversed(parents_first):
        finished[node] = Node(
            node.name,
            node.kind,
            to_features(store, node.top),
            children=tuple(finished.pop(child) for child in node.children),
            words=node.words,
        )
    return finished[root]
