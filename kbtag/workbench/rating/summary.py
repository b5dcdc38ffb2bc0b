"""Each system's mean ratings, with confidence intervals and the raters' agreement."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from nltk.metrics import AnnotationTask, interval_distance
from sacrebleu.significance import estimate_ci

from corpora.tables.ratings import CRITERIA, read_ratings
from kbtag.sources import StrPath, as_paths
from kbtag.storage.manifest import read_manifest
from kbtag.workbench.explaining.blocks import Table
from kbtag.workbench.rating.sheets import FORMAT_VERSION, KEY
from tag.errors import KbtagError, Location

_RESAMPLES = 1000


@dataclass(frozen=True)
class Rated:
    """A system's mean rating on one criterion, over the `texts` that were rated.

    `margin` is half the 95% confidence interval, which one text alone does not give.
    """

    texts: int
    mean: float | None
    margin: float | None

    def __str__(self) -> str:
        margin = "" if self.margin is None else f" ± {self.margin:.2f}"
        return "-" if self.mean is None else f"{self.mean:.2f}{margin} ({self.texts})"


@dataclass(frozen=True)
class RatingSummary:
    """Each system's ratings, and the raters' agreement on each criterion.

    `systems` is by name, then by criterion. `unsaid` counts each one's empty outputs.
    """

    sheets: tuple[str, ...]
    seed: int
    systems: Mapping[str, Mapping[str, Rated]]
    unsaid: Mapping[str, int]
    agreement: Mapping[str, float | None]

    def __str__(self) -> str:
        rows = [
            (name, *map(str, ratings.values()), str(self.unsaid[name]))
            for name, ratings in self.systems.items()
        ]
        alphas = ("-" if each is None else f"{each:.2f}" for each in self.agreement.values())
        rows = [("system", *CRITERIA, "no output"), *rows, ("Krippendorff's alpha", *alphas, "")]
        legend = f"mean ± half the 95% interval (texts rated); sheets filled: {len(self.sheets)}"
        return f"{Table(rows, figures=True)}\n{legend}"


def summarise_ratings(
    folder: StrPath, sheets: StrPath | Iterable[StrPath] | None = None
) -> RatingSummary:
    """The mean ratings and the agreement in a study's filled sheets.

    `folder` has the key and, by default, the sheets: its CSV files, one for each rater.
    """
    study = Path(folder)
    seed, inputs, systems, items = read_manifest(study / KEY, FORMAT_VERSION, _key)
    own = sorted(each for each in study.iterdir() if each.suffix.lower() in (".csv", ".tsv"))
    paths = {each.resolve(): each for each in (as_paths(sheets) if sheets else own)}
    read = {str(path): read_ratings(path, items) for path in paths.values()}
    filled = {name: ratings for name, ratings in read.items() if any(ratings.values())}
    if not filled:
        raise KbtagError("no sheet has a rating yet; fill them in", Location(str(study)))
    given = {
        criterion: {
            item: {
                name: each[item][criterion]
                for name, each in filled.items()
                if criterion in each.get(item, ())
            }
            for item in items
        }
        for criterion in CRITERIA
    }
    said = {name: [item for item in items if name in items[item]] for name in systems}
    return RatingSummary(
        tuple(filled),
        seed,
        {
            name: {each: _rated([given[each][item] for item in own_items]) for each in CRITERIA}
            for name, own_items in said.items()
        },
        {name: inputs - len(own_items) for name, own_items in said.items()},
        {each: _alpha(given[each]) for each in CRITERIA},
    )


def _key(data: Any) -> tuple[int, int, list[str], dict[str, list[str]]]:
    items = {item: list(each["systems"]) for item, each in data["items"].items()}
    return int(data["seed"]), int(data["inputs"]), list(data["systems"]), items


def _rated(texts: Sequence[Mapping[str, float]]) -> Rated:
    """The mean of some texts' ratings. A text counts once, however many rated it."""
    means = [fmean(ratings.values()) for ratings in texts if ratings]
    if len(means) < 2:
        return Rated(len(means), means[0] if means else None, None)
    resampled = np.random.default_rng(0).choice(means, (_RESAMPLES, len(means))).mean(axis=1)
    return Rated(len(means), fmean(means), float(estimate_ci(resampled)[1]))


def _alpha(items: Mapping[str, Mapping[str, float]]) -> float | None:
    shared = {item: ratings for item, ratings in items.items() if len(ratings) > 1}
    data = [(rater, item, each) for item in shared for rater, each in shared[item].items()]
    if len({rating for _, _, rating in data}) < 2:
        return None
    return float(AnnotationTask(data, distance=interval_distance).alpha())
