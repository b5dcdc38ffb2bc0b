"""Induces the model that several benchmarks share, in a process of its own so as to measure it."""

import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import Cost, cost
from benchmarks.working import JOBS, PARSER, read
from grammars.model.examples import Example
from kbtag.storage.folder import Contents
from kbtag.training.learners import Learner, Learning
from kbtag.training.trainer import Trainer, Tuned
from kbtag.training.tuning import Ranking

Tuning = tuple[Sequence[Example], list[Ranking]]


class Induced(NamedTuple):
    """A model's folder, the file of what it was tuned on, and the cost of inducing it."""

    model: Path
    lists: Path
    cost: Cost

    def tuning(self) -> Tuning:
        """The reranker's examples, and the lists of held-out training entries."""
        examples, lists = pickle.loads(self.lists.read_bytes())
        return examples, lists


@dataclass(frozen=True)
class _Keeper(Trainer):
    """Keeps what tuning learns from."""

    examples: list[Example] = field(default_factory=list)
    lists: list[Ranking] = field(default_factory=list)

    def _tuned(self, whole: Contents, learning: Learning, learner: Learner, arpa: Path) -> Tuned:
        self.examples.extend(learning.examples)
        return super()._tuned(whole, learning, learner, arpa)

    def _inner_rankings(self, learner: Learner, reranks: bool, arpa: Path) -> list[Ranking]:
        self.lists.extend(super()._inner_rankings(learner, reranks, arpa))
        return self.lists


def induced(corpus: Path, model: Path, scratch: Path) -> Induced:
    lists = scratch / "lists.pickle"
    return Induced(model, lists, cost(corpus, model, lists, module="benchmarks.webnlg_model"))


def main(corpus: Path, model: Path, lists: Path) -> None:
    trainer = _Keeper(parser=PARSER, jobs=JOBS)
    trainer.train(read(corpus)).save(model)
    with lists.open("wb") as file:
        pickle.dump((trainer.examples, trainer.lists), file)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
