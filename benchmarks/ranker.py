"""What each group of the ranker's features earns: python -m benchmarks.ranker WEBNLG

The lists of held-out training entries and of `dev` are made once, with the default weights. For
each row the weights are learnt again without a group, and choose from the same lists of `dev`.
"""

import sys
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

import kbtag
from benchmarks.tables import Table
from benchmarks.webnlg_model import Induced, induced
from benchmarks.working import JOBS, read
from kbtag.evaluation.scoring import ScoredTexts, metrics
from kbtag.running import parallel
from kbtag.storage.folder import read_model
from kbtag.training.trainer import Trainer
from kbtag.training.tuning import Ranking, clue_weights, sentence_bleus, tune
from realiser.ranking.reranker import CLUES
from realiser.ranking.weights import DEFAULT_WEIGHTS, RERANKING_WEIGHTS

GROUPS: dict[str, Collection[str]] = {
    "nothing": (),
    "reranking": (*CLUES, *RERANKING_WEIGHTS),
    "texts for the same facts": [each for each in CLUES if "same facts" in each],
    "texts for the same relations": [each for each in CLUES if "same relations" in each],
    "texts for the same entities": [each for each in CLUES if each.startswith("same entities")],
    "roots and products of clues": [each for each in CLUES if " * " in each or "root" in each],
    "names and repeats in an n-gram": [each for each in CLUES if "name" in each or "rep" in each],
    "length": ("length", "words", "few facts"),
    "the language model": ("language model", *(each for each in CLUES if "fluency" in each)),
    "trees": ("tree frequency", "argument fit", "setting fit", "modifier order", "presumption"),
    "plan": ("grouping", "sentence order", "fact order", "sentence size", "sentences"),
    "reference": ("name", "reference", "pronouns"),
}


def choices(learnt: list[Ranking], lists: list[Ranking], unused: Collection[str]) -> list[str]:
    clues = clue_weights(learnt, unused)
    weights = tune(learnt, clues, unused)
    return [each.texts[int(each.scores(weights, clues).argmax())] for each in lists]


def by_default(lists: list[Ranking]) -> list[str]:
    return [each.texts[int(each.scores(DEFAULT_WEIGHTS, {}).argmax())] for each in lists]


def oracle(lists: list[Ranking]) -> list[str]:
    return [each.texts[int(sentence_bleus(each.counts).argmax())] for each in lists]


def table(made: Induced, folder: Path) -> Table:
    dev, tuned = read(folder / "dev"), read_model(made.model)
    assert tuned.knowledge
    knowledge = replace(tuned.knowledge, weights=DEFAULT_WEIGHTS, examples=None)
    untuned = replace(tuned, knowledge=knowledge)
    examples, learnt = made.tuning()
    lists = Trainer()._rankings(untuned, examples, [(None, each) for each in dev], JOBS)
    # An input with one candidate has no list.
    listed = {each.id for each in lists}
    rest = kbtag.Model(untuned).realise([each for each in dev if each.id not in listed])
    alone = {each.id: each.text for each in rest}
    references = [[reference.text for reference in each.references] for each in dev]

    def bleu(texts: Sequence[str]) -> str:
        said = alone | {each.id: text for each, text in zip(lists, texts, strict=True)}
        scored = ScoredTexts([said[each.id] for each in dev], references, "webnlg")
        return f"{scored.measured(metrics()[0]).score:.1f}"

    chosen = parallel.run(partial(choices, learnt, lists), list(GROUPS.values()), JOBS)
    rows = dict(zip(GROUPS, chosen, strict=True))
    rows["*default weights*"] = by_default(lists)
    rows[f"*oracle, of {np.mean([len(each.texts) for each in lists]):.0f} texts*"] = oracle(lists)
    return Table(("without", "BLEU"), [(label, bleu(texts)) for label, texts in rows.items()])


if __name__ == "__main__":
    webnlg = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        print(table(induced(webnlg / "train", Path(scratch, "model"), Path(scratch)), webnlg))
