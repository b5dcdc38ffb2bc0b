"""What induction counted, for the ranker."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, TypeAlias

from grammars.english.words import RELATIVES

Table: TypeAlias = Mapping[str, Mapping[str, int]]

# Stands for a coordination wherever types are counted.
LIST = "(list)"


@dataclass(frozen=True, slots=True)
class EntryStatistics:
    """`sources` has a scenario's id for each time that it gave the entry.

    `fillers` counts, for each parameter, the types that filled it. A `derived` entry was never
    seen as it stands. A `bound` one serves only the types that it was seen with.
    """

    sources: tuple[str, ...]
    fillers: tuple[Mapping[str, int], ...] = ()
    derived: bool = False
    bound: bool = False


@dataclass(frozen=True)
class Statistics:
    """`entries` is keyed by entry name, `roles` counts the types in each role, `forms` the
    noun phrase forms in each context, and `order` the outer modifiers of each inner one.
    `followed` counts whether a mention followed the variable's `name` or its `type`. `implied`
    has the relations of a whole that go without saying, each with the links to its parts."""

    entries: Mapping[str, EntryStatistics] = field(default_factory=dict)
    roles: Table = field(default_factory=dict)
    forms: Table = field(default_factory=dict)
    order: Table = field(default_factory=dict)
    followed: Mapping[str, int] = field(default_factory=dict)
    implied: Table = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        tables = {each.name: getattr(self, each.name) for each in fields(self)}
        return tables | {"entries": {name: asdict(each) for name, each in self.entries.items()}}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Statistics":
        entries = {name: EntryStatistics(**_frozen(row)) for name, row in data["entries"].items()}
        return cls(**{**data, "entries": entries})


def _frozen(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in row.items()}


def form_name(det: str, num: str) -> str:
    return f"{det} {num}"


def order_label(relations: Iterable[str], words: Sequence[str]) -> str:
    """A modifier, by its relations and its first words; one on the left has none."""
    opening = "which" if not RELATIVES.isdisjoint(words[:3]) else "".join(words[:1])
    return f"{'+'.join(sorted(set(relations)))}\t{opening}"


def order_keys(label: str) -> tuple[str, str, str]:
    """What a modifier's order is counted by, from the broadest to the narrowest."""
    relations, _, opening = label.rpartition("\t")
    style = opening if opening in (",", "of", "and", "which", "") else "phrase"
    return f"[{style}]", relations, f"{relations} [{opening}]"
