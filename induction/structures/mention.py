"""A mention: the words of a sentence that stand for one variable of its input."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from induction.structures.sentence import Span


@dataclass(frozen=True, slots=True)
class Mention:
    """The words that stand for a variable. `label` is its type or name, whichever is nearer.

    `fit` says how near: 0 if the words were taken only because they were free.
    """

    span: Span
    head: int
    label: str
    fit: float


Alignment: TypeAlias = Mapping[str, Mention]
