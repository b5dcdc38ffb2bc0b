"""What each group of the ranker's features earns: python -m benchmarks.ranker WEBNLG

The lists of held-out training entries and of `dev` are made once, with the default weights. For
each row the weights are learnt again without a group, and choose from the same lists of `dev`.
"""

import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import kbtag
from benchmarks.webnlg import read
from corpora.scenario import Scenario
from induction.inducer import Lesson
from induction.structures.material import Material
from kbtag.storage.folder import Contents
from kbtag.training.trainer import Trainer
from kbtag.training.tuning import Ranking, clue_weights, example_of, sentence_bleus, tune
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


@dataclass(frozen=True)
class Lister(Trainer):
    """Keeps the lists that tuning would learn from, and makes those of `scored`."""

    scored: Sequence[Scenario] = ()
    lists: list[list[Ranking]] = field(default_factory=list)

    def _tuned(
        self, whole: Contents, lessons: Sequence[tuple[Material, Lesson]], arpa: Path
    ) -> Contents:
        examples = [example_of(scenario) for (scenario, _), _ in lessons]
        self.lists.append(self._inner_rankings(lessons, examples, arpa))
        self.lists.append(self._rankings(whole, examples, [(None, each) for each in self.scored]))
        return whole


def choices(learnt: list[Ranking], lists: list[Ranking], unused: Collection[str]) -> list[str]:
    clues = clue_weights(learnt, unused)
    weights = tune(learnt, clues, unused)
    return [each.texts[int(each.scores(weights, clues).argmax())] for each in lists]


def oracle(lists: list[Ranking]) -> list[str]:
    return [each.texts[int(sentence_bleus(each.counts).argmax())] for each in lists]


def main(folder: Path) -> None:
    dev = read(folder / "dev")
    lister = Lister(parser="spacy", jobs=2, scored=dev)
    untuned = lister.train(read(folder / "train"))
    learnt, lists = lister.lists
    # An input with one candidate has no list.
    listed = {each.id for each in lists}
    alone = {each.id: each.text for each in untuned.realise([s for s in dev if s.id not in listed])}

    def show(label: str, texts: Sequence[str]) -> None:
        said = alone | {each.id: text for each, text in zip(lists, texts, strict=True)}
        outputs = [said[each.id] for each in dev]
        print(
            f"| {label} | {kbtag.score(outputs, dev, normalise='webnlg').scores.bleu:.1f} |",
            flush=True,
        )

    for group, unused in GROUPS.items():
        show(f"without {group}", choices(learnt, lists, unused))
    show(
        "default weights",
        [each.texts[int(each.scores(DEFAULT_WEIGHTS, {}).argmax())] for each in lists],
    )
    show(f"oracle, of {np.mean([len(each.texts) for each in lists]):.0f} on average", oracle(lists))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
