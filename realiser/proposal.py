"""An entry made for one input, with where it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from tag.grammar import Entry


class Origin(Enum):
    LEARNT = "learnt"
    ADAPTED = "adapted"


@dataclass(frozen=True, slots=True)
class Proposal:
    entry: Entry
    origin: Origin
    features: Mapping[str, float] = field(default_factory=dict)
