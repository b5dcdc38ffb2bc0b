"""Which sentences come back from their own trees alone: python -m benchmarks.regeneration CORPUS"""

import sys
from pathlib import Path

import kbtag
from corpora.scenario import Scenario
from grammars.english.words import tokenise


def is_regenerated(scenario: Scenario, method: str) -> bool:
    (realisation,) = kbtag.induce(scenario, method=method).realise(scenario, n_best=None)
    wanted = tokenise(scenario.references[0].text)
    return any(tokenise(candidate.text) == wanted for candidate in realisation.candidates)


def measure(corpus: Path, method: str) -> tuple[int, list[str]]:
    scenarios = [each for each in kbtag.read_corpus(corpus) if isinstance(each, Scenario)]
    return len(scenarios), [each.id for each in scenarios if not is_regenerated(each, method)]


if __name__ == "__main__":
    for method in ("base", "expanded"):
        total, missed = measure(Path(sys.argv[1]), method)
        print(f"{method}: {total - len(missed)} of {total} regenerated", *missed)
