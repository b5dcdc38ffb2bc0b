"""A tree with its words and variables in it, as it is cut from a sentence or derived by rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from operator import is_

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

    __hash__ = object.__hash__  # an Enum's own is slow


# Never changed, but not `frozen`: induction makes millions, and that triples their cost.
@dataclass(slots=True)
class Part:
    """A node with its subtree. `variable` is the one that it stands for, names or modifies."""

    label: str
    role: Role = Role.PHRASE
    children: tuple["Part", ...] = ()
    word: str = ""
    variable: str = ""
    features: tuple[tuple[str, str], ...] = ()
    _hash: int = field(default=0, init=False, compare=False, repr=False)

    def __hash__(self) -> int:
        self._hash = self._hash or hash(self._fields())
        return self._hash

    def __reduce__(self) -> tuple[type["Part"], tuple[object, ...]]:
        """Without the hash, which is another in each process."""
        return Part, self._fields()

    def _fields(self) -> tuple[object, ...]:
        return self.label, self.role, self.children, self.word, self.variable, self.features

    @property
    def is_open(self) -> bool:
        """Whether this is a substitution node or a foot."""
        return self.role in (Role.SLOT, Role.FOOT)

    def walk(self) -> Iterator["Part"]:
        pending = [self]
        while pending:
            yield (part := pending.pop())
            pending += part.children[::-1]

    def leaves(self) -> list["Part"]:
        found, pending = [], [self]
        while pending:
            if (part := pending.pop()).children:
                pending += part.children[::-1]
            else:
                found.append(part)
        return found

    def having(self, **values: str) -> "Part":
        features = tuple(sorted({**dict(self.features), **values}.items()))
        return Part(self.label, self.role, self.children, self.word, self.variable, features)

    def mapped(self, change: Callable[["Part"], "Part | None"]) -> "Part | None":
        """The tree with each part changed, or dropped along with the phrases that it empties."""
        if not self.children:
            return change(self)
        children = tuple([own for child in self.children if (own := child.mapped(change))])
        new = change(self)
        if new is None or not children:
            return None
        if len(children) == len(new.children) and all(map(is_, children, new.children)):
            return new
        return Part(new.label, new.role, children, new.word, new.variable, new.features)


def is_noun_slot(leaf: Part) -> bool:
    return leaf.role is Role.SLOT and leaf.label == "NP"
