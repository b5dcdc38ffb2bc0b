"""Drawings of schemas, and of elementary, derivation and derived trees."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from grammars.geni.writer import format_features
from grammars.model.catalogue import words_of
from kbtag.workbench.drawings.drawing import FOOT_MARK, SUBSTITUTION_MARK, Drawing
from tag.derivation import Derivation, Operation
from tag.elementary import ElementaryTree
from tag.grammar import Entry, Schema
from tag.trees import Node, NodeKind, gorn_addresses

_ANCHOR_MARK, _NO_ADJUNCTION = "<>", "NA"
_MARKS = {NodeKind.SUBSTITUTION: SUBSTITUTION_MARK, NodeKind.FOOT: FOOT_MARK}


def draw(schema: Schema, entry: Entry | None = None, *, features: bool = False) -> Drawing:
    """A drawing of a schema of `Model.grammar`, with the words of any `entry` that anchors it.

    `features` adds each node's top and bottom, and NA where nothing may adjoin.
    """
    return draw_with(schema, words_of(schema, entry) if entry else {}, features)


def draw_with(schema: Schema, words: Mapping[str, str], features: bool) -> Drawing:
    """A drawing of a schema, with these words at the leaves of these names."""
    return _Drawer(features, words).drawn(schema.root)


def draw_node(node: Node, features: bool = False, sites: Collection[int] = ()) -> Drawing:
    """A drawing of an elementary tree, with the address of the nodes at the positions `sites`."""
    addresses = zip(node.walk(), gorn_addresses(node), strict=True) if sites else ()
    marked = {id(each): own for at, (each, own) in enumerate(addresses) if at in sites}
    return _Drawer(features, addresses=marked).drawn(node)


def draw_derived(node: Node, features: bool) -> Drawing:
    """A drawing of a derived tree, in which each node's top and bottom have become one."""
    return _Drawer(features, is_derived=True).drawn(node)


@dataclass(frozen=True)
class _Drawer:
    features: bool
    words: Mapping[str, str] = field(default_factory=dict)  # by a leaf's name
    addresses: Mapping[int, str] = field(default_factory=dict)  # by a node's `id`
    is_derived: bool = False

    def drawn(self, node: Node, index_above: str = "") -> Drawing:
        """Without features, an index is shown where it begins, and at each open site."""
        category, index = node.shown("cat"), node.shown("idx")
        text = self.words.get(node.name) or "|".join(node.words)
        has_word, word = bool(text or node.words), Drawing(text, is_word=True)
        details = tuple(self._details(node))
        if has_word and not (category or details):
            return word
        mark = "" if has_word else _MARKS.get(node.kind, "")
        children = tuple(self.drawn(child, index or index_above) for child in node.children)
        if text:
            children = (word,)
        elif node.kind is NodeKind.ANCHOR and not has_word:
            children = (Drawing(_ANCHOR_MARK),)
        elif not (mark or node.children or has_word):
            children = (Drawing(f"<{node.name}>"),)  # a co-anchor, which an entry's equation fills
        is_closed = node.noadj and node.kind in (NodeKind.PLAIN, NodeKind.ANCHOR)
        label = (
            (category or node.name) + mark + f" {_NO_ADJUNCTION}" * (self.features and is_closed)
        )
        note = index * (not self.features and bool(mark or index != index_above))
        return Drawing(label, note, children, details=details)

    def _details(self, node: Node) -> Iterator[str]:
        if address := self.addresses.get(id(node)):
            yield f"at {address}"
        if not self.features:
            return
        for side, own in ("t ", node.top), ("b ", node.bottom):
            shown = tuple(each for each in own if each[0] != "cat")
            if shown:
                yield side * (not self.is_derived) + format_features(shown)


def draw_derivation(
    derivation: Derivation,
    names: Mapping[ElementaryTree, str],
    address: str = "",
    operation: Operation | None = None,
) -> Drawing:
    """Each tree is noted with the Gorn address, in the tree above, at which it went in."""
    addresses = gorn_addresses(derivation.tree.schema.root)
    children = tuple(
        draw_derivation(each.derivation, names, addresses[each.position], each.operation)
        for each in sorted(derivation.children, key=lambda each: each.position)
    )
    adjoined = operation is Operation.ADJUNCTION
    words = " ".join(derivation.word_at(leaf) for leaf in sorted(derivation.tree.words))
    note = f"{FOOT_MARK if adjoined else SUBSTITUTION_MARK} {address}" if operation else ""
    return Drawing(f"{names[derivation.tree]} {words}".strip(), note, children, adjoined=adjoined)
