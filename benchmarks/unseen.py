"""Relations that training never saw: python -m benchmarks.unseen WEBNLG REL2TEXT

Each row is scored with the phrasebook and without it.
"""

import sys
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.webnlg_model import induced
from benchmarks.working import JOBS, induce, read, side_by_side
from corpora.scenario import Scenario
from grammars.english.phrasebook import phrases_for

HELD_OUT = ("Airport", "Food", "WrittenWork")
_HEADER = ("model", "scored on", "listed", "guessed", "complete", "BLEU", "without phrasebook")


def listed_share(scenarios: Iterable[Scenario]) -> float:
    """The share of the facts whose relation the phrasebook lists."""
    listed = [bool(phrases_for(fact.relation)) for each in scenarios for fact in each.triples]
    return sum(listed) / len(listed)


def guessed_share(scenarios: Iterable[Scenario], results: Iterable[kbtag.Realisation]) -> float:
    pairs = zip(scenarios, results, strict=True)
    guessed = [fact.relation in result.guessed for each, result in pairs for fact in each.triples]
    return sum(guessed) / len(guessed)


def figures(model: Path | str, scored: list[Scenario], normalise: str | None = None) -> list[str]:
    whole, bare = (
        kbtag.evaluate(kbtag.load(model, without=off), scored, normalise=normalise, jobs=JOBS)
        for off in ((), ["phrasebook"])
    )
    shares = listed_share(scored), guessed_share(scored, whole.realisations), whole.complete or 0
    return [*map(percent, shares), f"{whole.scores.bleu:.1f}", f"{bare.scores.bleu:.1f}"]


def after_training(
    train: list[Scenario], scored: list[Scenario], normalise: str | None = None
) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        induce(train).save(model := Path(scratch, "model"))
        return figures(model, scored, normalise)


def held_out(webnlg: Path) -> list[str]:
    train = [each for each in read(webnlg / "train") if each.category not in HELD_OUT]
    scored = [each for each in read(webnlg / "dev") if each.category in HELD_OUT]
    return after_training(train, scored, "webnlg")


def table(webnlg: Path, rel2text: Path, model: Path) -> Table:
    """`model` was induced from all of WebNLG's `train`."""
    dev = read(webnlg / "dev")
    train, relations = read(rel2text / "train.json"), read(rel2text / "dev.json")
    works = {
        ("`english`", "WebNLG"): partial(figures, "english", dev, "webnlg"),
        ("other categories", "held-out categories"): partial(held_out, webnlg),
        ("`english`", "Rel2Text"): partial(figures, "english", relations),
        ("Rel2Text", "Rel2Text"): partial(after_training, train, relations),
        ("WebNLG", "Rel2Text"): partial(figures, model, relations),
    }
    rows = zip(works, side_by_side(works.values()), strict=True)
    return Table(_HEADER, [(*labels, *cells) for labels, cells in rows])


if __name__ == "__main__":
    webnlg, rel2text = map(Path, sys.argv[1:3])
    with tempfile.TemporaryDirectory() as scratch:
        made = induced(webnlg / "train", Path(scratch, "model"), Path(scratch))
        print(table(webnlg, rel2text, made.model))
