"""The nodes of elementary and derived trees."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from tag.features import NodeFeatures


class NodeKind(Enum):
    PLAIN = "plain"
    ANCHOR = "anchor"
    SUBSTITUTION = "subst"
    FOOT = "foot"
    LEX = "lex"


@dataclass(frozen=True, slots=True)
class Node:
    """A node with its subtree. `words` is a choice of words; `noadj` closes it to adjunction."""

    name: str
    kind: NodeKind = NodeKind.PLAIN
    top: NodeFeatures = ()
    bottom: NodeFeatures = ()
    children: tuple["Node", ...] = ()
    words: tuple[str, ...] = ()
    noadj: bool = False

    @property
    def adjoinable(self) -> bool:
        return not self.noadj and self.kind in (NodeKind.PLAIN, NodeKind.ANCHOR)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first, left to right."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))
