"""Which sentences come back from their own trees alone: python -m benchmarks.regeneration CORPUS"""

import sys
from dataclasses import replace
from pathlib import Path

import kbtag
from benchmarks.tables import Table, shares
from benchmarks.working import read
from corpora.scenario import Scenario
from grammars.english.words import tokenise

METHODS = ("base", "expanded")


def is_regenerated(scenario: Scenario, method: str) -> bool:
    (realisation,) = kbtag.induce(scenario, method=method).realise(scenario, n_best=None)
    wanted = tokenise(scenario.references[0].text)
    return any(tokenise(candidate.text) == wanted for candidate in realisation.candidates)


def measure(corpus: Path, method: str) -> tuple[int, list[str]]:
    scenarios = read(corpus)
    return len(scenarios), [each.id for each in scenarios if not is_regenerated(each, method)]


def table(corpus: Path) -> Table:
    """Its note names the sentences that do not come back."""
    results = {method: measure(corpus, method) for method in METHODS}
    counts = ((f"regenerated, `{m}`", n - len(missed), n) for m, (n, missed) in results.items())
    notes = (f"`{m}` misses {' '.join(missed)}" for m, (_, missed) in results.items() if missed)
    return replace(shares(*counts), note="; ".join(notes))


if __name__ == "__main__":
    print(table(Path(sys.argv[1])))
