"""A grammar: tree schemas, and the lexicon whose entries anchor them."""

from dataclasses import dataclass

from tag.features import Features, Value
from tag.semantics import Literal
from tag.trees import Node


@dataclass(frozen=True, slots=True)
class Schema:
    """A tree without its words. An entry anchors every schema of its family."""

    family: str
    root: Node
    auxiliary: bool = False
    name: str = ""
    parameters: tuple[Value, ...] = ()
    interface: Features = ()
    semantics: tuple[Literal, ...] = ()
    trace: tuple[str, ...] = ()


# Never changed, but not `frozen`: realising makes very many, and that triples their cost.
@dataclass(slots=True, unsafe_hash=True)
class Entry:
    """A word and its meaning. Co-anchors are equations such as `("w1.lex", "of")`."""

    lemmas: tuple[str, ...]
    family: str
    parameters: tuple[Value, ...] = ()
    interface: Features = ()
    equations: Features = ()
    filters: Features = ()
    semantics: tuple[Literal, ...] = ()

    @property
    def name(self) -> str | None:
        """The key of the entry's statistics, written as `entry:...` in its interface."""
        name = dict(self.interface).get("entry")
        return name if isinstance(name, str) else None


@dataclass(frozen=True, slots=True)
class Grammar:
    """Tree schemas, and the lexicon whose entries anchor them."""

    schemas: tuple[Schema, ...]
    entries: tuple[Entry, ...]
