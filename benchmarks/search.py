"""How often the pruned search finds the best score of all.

python -m benchmarks.search FOLDER CORPUS TEXT [METHOD]
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from math import isclose
from pathlib import Path

import kbtag
from benchmarks.tables import Table
from benchmarks.trigrams import write_trigrams
from benchmarks.working import side_by_side
from grammars.geni.reader import load_grammar, load_suite
from grammars.model.methods import DEFAULT_METHOD
from kbtag.sources import Input
from kbtag.training.trainer import Trainer

FOLDS = 5
# The number of sentences behind each trigram model: from one that mostly backs off to a dense one.
MODEL_SIZES = (20, 100, 400, 2000)


class Outcome(Enum):
    FOUND = "best found"
    MISSED = "best missed"
    INFEASIBLE = "too many to list"
    INCOMPLETE = "no complete sentence"


def compare(model: kbtag.Model, given: Input, root: str | None = None) -> Outcome:
    [listed] = model.realise(given, n_best=None, root=root)
    if listed.exhausted:
        return Outcome.INFEASIBLE
    if not listed.complete:
        return Outcome.INCOMPLETE
    [pruned] = model.realise(given, root=root)
    top = max(each.score for each in listed.candidates)
    found = pruned.complete and isclose(pruned.candidates[0].score, top, abs_tol=1e-6)
    return Outcome.FOUND if found else Outcome.MISSED


def on_modifiers(folder: Path) -> Iterator[Outcome]:
    grammar = load_grammar(folder)
    with tempfile.TemporaryDirectory() as scratch:
        for size in MODEL_SIZES:
            arpa = write_trigrams(grammar, Path(scratch, f"{size}.arpa"), size)
            model = kbtag.load(folder, lm=arpa)
            yield from (compare(model, case, "[cat:s]") for case in load_suite(folder / "suite"))


def on_folds(corpus: Path, text: Path | None, method: str) -> Iterator[Outcome]:
    scenarios = sorted(kbtag.read_corpus(corpus), key=lambda each: each.id)
    trainer = Trainer(method=method, lm_text=text)
    for fold in range(FOLDS):
        model = trainer.train([each for at, each in enumerate(scenarios) if at % FOLDS != fold])
        yield from (compare(model, each) for each in scenarios[fold::FOLDS])


def row(name: str, outcomes: Callable[..., Iterator[Outcome]], *given: object) -> list[object]:
    counts = Counter(outcomes(*given))
    return [name, *(counts[outcome] for outcome in Outcome)]


def table(folder: Path, corpus: Path, text: Path, methods: Sequence[str]) -> Table:
    works = [partial(row, f"KBGen, `{each}`", on_folds, corpus, text, each) for each in methods]
    works.append(partial(row, "`modifiers`", on_modifiers, folder / "modifiers"))
    return Table(("inputs", *(outcome.value for outcome in Outcome)), side_by_side(works))


if __name__ == "__main__":
    geni, kbgen, sentences = map(Path, sys.argv[1:4])
    print(table(geni, kbgen, sentences, sys.argv[4:5] or [DEFAULT_METHOD]))
