"""Chooses sentences that say the most facts, and none twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

# The search is exact while no more partial choices than this are worth keeping.
BEAM = 256


class Option(NamedTuple):
    """A sentence that may be chosen, as its facts and its cost."""

    facts: Iterable[Hashable]
    cost: float


_Path: TypeAlias = "tuple[int, _Path] | None"


class _Choice(NamedTuple):
    unsaid: int
    cost: float
    path: _Path


def best_cover(options: Iterable[Option]) -> list[int]:
    """The positions of the chosen options. Among the fullest choices, it is the cheapest."""
    numbers: dict[Hashable, int] = {}
    starting_at = defaultdict(list)
    for position, option in enumerate(options):
        own = {numbers.setdefault(fact, len(numbers)) for fact in option.facts}
        first = min(own)
        starting_at[first].append((position, sum(1 << (at - first) for at in own), option.cost))
    # Facts are settled in turn. A choice is keyed by the facts that it has said, from this one on.
    choices = {0: _Choice(0, 0.0, None)}
    for fact in range(len(numbers)):
        following: dict[int, _Choice] = {}
        for said, (unsaid, cost, path) in choices.items():
            steps = [(said, _Choice(unsaid + (not said & 1), cost, path))]
            steps += [
                (said | bits, _Choice(unsaid, cost + price, (position, path)))
                for position, bits, price in starting_at[fact]
                if not said & bits
            ]
            for bits, choice in steps:
                if bits >> 1 not in following or choice[:2] < following[bits >> 1][:2]:
                    following[bits >> 1] = choice
        choices = dict(sorted(following.items(), key=lambda item: item[1][:2])[:BEAM])
    chosen, path = [], choices[0].path
    while path:
        position, path = path
        chosen.append(position)
    return chosen[::-1]
