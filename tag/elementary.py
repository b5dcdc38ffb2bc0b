"""Elementary trees: schemas anchored by entries, for one input."""

from dataclasses import dataclass, field, replace

from tag.anchoring import Skeleton
from tag.features import Value
from tag.grammar import Entry, Schema
from tag.trees import Node, NodeKind
from tag.unification import to_features


@dataclass(slots=True, eq=False)
class ElementaryTree:
    """A schema anchored by an entry. Bit i of `coverage` is set if it says the input's literal i.

    `claims` adds, in higher bits, what else exactly one tree of a derivation must supply: an index
    constraint, or the pronoun for an index that lacks a noun phrase. `words` is each leaf's choice
    of words, by node position.
    """

    entry: Entry
    schema: Schema = field(repr=False)
    arguments: tuple[Value, ...]
    coverage: int
    claims: int
    skeleton: Skeleton = field(repr=False)
    words: dict[int, tuple[str, ...]] = field(repr=False)

    @property
    def auxiliary(self) -> bool:
        return self.schema.auxiliary

    @property
    def name(self) -> str:
        parts = "|".join(self.entry.lemmas), self.schema.family, self.schema.name
        return ":".join(part for part in parts if part)

    @property
    def root(self) -> Node:
        """The tree itself, with the entry's words and features. It is built on each call."""
        skeleton = self.skeleton
        built: list[Node] = []
        for at, node in reversed(list(enumerate(skeleton.compiled.nodes))):
            lemanchored = node.kind is NodeKind.SUBSTITUTION and at in skeleton.sites
            children = tuple(built.pop() for _ in node.children)
            built.append(
                replace(
                    node,
                    kind=NodeKind.PLAIN if lemanchored else node.kind,
                    noadj=node.noadj and not lemanchored,
                    top=to_features(skeleton.store, skeleton.structures[2 * at]),
                    bottom=to_features(skeleton.store, skeleton.structures[2 * at + 1]),
                    children=children,
                    words=self.words.get(at, ()),
                )
            )
        return built[0]
