"""Conditional probabilities from counts, under a symmetric Dirichlet prior."""

from collections import Counter
from math import log10

from grammars.model.frames import Table

ALPHA = 0.1


def grouped(table: Table) -> dict[str, Counter[str]]:
    """The counts of the second column, for each value of the first."""
    groups: dict[str, Counter[str]] = {}
    for (condition, outcome, *_), count in sorted(table.items()):
        groups.setdefault(condition, Counter())[outcome] += count
    return groups


class Conditional:
    """P(second column | first column) of a table: equations 4.1 to 4.3 of the thesis."""

    def __init__(self, table: Table) -> None:
        self.counts = grouped(table)
        self._totals = {condition: each.total() for condition, each in self.counts.items()}
        self._outcomes = max(1, len({key[1] for key in table}))

    def probability(self, outcome: str, given: str) -> float:
        count = self.counts[given][outcome] if given in self.counts else 0
        return (count + ALPHA) / (self._totals.get(given, 0) + ALPHA * self._outcomes)

    def log(self, outcome: str, given: str) -> float:
        return log10(self.probability(outcome, given))
