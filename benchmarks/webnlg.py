"""Quality, speed and memory on WebNLG: python -m benchmarks.webnlg FOLDER OUTPUT

FOLDER holds `train` and `dev`. The model and the dev sentences are kept in OUTPUT.
"""

import os
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import kbtag
from benchmarks import speed
from benchmarks.measuring import hardware, timed
from benchmarks.tables import Table, percent
from benchmarks.webnlg_model import induced
from benchmarks.working import JOBS, induce, read
from corpora.scenario import Scenario

_LARGE = 70


def evaluated(model: Path, folder: Path) -> kbtag.Evaluation:
    return kbtag.evaluate(kbtag.load(model), folder / "dev", normalise="webnlg", jobs=JOBS)


def table(evaluation: kbtag.Evaluation) -> Table:
    scores = evaluation.scores
    shares = percent(evaluation.complete or 0), percent(evaluation.faithfulness.flagged)
    row = scores.count, *shares, f"{scores.bleu:.1f}", f"{scores.chrf:.1f}"
    return Table(("inputs", "complete", "flagged", "BLEU", "chrF++"), [row])


def one_large_input(scenarios: list[Scenario], size: int) -> Scenario:
    """The first triples of the largest entries, as one graph."""
    largest = sorted(scenarios, key=lambda each: -len(each.triples))
    triples = tuple(dict.fromkeys(triple for each in largest for triple in each.triples))[:size]
    known = {name: instance for each in largest for name, instance in each.instances.items()}
    instances = {end: known[end] for triple in triples for end in (triple.subject, triple.object)}
    return replace(largest[0], triples=triples, instances=instances)


def scaling(model: kbtag.Model, train: list[Scenario], dev: list[Scenario]) -> Table:
    """Times for parts of the corpus, from cached parses, and for one large input."""
    rows = []
    # Tuning takes the same number of scenarios from any corpus, so it is left out of the growth.
    for step in (10, 2, 1):
        seconds, _ = timed(partial(induce, train[::step], without=["tuning"]))
        rows.append((f"induce 1/{step}, not tuned", f"{seconds:.1f}"))
    model.realise(train[0])  # loads the language model
    seconds, (large,) = timed(partial(model.realise, one_large_input(dev, _LARGE)))
    rows.append((f"realise {_LARGE} triples, complete: {large.complete}", f"{seconds:.1f}"))
    return Table(("run", "seconds"), rows, hardware())


def main(folder: Path, output: Path, scratch: Path) -> None:
    made = induced(folder / "train", output / "model", scratch)
    evaluation = evaluated(made.model, folder)
    texts = "".join(f"{each.text}\n" for each in evaluation.realisations)
    (output / "dev.txt").write_text(texts, "utf-8")
    print(table(evaluation), evaluation, sep="\n\n", end="\n\n", flush=True)
    model = kbtag.load(made.model)
    print(f"{len(model.grammar.schemas)} schemas, {len(model.grammar.entries)} entries\n")
    print(speed.table(made, folder / "dev"), end="\n\n", flush=True)
    print(scaling(model, read(folder / "train"), read(folder / "dev")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["KBTAG_CACHE"] = cache
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(cache))
