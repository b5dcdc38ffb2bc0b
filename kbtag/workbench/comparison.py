"""Confidence intervals and paired bootstrap tests between systems, through sacreBLEU."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import ne
from typing import Any

from sacrebleu.significance import PairedTest

from kbtag.evaluation.outputs import Entries, Systems, measured_texts, scored_inputs, system_texts
from kbtag.evaluation.scoring import metrics
from kbtag.sources import Corpus, read_corpus
from kbtag.workbench.explaining.blocks import Table
from tag.errors import KbtagError

_MEASURES = {"bleu": "BLEU", "chrf": "chrF++"}
# sacreBLEU holds all resamples in memory at once.
_MOST_DRAWS = 20_000_000


@dataclass(frozen=True)
class Estimate:
    """The 95% confidence interval is `mean` ± `margin`. `p` is against the first system."""

    score: float
    mean: float
    margin: float
    p: float | None


@dataclass(frozen=True)
class ComparedSystem:
    """`changed` counts the outputs that differ from the first system's."""

    name: str
    changed: int
    bleu: Estimate
    chrf: Estimate


@dataclass(frozen=True)
class Comparison:
    systems: tuple[ComparedSystem, ...]
    signatures: Mapping[str, str]

    def __str__(self) -> str:
        tables = []
        for measure, title in _MEASURES.items():
            rows = [("system", title, "95% interval", "difference", "p", "outputs changed")]
            first: Estimate = getattr(self.systems[0], measure)
            for system in self.systems:
                own: Estimate = getattr(system, measure)
                figures = f"{own.score:.2f}", f"{own.mean:.2f} ± {own.margin:.2f}"
                test = "", "", ""
                if own.p is not None:
                    test = f"{own.score - first.score:+.2f}", f"{own.p:.3f}", str(system.changed)
                rows.append((system.name, *figures, *test))
            tables.append(f"{Table(rows, figures=True)}\n{self.signatures[measure]}")
        return "\n\n".join(tables)


def compare(
    systems: Systems, corpus: Corpus, *, normalise: str | None = None, resamples: int = 1000
) -> Comparison:
    """Tests each later system against the first."""
    entries = read_corpus(corpus, trees=False)
    return compare_texts(system_texts(systems, entries), entries, normalise, resamples)


def compare_texts(
    named: Sequence[tuple[str, Sequence[str]]],
    entries: Entries,
    normalise: str | None,
    resamples: int,
) -> Comparison:
    scored = scored_inputs(entries)
    measured = [measured_texts(texts, scored, normalise) for _, texts in named]
    if not 1 <= resamples <= (most := _MOST_DRAWS // len(scored)):
        raise KbtagError(f"cannot draw {resamples} resamples of this corpus; ask for 1 to {most}")
    first = measured[0]
    test = PairedTest(
        [(name, each.outputs) for (name, _), each in zip(named, measured, strict=True)],
        dict(zip(_MEASURES, metrics(), strict=True)),
        first.streams,
        test_type="bs",
        n_samples=resamples,
    )
    signatures, columns = test()
    estimates = [[_estimate(each, columns[key][0]) for each in columns[key]] for key in signatures]
    return Comparison(
        tuple(
            ComparedSystem(name, sum(map(ne, each.outputs, first.outputs)), bleu, chrf)
            for (name, _), each, bleu, chrf in zip(named, measured, *estimates, strict=True)
        ),
        {
            measure: f"{signature}{first.signature_suffix}"
            for measure, signature in zip(_MEASURES, signatures.values(), strict=True)
        },
    )


def _estimate(result: Any, first: Any) -> Estimate:
    # sacreBLEU counts only strictly larger differences, and so finds equal systems to differ.
    p = 1.0 if result is not first and result.score == first.score else result.p_value
    return Estimate(result.score, float(result.mean), float(result.ci), p)
