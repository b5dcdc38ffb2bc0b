"""The nodes of elementary and derived trees."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from tag.features import NodeFeatures, Variable


class NodeKind(Enum):
    """What a node is for: plain, the anchor, a substitution site, the foot, or a fixed word."""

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

    def constants(self, attribute: str) -> frozenset[str]:
        """The values that the attribute may take; none if it is free."""
        for name, value in self.top + self.bottom:
            allowed = value.allowed if isinstance(value, Variable) else value
            if name == attribute and isinstance(allowed, str | frozenset):
                return frozenset((allowed,)) if isinstance(allowed, str) else allowed
        return frozenset()

    def shown(self, attribute: str) -> str:
        """The attribute's value for a reader, or "" if the node lacks it."""
        value = dict(self.bottom + self.top).get(attribute)
        variable = f"?{value.name}" if isinstance(value, Variable) else ""
        return "|".join(sorted(self.constants(attribute))) or variable

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first, left to right."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))

    def leaves(self) -> list["Node"]:
        return [each for each in self.walk() if not each.children]


def gorn_addresses(root: Node) -> list[str]:
    """Each node's, in the order of `walk`: the root is 0, and 2.1 its second child's first."""
    addresses, pending = [], [(root, "")]
    while pending:
        node, address = pending.pop()
        addresses.append(address.removeprefix(".") or "0")
        pending += reversed([(e, f"{address}.{at}") for at, e in enumerate(node.children, 1)])
    return addresses
