"""The triples around a node, bounded so that a hub costs no more than any other node."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pyoxigraph import Literal, Quad

from corpora.rdf.knowledge_graph import KnowledgeGraph, edge_of, is_node, literal_value
from corpora.rdf.names import NAMING
from grammars.templates.literals import LiteralValue
from grammars.templates.template import Edge
from induction.templates.value_matching import probe_of

_REMEMBERED_NODES = 20_000
_LONGEST_BRIDGE = 2


class Sayable(NamedTuple):
    """A literal that a sentence may hold. `bridge` has the unnamed nodes on the way to it."""

    probe: str
    owner: str
    literal: str
    value: LiteralValue
    is_label: bool
    bridge: tuple[str, ...] = ()


class Neighbourhood:
    """The labels, edges and sayable literals around each node of a graph, remembered."""

    def __init__(self, graph: KnowledgeGraph, limit: int) -> None:
        self.graph, self._limit = graph, limit
        self.labels = lru_cache(_REMEMBERED_NODES * 5)(self._labels)
        self.edges = lru_cache(_REMEMBERED_NODES)(self._edges)
        self.sayables = lru_cache(_REMEMBERED_NODES)(self._sayables)

    def _labels(self, node: str) -> list[Sayable]:
        by_text = {each.value: each for each in reversed(self.graph.labels(node))}
        return [_sayable(node, by_text[text], is_label=True) for text in sorted(by_text)]

    def _edges(self, node: str) -> list[Edge]:
        return sorted({*map(edge_of, self._outgoing(node) + self._incoming(node))})

    def _sayables(self, node: str) -> list[Sayable]:
        """The node's own literals, and its neighbours' labels."""
        named = (label for quad in self._incoming(node) for label in self.labels(str(quad.subject)))
        return sorted({*self._ahead(node, ()), *named}, key=_without_value)

    def _ahead(self, node: str, bridge: tuple[str, ...]) -> Iterator[Sayable]:
        for quad in self._outgoing(node):
            if isinstance(quad.object, Literal):
                if self.graph.can_say(quad.object):
                    yield _sayable(node, quad.object, is_label=False)._replace(bridge=bridge)
            elif is_node(target := str(quad.object)):
                yield from (each._replace(bridge=bridge) for each in self.labels(target))
                if not self.labels(target) and len(bridge) < _LONGEST_BRIDGE:
                    yield from self._ahead(target, (*bridge, target))

    def _outgoing(self, node: str) -> list[Quad]:
        """The node's triples. If there are too many, its commonest predicates are left out."""
        quads = [each for each in self.graph.outgoing(node) if each.predicate.value not in NAMING]
        if len(quads) <= self._limit:
            return quads
        sizes = Counter(str(quad.predicate) for quad in quads)
        kept, room = set(), self._limit
        for size, predicate in sorted((sizes[each], each) for each in sizes):
            if (room := room - size) >= 0:
                kept.add(predicate)
        return [quad for quad in quads if str(quad.predicate) in kept]

    def _incoming(self, node: str) -> list[Quad]:
        """The triples that point to the node. A hub has none: their subjects still show them."""
        quads = list(islice(self.graph.incoming(node), self._limit + 1))
        return quads if len(quads) <= self._limit else []


def _sayable(owner: str, literal: Literal, is_label: bool) -> Sayable:
    value = literal_value(literal)
    return Sayable(probe_of(value), owner, str(literal), value, is_label)


def _without_value(each: Sayable) -> tuple[object, ...]:
    return len(each.bridge), each.owner, each.literal, each.is_label, each.bridge
