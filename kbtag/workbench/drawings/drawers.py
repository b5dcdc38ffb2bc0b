"""Drawings of schemas, and of elementary, derivation and derived trees."""

from collections.abc import Mapping

from kbtag.workbench.drawings.drawing import FOOT_MARK, SUBSTITUTION_MARK, Drawing
from tag.derivation import Derivation, Operation
from tag.elementary import ElementaryTree
from tag.grammar import Schema
from tag.trees import Node, NodeKind

_ANCHOR_MARK = "<>"
_MARKS = {NodeKind.SUBSTITUTION: SUBSTITUTION_MARK, NodeKind.FOOT: FOOT_MARK}


def draw(schema: Schema) -> Drawing:
    """A drawing of a schema of `Model.grammar`."""
    return draw_node(schema.root)


def draw_node(node: Node, index_above: str = "") -> Drawing:
    """A drawing of a node's subtree. An index is shown where it begins, and at each open site."""
    category, index = node.shown("cat"), node.shown("idx")
    word = Drawing("|".join(node.words), is_word=True)
    if node.words and not category:
        return word
    mark = "" if node.words else _MARKS.get(node.kind, "")
    children = tuple(draw_node(child, index or index_above) for child in node.children)
    if any(node.words):
        children = (word,)
    elif node.kind is NodeKind.ANCHOR and not node.words:
        children = (Drawing(_ANCHOR_MARK),)
    elif not (mark or node.children or node.words):
        children = (Drawing(f"<{node.name}>"),)  # a co-anchor, which an entry's equation fills
    return Drawing(
        (category or node.name) + mark, index * bool(mark or index != index_above), children
    )


def draw_derivation(
    derivation: Derivation,
    names: Mapping[ElementaryTree, str],
    site: str = "",
    operation: Operation | None = None,
) -> Drawing:
    children = tuple(
        draw_derivation(each.derivation, names, each.site, each.operation)
        for each in sorted(derivation.children, key=lambda each: each.position)
    )
    adjoined = operation is Operation.ADJUNCTION
    words = " ".join(derivation.word_at(leaf) for leaf in sorted(derivation.tree.words))
    note = f"{FOOT_MARK if adjoined else SUBSTITUTION_MARK} {site}" if operation else ""
    return Drawing(f"{names[derivation.tree]} {words}".strip(), note, children, adjoined=adjoined)
