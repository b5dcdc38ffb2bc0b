"""A tree with its words and variables in it, as it is cut from a sentence or derived by rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

FINITE_TAGS = frozenset(("VBZ", "VBP", "VBD", "MD"))
# Among a site's features, this closes it to adjunction.
CLOSED = ("noadj", "+")


class Role(Enum):
    """What a part is to its tree."""

    PHRASE = "phrase"
    SITE = "site"  # a phrase that modifiers of its variable adjoin to
    WORD = "word"
    NAME = "name"  # the words that mention its variable
    SLOT = "slot"
    FOOT = "foot"


@dataclass(frozen=True, slots=True)
class Part:
    """A node with its subtree. `variable` is the one that it stands for, names or modifies."""

    label: str
    role: Role = Role.PHRASE
    children: tuple["Part", ...] = ()
    word: str = ""
    variable: str = ""
    features: tuple[tuple[str, str], ...] = ()

    @property
    def is_open(self) -> bool:
        """Whether this is a substitution node or a foot."""
        return self.role in (Role.SLOT, Role.FOOT)

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def leaves(self) -> list["Part"]:
        if not self.children:
            return [self]
        return [leaf for child in self.children for leaf in child.leaves()]

    def having(self, **values: str) -> "Part":
        return replace(self, features=tuple(sorted({**dict(self.features), **values}.items())))

    def mapped(self, change: Callable[["Part"], "Part | None"]) -> "Part | None":
        """The tree with each part changed, or dropped along with the phrases that it empties."""
        children = tuple(filter(None, (child.mapped(change) for child in self.children)))
        changed = change(self)
        if changed is None or (self.children and not children):
            return None
        return replace(changed, children=children) if self.children else changed


def is_noun_slot(leaf: Part) -> bool:
    return leaf.role is Role.SLOT and leaf.label == "NP"
