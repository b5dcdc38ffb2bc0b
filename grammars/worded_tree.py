"""A schema with one entry's words in it, for the rules that read a tree from left to right."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tag.features import Variable
from tag.grammar import Entry, Schema
from tag.trees import Node, NodeKind


class Leaf(NamedTuple):
    """A word of a tree or, with a `variable`, a place for a phrase."""

    word: str
    variable: str
    node: Node


@dataclass(eq=False)
class WordedTree:
    """An entry in its schema. `relations` are the triples that it says, between its variables."""

    schema: Schema
    entry: Entry
    relations: Sequence[tuple[str, str, str]]

    @cached_property
    def leaves(self) -> list[Node]:
        return self.schema.root.leaves()

    def variable_at(self, node: Node) -> str | None:
        """The entry's name for a node's index."""
        return self._variables.get(node.name)

    @cached_property
    def _variables(self) -> dict[str, str]:
        given = dict(zip(self.schema.parameters, self.entry.parameters, strict=True))
        indices = ((node.name, dict(node.top).get("idx")) for node in self.schema.root.walk())
        values = (
            (name, given.get(index)) for name, index in indices if isinstance(index, Variable)
        )
        return {name: value.name for name, value in values if isinstance(value, Variable)}

    @cached_property
    def tokens(self) -> list[Leaf]:
        """The tree's words one by one, and its slots and foot."""
        return [
            Leaf(word, "" if word else self.variable_at(leaf) or "?", leaf)
            for leaf, text in zip(self.leaves, self.words, strict=True)
            for word in text.split() or ("",)
        ]

    @cached_property
    def before(self) -> dict[str, str]:
        """The word before each variable's slot."""
        pairs = zip(self.words, self.leaves[1:], strict=False)
        return {name: w.rpartition(" ")[2] for w, leaf in pairs if (name := self.variable_at(leaf))}

    @cached_property
    def words(self) -> list[str]:
        """The leaves' words, with "" for a slot or a foot."""
        equations = dict(self.entry.equations)
        return [
            self.entry.lemmas[0]
            if leaf.kind is NodeKind.ANCHOR
            else str(equations.get(f"{leaf.name}.lex", leaf.words[0] if leaf.words else ""))
            for leaf in self.leaves
        ]

    @property
    def spelt(self) -> str:
        """All that its claims depend on: `*A:NP , born in B:NP | birthPlace(A B)`."""
        tokens = (each.word or f"{each.variable}:{category(each.node)}" for each in self.tokens)
        facts = (f"{relation}({a} {b})" for a, relation, b in self.relations)
        return f"{'*' * self.schema.auxiliary}{' '.join(tokens)} | {' '.join(facts)}"

    @cached_property
    def modifies_noun(self) -> bool:
        return self.schema.auxiliary and category(self.schema.root) == "NP"


def category(node: Node) -> str:
    value = dict(node.top + node.bottom).get("cat", "")
    if isinstance(value, frozenset):
        return "NP" if "NP" in value else min(value)
    return str(value)
