"""A learning curve: a score for each share of the training data."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from corpora.scenario import Scenario
from kbtag.evaluation.assessment import Scoring
from kbtag.evaluation.metrics import TITLES, UNSCALED, Names
from kbtag.evaluation.outputs import Entries
from kbtag.evaluation.results import Evaluation
from kbtag.experiments import cross_validated, evaluated
from kbtag.model import Model
from kbtag.sources import Corpus, whole_corpus
from kbtag.today import AsOf, day_of_run
from kbtag.training.trainer import Trainer
from kbtag.workbench.pages import render
from kbtag.workbench.tables import results_table
from tag.errors import KbtagError


class Point(NamedTuple):
    """The scores for one share of the training data.

    `size` is the number of training scenarios: in a cross-validation, the folds' mean.
    """

    share: float
    size: int
    evaluation: Evaluation


@dataclass(frozen=True)
class LearningCurve:
    """A model's scores at each share of the training data, smallest share first."""

    points: tuple[Point, ...]

    def __str__(self) -> str:
        return self.table()

    def table(self, format: str = "text") -> str:
        rows = {f"{100 * each.share:g}% ({each.size})": each.evaluation for each in self.points}
        return results_table(rows, format, heading="training data")

    def as_json(self) -> dict[str, Any]:
        points = ({"share": a, "size": b, **c.as_json()} for a, b, c in self.points)
        return {"points": list(points)}

    def svg(self) -> str:
        """The curve as a plot, with a line for each metric."""
        lines = {
            TITLES[name]: [(each.size, each.evaluation.metrics[name].score) for each in self.points]
            for name in self.points[0].evaluation.metrics
        }
        highest = max(score for line in lines.values() for _, score in line)
        scale = max(UNSCALED.get(name, 100) for name in self.points[0].evaluation.metrics)
        right = self.points[-1].size
        return render("curve.svg", lines=lines, right=right, scale=scale, top=max(highest, scale))

    def _repr_svg_(self) -> str:
        return self.svg()


def learning_curve(
    corpus: Corpus,
    test: Corpus | None = None,
    *,
    shares: Iterable[float] = (0.1, 0.25, 0.5, 1.0),
    folds: int = 5,
    group_by: str | None = None,
    normalise: str | None = None,
    metrics: Names = None,
    cased: bool = False,
    progress: bool = False,
    as_of: AsOf = None,
    benchmark: str | None = None,
    **induction_options: Any,
) -> LearningCurve:
    """The scores of a model trained on each share of a corpus.

    They are measured on `test`, or else by cross-validation. Each share holds the smaller ones.
    """
    shares = sorted(set(shares))
    if not shares or not all(0 < each <= 1 for each in shares):
        raise KbtagError("a share of the training data is above 0 and up to 1, or 100%")
    scoring = Scoring.of(normalise, metrics, cased, benchmark=benchmark)
    trainer = Trainer(**induction_options)
    training, today = whole_corpus(corpus), day_of_run(as_of)
    entries = None if test is None else whole_corpus(test, trees=False)

    def point(share: float) -> Point:
        sizes = []

        def train(scenarios: Entries) -> Model:
            sizes.append(len(part := _share_of(scenarios, share)))
            return trainer.train(part)

        if entries is None:
            scores = cross_validated(
                training, train, folds, group_by, scoring, trainer.jobs, progress, today
            )
        else:
            scores = evaluated(
                train(training), entries, scoring, jobs=trainer.jobs, progress=progress, as_of=today
            )
        return Point(share, round(sum(sizes) / len(sizes)), scores)

    return LearningCurve(tuple(map(point, shares)))


def _share_of(entries: Entries, share: float) -> Entries:
    """A share of the readable scenarios, in their order.

    They are drawn by the digests of their ids, since a corpus is often sorted by category or size.
    """
    readable = [at for at, each in enumerate(entries) if isinstance(each, Scenario)]
    readable.sort(key=lambda at: sha256(ascii(entries[at].id).encode()).digest())
    drawn = sorted(readable[: max(1, round(share * len(readable)))])
    return [entries[at] for at in drawn] or list(entries)
