"""The result of scoring, as a value, a table and JSON."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

from corpora.scenario import Unreadable
from grammars.model.attribute_entries import ACT_PREFIX
from kbtag.evaluation.conventions import BENCHMARKS
from kbtag.evaluation.faithfulness import Faithfulness
from kbtag.evaluation.faults.findings import KINDS
from kbtag.evaluation.metrics import TITLES
from kbtag.evaluation.per_input import InputScores
from kbtag.evaluation.scoring import Measure, Scores
from realiser.realisation import Realisation

Key = TypeVar("Key", str, int)


@dataclass(frozen=True)
class Subset:
    """Some of a corpus's inputs, scored as a corpus of their own."""

    count: int
    metrics: Mapping[str, Measure]


@dataclass(frozen=True)
class Evaluation:
    """A system's scores and faithfulness on a corpus, as a whole and by group.

    `complete` is the share of outputs that express every fact; a plain text cannot tell.
    `realisations` has one for each input of the corpus, the `skipped` ones included, and
    `sentence_bleus` goes by position among them. `by_size` goes by the number of triples, and
    `by_category` is empty if no input has a category. `by_seen` has the parts "seen" and "unseen",
    if they were asked for and have inputs. `by_input` has each output's own scores, on request.
    """

    scores: Scores
    faithfulness: Faithfulness
    complete: float | None = None
    realisations: tuple[Realisation, ...] = ()
    skipped: tuple[Unreadable, ...] = ()
    by_category: Mapping[str, Scores] = field(default_factory=dict)
    by_size: Mapping[int, Scores] = field(default_factory=dict)
    corpus_digest: str = ""
    sentence_bleus: Mapping[int, float] = field(default_factory=dict)
    metrics: Mapping[str, Measure] = field(default_factory=dict)
    by_seen: Mapping[str, Subset] = field(default_factory=dict)
    has_chosen_metrics: bool = field(default=False, repr=False)
    benchmark: str | None = field(default=None, repr=False)
    by_input: tuple[InputScores, ...] = field(default=(), repr=False)

    @property
    def note(self) -> str:
        """How the figures stand to the published table of the `benchmark`, if there is one."""
        return BENCHMARKS[self.benchmark].note if self.benchmark else ""

    @property
    def lost_acts(self) -> int:
        """How many outputs lack their dialogue act. A plain text cannot tell."""
        uncovered = (fact.lstrip('"') for each in self.realisations for fact in each.uncovered)
        return sum(each.startswith(ACT_PREFIX) for each in uncovered)

    def as_json(self) -> dict[str, Any]:
        checked = self.faithfulness if self.faithfulness.checks else None
        return {
            "corpus_digest": self.corpus_digest,
            "scores": asdict(self.scores),
            "metrics": _as_json(self.metrics),
            "complete": self.complete,
            "lost_acts": self.lost_acts,
            "mentioned": checked and checked.mentioned,
            "foreign": checked and checked.foreign,
            "flagged": checked and checked.flagged,
            "findings": self.faithfulness.by_kind,
            "flagged_outputs": [
                {"id": each.id, "findings": list(map(asdict, each.findings))}
                for each in self.faithfulness.checks
                if each.findings
            ],
            "skipped": [{"id": each.id, "error": str(each.error)} for each in self.skipped],
            "by_category": {name: asdict(each) for name, each in self.by_category.items()},
            "by_size": {str(size): asdict(each) for size, each in self.by_size.items()},
            "by_seen": {
                name: {"count": each.count, "metrics": _as_json(each.metrics)}
                for name, each in self.by_seen.items()
            },
            **({"benchmark": self._benchmark_json(self.benchmark)} if self.benchmark else {}),
            **({"by_input": [each.as_json() for each in self.by_input]} if self.by_input else {}),
        }

    def _benchmark_json(self, name: str) -> dict[str, object]:
        return {"name": name, **BENCHMARKS[name]._asdict()}

    def __str__(self) -> str:
        return self.table()

    def table(self, *, breakdown: bool = False) -> str:
        """The results as text, also by category and size if there are categories or on request."""
        tables = [self._totals(), *filter(None, [self.note])]
        if self.by_seen:
            tables.append(self._seen_table())
        if self.by_category:
            named = {name or "(none)": scores for name, scores in self.by_category.items()}
            tables.append(_breakdown_table("category", named))
        if self.by_size and (self.by_category or breakdown):
            tables.append(_breakdown_table("triples", self.by_size))
        return "\n\n".join(tables)

    def _seen_table(self) -> str:
        titles = [f"{TITLES[name]:>6}" for name in self.metrics]
        lines = ["  ".join((f"{'relations':<27}", "inputs", *titles))]
        for name, part in self.by_seen.items():
            pairs = zip(part.metrics.values(), titles, strict=True)
            figures = (f"{each.score:{len(title)}.2f}" for each, title in pairs)
            lines.append("  ".join((f"{name:<27}", f"{part.count:>6}", *figures)))
        return "\n".join(lines)

    def _totals(self) -> str:
        scores = self.scores
        checked = {
            "entities mentioned": f"{self.faithfulness.mentioned:.1%}",
            "outputs with foreign entity": f"{self.faithfulness.foreign:.1%}",
            "outputs flagged": f"{self.faithfulness.flagged:.1%}",
        }
        rows = {
            "inputs scored": scores.count,
            "inputs skipped": len(self.skipped),
            "coverage, any output": f"{scores.coverage:.1%}",
            "coverage, complete": None if self.complete is None else f"{self.complete:.1%}",
            "  dialogue acts not said": self.lost_acts or None,
            **(checked if self.faithfulness.checks else {}),
            **{f"  {KINDS[kind]}": n for kind, n in self.faithfulness.by_kind.items() if n},
            **{TITLES[name]: f"{m.score:.2f}  {m.signature}" for name, m in self.metrics.items()},
        }
        if not self.has_chosen_metrics:
            rows["mean sentence BLEU, all"] = f"{scores.sentence_bleu_all:.3f}"
            rows["mean sentence BLEU, covered"] = f"{scores.sentence_bleu_covered:.3f}"
        return "\n".join(f"{name:<29}{value}" for name, value in rows.items() if value is not None)


def _as_json(metrics: Mapping[str, Measure]) -> dict[str, Any]:
    return {name: each._asdict() for name, each in metrics.items()}


def _breakdown_table(heading: str, groups: Mapping[Key, Scores]) -> str:
    width = max(27, *(len(str(key)) for key in groups))
    lines = [f"{heading:<{width}}  inputs  coverage    BLEU  chrF++"]
    lines += [
        f"{key:<{width}}  {row.count:>6}  {row.coverage:>8.1%}  {row.bleu:6.2f}  {row.chrf:6.2f}"
        for key, row in groups.items()
    ]
    return "\n".join(lines)
