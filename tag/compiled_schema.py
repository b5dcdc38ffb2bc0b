"""A schema flattened for anchoring: the work that does not depend on the entry, done once."""

from collections import Counter
from enum import Enum
from typing import TypeAlias

from tag.features import NodeFeatures, SchemaDisjunction
from tag.grammar import Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind
from tag.unification import Scope, Structure, Term, merge, resolve

TOP, BOTTOM = 0, 1

# A literal's predicate, handle and arguments.
Pattern: TypeAlias = tuple[Term, ...]


class Mark(Enum):
    """What stands at a place in a tree's yield."""

    WORD = "word"
    SUBSTITUTION = "substitution"
    FOOT = "foot"
    SITE_EDGE = "the left or right edge of an adjunction site"


def literal_pattern(scope: Scope, literal: Literal) -> Pattern:
    return tuple(map(scope.term, (literal.predicate, literal.handle, *literal.arguments)))


class CompiledSchema:
    """A schema with its nodes in a flat list and its values as terms, ready to be anchored.

    Nodes are known by their position in `Node.walk`; the root is 0. `structures[2 * node + side]`
    is a node's top or bottom. A closed node has both in its top. Substitution nodes are not closed
    yet, since `lemanchor` may turn them into sites.
    """

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.nodes = tuple(schema.root.walk())
        self.defect: str | None = None
        self.anchor = self._first(NodeKind.ANCHOR)
        self.foot = self._first(NodeKind.FOOT)
        self.positions = {node.name: at for at, node in reversed(list(enumerate(self.nodes)))}
        if self.anchor is not None:
            self.positions["anchor"] = self.anchor
        self.closed = tuple(
            not node.adjoinable and node.kind is not NodeKind.SUBSTITUTION for node in self.nodes
        )
        self.sites = tuple(at for at, node in enumerate(self.nodes) if node.adjoinable)
        self.substitutions = tuple(
            at for at, node in enumerate(self.nodes) if node.kind is NodeKind.SUBSTITUTION
        )
        self.layout = self._lay_out()
        self.words = {at: self.nodes[at].words for mark, at in self.layout if mark is Mark.WORD}
        self.wordless = tuple(
            at for at, words in self.words.items() if not words and at != self.anchor
        )

        scope = Scope()
        self.store = scope.store
        # (node, side, attribute) to the cell that stands for the union, and the union's parts.
        self.unions: dict[tuple[int, int, str], tuple[int, tuple[Term, ...]]] = {}
        self.parameters = tuple(map(scope.term, schema.parameters))
        self.semantics = tuple(literal_pattern(scope, literal) for literal in schema.semantics)
        interface = scope.structure(schema.interface)
        self.structures: list[Structure] = []
        for at, node in enumerate(self.nodes):
            self.structures.append(self._structure(scope, at, TOP, node.top))
            self.structures.append(self._structure(scope, at, BOTTOM, node.bottom))
        self.interface = self._without_lone_variables(interface)
        self.interface_attributes = frozenset(attribute for attribute, _ in self.interface)
        if not scope.consistent:
            self.defect = "it gives one variable or attribute contradictory values"
        elif schema.auxiliary != (self.foot is not None):
            self.defect = "auxiliary trees, and no others, must have a foot"
        else:
            self._close_nodes()

    def _first(self, kind: NodeKind) -> int | None:
        return next((at for at, node in enumerate(self.nodes) if node.kind is kind), None)

    def _lay_out(self) -> tuple[tuple[Mark, int], ...]:
        layout = []
        position = 0
        pending: list[Node | int] = [self.schema.root]
        while pending:
            node = pending.pop()
            if isinstance(node, int):
                layout.append((Mark.SITE_EDGE, node))
                continue
            if node.adjoinable:
                layout.append((Mark.SITE_EDGE, position))
                pending.append(position)
            if node.kind is NodeKind.SUBSTITUTION:
                layout.append((Mark.SUBSTITUTION, position))
            elif node.kind is NodeKind.FOOT:
                layout.append((Mark.FOOT, position))
            elif not node.children:
                layout.append((Mark.WORD, position))
            pending.extend(reversed(node.children))
            position += 1
        return tuple(layout)

    def _structure(self, scope: Scope, node: int, side: int, pairs: NodeFeatures) -> Structure:
        terms: list[tuple[str, Term]] = []
        for attribute, value in pairs:
            if isinstance(value, SchemaDisjunction):
                union = scope.fresh()
                self.unions[node, side, attribute] = union, tuple(map(scope.term, value.parts))
                terms.append((attribute, union))
            else:
                terms.append((attribute, scope.term(value)))
        return scope.collect(terms)

    def _without_lone_variables(self, interface: Structure) -> Structure:
        """The interface without the free variables that occur nowhere else.

        Entries that differ only in what such variables take can share their anchoring.
        """
        terms = [term for structure in (interface, *self.structures) for _, term in structure]
        terms += self.parameters
        terms += [term for pattern in self.semantics for term in pattern]
        terms += [term for _, parts in self.unions.values() for term in parts]
        uses = Counter(resolve(self.store, term) for term in terms)
        return tuple(
            (attribute, term)
            for attribute, term in interface
            if isinstance(term, str) or self.store[term] is not None or uses[term] > 1
        )

    def _close_nodes(self) -> None:
        for at, node in enumerate(self.nodes):
            if self.closed[at]:
                merged = merge(self.store, self.structures[2 * at], self.structures[2 * at + 1])
                if merged is None:
                    self.defect = f"top and bottom clash at {node.name}, which takes no adjunction"
                    return
                self.structures[2 * at : 2 * at + 2] = merged, ()
