"""Which characters of a text say each fact and each entity."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

# Each is a start and an end, as in `text[start:end]`. They are in order, and do not overlap.
Ranges = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class FactSpans:
    """The words of one fact. `ranges` are all of them, and the last three fields their parts.

    `fact` is spelt as in `uncovered`. An axiom, or a literal of a GenI input, has no `triple` and
    no parts. A fact that the text only implies has no `relation`, and perhaps no `object`.
    """

    fact: str
    triple: tuple[str, str, str] | None
    ranges: Ranges
    subject: Ranges = ()
    relation: Ranges = ()
    object: Ranges = ()


@dataclass(frozen=True, slots=True)
class EntitySpans:
    """The mentions of one variable of the input, without their articles."""

    entity: str
    name: str
    ranges: Ranges


@dataclass(frozen=True)
class Spans:
    """The words of each fact that a text says, and of each entity that it mentions."""

    facts: tuple[FactSpans, ...]
    entities: tuple[EntitySpans, ...]

    @classmethod
    def later(cls, find: Callable[[], "Spans"]) -> "Spans":
        """Spans that are found when they are first read, since most runs read none."""
        spans = object.__new__(cls)
        vars(spans)["_find"] = find
        return spans

    if not TYPE_CHECKING:  # which would take any name for an attribute

        def __getattr__(self, name):
            if name not in ("facts", "entities"):
                raise AttributeError(name)
            if find := vars(self).get("_find"):
                vars(self).update(vars(find()), _find=None)
            return vars(self)[name]

    def __reduce__(self) -> tuple[type["Spans"], tuple[object, ...]]:
        return Spans, (self.facts, self.entities)
