"""An elementary tree as it is cut from a sentence, before it becomes a schema and an entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from corpora.genre import Genre
from corpora.scenario import Triple
from grammars.model.lineage import Rule
from grammars.parts import Part, Role
from tag.semantics import Literal

# Tuning builds several grammars from much the same trees, so what is made of so many is kept.
KEPT_TREES = 1024


class Sighting(NamedTuple):
    """Where a tree was seen: each variable's type there, and which were said with "the".

    If it was another tree that was seen, `rules` lead from that one to this.
    """

    source: str
    sentence: str
    labels: Mapping[str, str]
    definite: frozenset[str]
    setting: str
    weight: float = 1.0
    rules: tuple[Rule, ...] = ()

    def by(self, rule: Rule, share: float = 1.0) -> "Sighting":
        return Sighting(*self[:5], self.weight * share, (*self.rules, rule))


# Never changed, but not `frozen`, for the reason that `Part` is not.
@dataclass(slots=True)
class Fragment:
    """A tree with the `triples` that it says, and the places where it was seen.

    `namings` are literals such as `instance-of(A Pump)`, for the variables whose words are in the
    tree itself, the anchor's first.

    A `derived` tree was made from one that was seen. A `bound` one suits only the types that it
    was seen with.
    """

    root: Part
    triples: tuple[Triple, ...]
    namings: tuple[Literal, ...]
    sightings: tuple[Sighting, ...]
    genre: Genre
    events: frozenset[str] = frozenset()
    derived: bool = False
    bound: bool = False

    @property
    def labels(self) -> Mapping[str, str]:
        return self.sightings[0].labels

    @property
    def weight(self) -> float:
        return sum(each.weight for each in self.sightings)

    @property
    def auxiliary(self) -> bool:
        return any(child.role is Role.FOOT for child in self.root.children)

    @property
    def name(self) -> Part | None:
        return next((leaf for leaf in self.root.leaves() if leaf.role is Role.NAME), None)

    @property
    def topic(self) -> str:
        """The variable that the tree is about."""
        name = self.name
        return name.variable if name else self.root.variable

    @property
    def topic_is_event_host(self) -> bool:
        """Whether the tree adjoins to an event and has no mention of its own: VP* *from* NP."""
        return self.auxiliary and self.root.variable in self.events and self.name is None

    def mapped(self, change: Callable[[Part], Part | None]) -> "Fragment":
        return self.with_root(self.root.mapped(change) or self.root)

    def with_root(self, root: Part) -> "Fragment":
        """`replace`, but quicker."""
        seen = self.sightings, self.genre, self.events, self.derived, self.bound
        return Fragment(root, self.triples, self.namings, *seen)

    def with_name(self, word: str) -> "Fragment":
        """The tree with this word in the place of its name."""
        return self.with_root(_with_name(self.root, word))


@lru_cache(maxsize=KEPT_TREES)
def _with_name(root: Part, word: str) -> Part:
    name = next((leaf for leaf in root.leaves() if leaf.role is Role.NAME), None)
    return root.mapped(lambda part: replace(part, word=word) if part is name else part) or root
