"""Derivation trees: which elementary tree went where."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum

from tag.compiled_schema import Mark
from tag.elementary import ElementaryTree


class Operation(Enum):
    """One of TAG's two ways to combine trees."""

    SUBSTITUTION = "substitution"
    ADJUNCTION = "adjunction"


@dataclass(frozen=True, slots=True, eq=False)
class Attachment:
    """A derivation put in at the node named `site`, which is at `position` in `Node.walk`."""

    operation: Operation
    site: str
    position: int
    derivation: "Derivation"


@dataclass(frozen=True, slots=True, eq=False)
class Derivation:
    """An elementary tree, with the derivations that are substituted or adjoined into it.

    `choices` holds the word taken at a leaf, by position; by default that is its first.
    """

    tree: ElementaryTree
    children: tuple[Attachment, ...] = ()
    choices: Mapping[int, str] = field(default_factory=dict)

    def walk(self) -> Iterator["Derivation"]:
        """This derivation and all within it, parents first."""
        pending = [self]
        while pending:
            derivation = pending.pop()
            yield derivation
            pending.extend(child.derivation for child in reversed(derivation.children))

    def trees(self) -> Iterator[ElementaryTree]:
        return (derivation.tree for derivation in self.walk())

    def stacked_pairs(self) -> Iterator[tuple[ElementaryTree, ElementaryTree]]:
        """(inner, outer) for each auxiliary tree that adjoins at the root of another."""
        for derivation in self.walk():
            if derivation.tree.auxiliary:
                for child in derivation.children:
                    if child.position == 0:
                        yield derivation.tree, child.derivation.tree

    def word_at(self, leaf: int) -> str:
        return self.choices.get(leaf, self.tree.words[leaf][0])

    def words(self) -> tuple[str, ...]:
        """The yield, without building the derived tree. An open foot or site adds nothing."""
        return tuple([derivation.word_at(leaf) for derivation, leaf in self.leaves()])

    def leaves(self) -> list[tuple["Derivation", int]]:
        """For each word of the yield, the step whose tree has it, and its leaf there."""
        sides: dict[Derivation, list[list[tuple[Derivation, int]]]] = {}
        for derivation in reversed(list(self.walk())):
            # An auxiliary tree gives its left side at its site's first edge, then its right.
            attached = {
                child.position: iter(sides[child.derivation]) for child in derivation.children
            }
            own: list[list[tuple[Derivation, int]]] = [[]]
            for mark, node in derivation.tree.skeleton.layout:
                if mark is Mark.WORD:
                    own[-1].append((derivation, node))
                elif mark is Mark.FOOT:
                    own.append([])
                elif node in attached:
                    own[-1] += next(attached[node])
            sides[derivation] = own
        return [leaf for side in sides[self] for leaf in side]
