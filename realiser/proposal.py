"""An entry made for one input, with where it came from and what the ranker knows of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from realiser.patterns import Pattern
from tag.grammar import Entry, Schema


class Origin(Enum):
    LEARNT = "learnt"
    ADAPTED = "adapted"
    BORROWED = "borrowed"  # from relations whose names have the same shape
    BACKOFF = "back-off"


@dataclass(frozen=True, slots=True)
class NounPhrase:
    """`word` is inflected for `number`, and `determiner` may be empty."""

    variable: str
    word: str
    number: str
    determiner: str


@dataclass(frozen=True, slots=True)
class Proposal:
    """`order` labels a modifier for the ranker. `schema` is one made for this input alone."""

    entry: Entry
    origin: Origin
    features: Mapping[str, float] = field(default_factory=dict)
    order: str = ""
    noun_phrase: NounPhrase | None = None
    schema: Schema | None = None
    pattern: Pattern | None = None
