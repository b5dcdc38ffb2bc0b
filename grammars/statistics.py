"""What induction counted about a grammar's entries, keyed by their names."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class EntryStatistics:
    """`sources` has a scenario's id for each time that it gave the entry.

    `fillers` counts, for each parameter, the types that filled it. A `derived` entry was never
    seen as it stands. A `bound` one is not adapted to other words.
    """

    sources: tuple[str, ...]
    fillers: tuple[Mapping[str, int], ...] = ()
    derived: bool = False
    bound: bool = False


@dataclass(frozen=True)
class Statistics:
    entries: Mapping[str, EntryStatistics] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        return {"entries": {name: asdict(each) for name, each in self.entries.items()}}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Statistics":
        return cls({name: EntryStatistics(**_frozen(row)) for name, row in data["entries"].items()})


def _frozen(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in row.items()}
