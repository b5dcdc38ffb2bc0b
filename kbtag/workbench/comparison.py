"""Confidence intervals and paired bootstrap tests between systems."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import ne
from pathlib import Path
from typing import Any

import numpy as np
from sacrebleu.significance import PairedTest

from kbtag.evaluation.assessment import Scoring
from kbtag.evaluation.metrics import (
    DEFAULT_METRICS,
    TITLES,
    Measurer,
    Names,
    metric_names,
    score_of,
)
from kbtag.evaluation.outputs import Entries, Systems, scored_inputs, system_texts
from kbtag.sources import Corpus, StrPath, corpus_name, paths_in, whole_corpus
from kbtag.storage.spared import Spared
from kbtag.workbench.explaining.blocks import Table
from kbtag.workbench.side_by_side import write_side_by_side
from tag.errors import KbtagError

_SEED = 12345  # sacreBLEU's
# sacreBLEU holds all resamples in memory at once.
_MOST_DRAWS = 20_000_000


@dataclass(frozen=True)
class Estimate:
    """A system's score on one metric, with its bootstrap estimate.

    The 95% confidence interval is `mean` ± `margin`. `p` is against the first system.
    """

    score: float
    mean: float
    margin: float
    p: float | None


@dataclass(frozen=True)
class ComparedSystem:
    """One system's estimates. `changed` counts its outputs that differ from the first system's."""

    name: str
    changed: int
    bleu: Estimate
    chrf: Estimate
    metrics: Mapping[str, Estimate] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    """Systems' scores, each later one tested against the first by paired bootstrap."""

    systems: tuple[ComparedSystem, ...]
    signatures: Mapping[str, str]

    def __str__(self) -> str:
        return "\n\n".join(f"{table}\n{signature}" for table, signature in self.tables())

    def tables(self) -> list[tuple[Table, str]]:
        """A table for each metric, with its signature."""
        tables = []
        for measure, first in self.systems[0].metrics.items():
            rows = [
                ("system", TITLES[measure], "95% interval", "difference", "p", "outputs changed")
            ]
            for system in self.systems:
                own = system.metrics[measure]
                figures = f"{own.score:.2f}", f"{own.mean:.2f} ± {own.margin:.2f}"
                test = "", "", ""
                if own.p is not None:
                    test = f"{own.score - first.score:+.2f}", f"{own.p:.3f}", str(system.changed)
                rows.append((system.name, *figures, *test))
            tables.append((Table(rows, figures=True), self.signatures[measure]))
        return tables


def compare(
    systems: Systems,
    corpus: Corpus,
    *,
    normalise: str | None = None,
    resamples: int = 1000,
    metrics: Names = None,
    cased: bool = False,
    report: StrPath | None = None,
    benchmark: str | None = None,
    language: str | None = None,
) -> Comparison:
    """Tests each later system against the first. `report` is a page with them side by side."""
    scoring = Scoring.of(normalise, metrics, cased, benchmark=benchmark, language=language)
    if report:
        outputs = paths_in([*systems.values()] if isinstance(systems, Mapping) else systems)
        Spared(outputs, (), paths_in(corpus)).check(Path(report))
    entries = whole_corpus(corpus, trees=False, language=language)
    named = system_texts(systems, entries)
    comparison = compare_texts(named, entries, scoring, resamples)
    if report:
        write_side_by_side(
            Path(report), named, entries, corpus_name(corpus), scoring, comparison.tables()
        )
    return comparison


def compare_texts(
    named: Sequence[tuple[str, Sequence[str]]], entries: Entries, scoring: Scoring, resamples: int
) -> Comparison:
    measurers = [scoring.measurer(entries, texts) for _, texts in named]
    if not 1 <= resamples <= (most := _MOST_DRAWS // len(scored_inputs(entries))):
        raise KbtagError(f"cannot draw {resamples} resamples of this corpus; ask for 1 to {most}")
    chosen, first = metric_names(scoring.metrics), measurers[0]
    tested = {
        name: (_by_sacrebleu if name in first.sacrebleus() else _by_terms)(
            name, measurers, resamples
        )
        for name in dict.fromkeys((*DEFAULT_METRICS, *chosen))
    }
    systems = []
    for at, ((name, _), each) in enumerate(zip(named, measurers, strict=True)):
        own = {metric: estimates[at] for metric, (estimates, _) in tested.items()}
        changed = sum(map(ne, each.texts.outputs, first.texts.outputs))
        listed = {metric: own[metric] for metric in chosen}
        systems.append(ComparedSystem(name, changed, own["bleu"], own["chrf"], listed))
    return Comparison(tuple(systems), {name: each for name, (_, each) in tested.items()})


def _by_sacrebleu(
    name: str, measurers: Sequence[Measurer], resamples: int
) -> tuple[list[Estimate], str]:
    first = measurers[0]
    signatures, columns = PairedTest(
        [(str(at), each.texts.outputs) for at, each in enumerate(measurers)],
        {name: first.sacrebleus()[name]},
        first.texts.streams,
        test_type="bs",
        n_samples=resamples,
    )()
    [(key, signature)] = signatures.items()
    estimates = [_estimate(each, columns[key][0]) for each in columns[key]]
    return estimates, f"{signature}{first.texts.signature_suffix}"


def _by_terms(
    name: str, measurers: Sequence[Measurer], resamples: int
) -> tuple[list[Estimate], str]:
    """Each system's estimate, and the signature, for a metric that sacreBLEU's test lacks."""
    terms = [each.terms(name) for each in measurers]
    draws = np.random.default_rng(_SEED).choice(len(terms[0]), (resamples, len(terms[0])))
    sums = (np.stack([column[draws].sum(axis=1) for column in each.T], axis=1) for each in terms)
    samples = [score_of(name, each) for each in sums]
    measures = [each.measure(name) for each in measurers]
    estimates = []
    for at, (sample, measure) in enumerate(zip(samples, measures, strict=True)):
        gaps, gap = np.abs(sample - samples[0]), abs(measure.score - measures[0].score)
        p = (int((gaps - gaps.mean() > gap).sum()) + 1) / (resamples + 1) if gap else 1.0
        low, high = np.percentile(sample, [2.5, 97.5])
        estimates.append(
            Estimate(measure.score, float(sample.mean()), float(high - low) / 2, p if at else None)
        )
    return estimates, f"bs:{resamples}|seed:{_SEED}|{measures[0].signature}"


def _estimate(result: Any, first: Any) -> Estimate:
    # sacreBLEU counts only strictly larger differences, and so finds equal systems to differ.
    p = 1.0 if result is not first and result.score == first.score else result.p_value
    return Estimate(result.score, float(result.mean), float(result.ci), p)
