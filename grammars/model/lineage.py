"""Where an induced grammar's entries came from. It is for readers: ranking does not use it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import exp, lgamma
from typing import Any, NamedTuple

_SHARES = (0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 1.0)


class Rule(StrEnum):
    """A way in which induction derives a tree from another. docs/grammar.md shows each."""

    PASSIVE = "passive"
    ROLE_PHRASE = "role phrase"
    RELATIVE = "relative"
    OBLIQUE_RELATIVE = "oblique relative"
    CONJUNCT = "conjunct"
    MAIN_CLAUSE = "main clause"
    OTHER_HOST = "other host"
    PART = "part"
    FRAMING = "framing"
    ANY_RELATION = "any relation"
    OTHER_FORM = "other form"
    PLAIN_FRAME = "plain frame"
    NUMBER = "number"


class GrowthPoint(NamedTuple):
    """How many of a grammar's schemas and entries so many training inputs give, on average."""

    inputs: int
    schemas: int
    entries: int


@dataclass(frozen=True)
class Lineage:
    """By an entry's name: how often training had it word for word, or the rules that made it."""

    counts: Mapping[str, int] = field(default_factory=dict)
    rules: Mapping[str, str] = field(default_factory=dict)
    growth: tuple[GrowthPoint, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {"counts": self.counts, "rules": self.rules, "growth": self.growth}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Lineage":
        return cls(data["counts"], data["rules"], tuple(map(GrowthPoint._make, data["growth"])))


def rule_names(rules: Iterable[Rule]) -> str:
    return ", ".join(dict.fromkeys(rules))


def growth_of(
    inputs: int, schemas: Iterable[int], entries: Iterable[int]
) -> tuple[GrowthPoint, ...]:
    """By rarefaction, from the number of inputs that gave each schema and each entry."""
    tallies = Counter(schemas), Counter(entries)

    def expected(tally: Counter[int], size: int) -> int:
        return round(sum(n * (1 - _missed(inputs, own, size)) for own, n in sorted(tally.items())))

    sizes = dict.fromkeys(filter(None, (round(each * inputs) for each in _SHARES)))
    return tuple(GrowthPoint(size, *(expected(each, size) for each in tallies)) for size in sizes)


def _missed(inputs: int, sources: int, size: int) -> float:
    """The chance that a sample of this size has none of the sources. With none, it is 0."""
    if not sources or sources + size > inputs:
        return 0.0
    left = inputs - sources
    return exp(
        lgamma(left + 1) - lgamma(left - size + 1) - lgamma(inputs + 1) + lgamma(inputs - size + 1)
    )
