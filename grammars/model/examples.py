"""The training inputs with their texts, from which the reranker foresees what a text will say."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# A subject's label, a relation and an object's label.
Fact = tuple[str, str, str]


def attribute_fact(relation: str, key: str) -> Fact:
    """An attribute or an act as the reranker knows it: by the key of its entries, and no name."""
    return "", relation, key


class Example(NamedTuple):
    """One training input's facts, with its texts."""

    facts: tuple[Fact, ...]
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Examples:
    """What the reranker knows: the training examples, and the weights of its clues.

    `weights` has, for each clue, its weight for an n-gram of one token, of two, and so on.
    """

    entries: Sequence[Example]
    weights: Mapping[str, Sequence[float]] = field(default_factory=dict)

    def as_text(self) -> str:
        """A JSON list of the entries, one a line."""
        rows = (json.dumps(each._asdict(), ensure_ascii=False) for each in self.entries)
        return "[\n" + ",\n".join(rows) + "\n]\n"


def examples_from_json(rows: Any) -> list[Example]:
    return [Example(tuple(map(tuple, row["facts"])), tuple(row["texts"])) for row in rows]
