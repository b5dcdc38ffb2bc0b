"""Scores a model, a cross-validation or any system's output against a corpus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from corpora.reader import Unpaired
from corpora.scenario import Scenario, Unreadable
from corpora.system_output import read_output
from kbtag import parallel
from kbtag.faithfulness import Faithfulness, check
from kbtag.folds import make_folds
from kbtag.model import Model
from kbtag.names import KnownNames, ModelNames
from kbtag.scoring import ScoredTexts, Scores, normaliser
from kbtag.sources import Corpus, StrPath, read_corpus, warn_of
from kbtag.training import Trainer
from realiser.realisation import Realisation
from tag.errors import KbtagError, Location

_Key = TypeVar("_Key", str, int)


@dataclass(frozen=True)
class Evaluation:
    """`complete` is the share of outputs that express every fact; a plain text cannot tell.

    `realisations` has one for each input of the corpus, the `skipped` ones included. `by_size` goes
    by the number of triples, and `by_category` is empty if no input has a category.
    """

    scores: Scores
    faithfulness: Faithfulness
    complete: float | None = None
    realisations: tuple[Realisation, ...] = ()
    skipped: tuple[Unreadable, ...] = ()
    by_category: Mapping[str, Scores] = field(default_factory=dict)
    by_size: Mapping[int, Scores] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.table()

    def table(self, *, breakdown: bool = False) -> str:
        """The results by category and size follow if there are categories, or on request."""
        tables = [self._totals()]
        if self.by_category:
            named = {name or "(none)": scores for name, scores in self.by_category.items()}
            tables.append(_breakdown_table("category", named))
        if self.by_category or breakdown:
            tables.append(_breakdown_table("triples", self.by_size))
        return "\n\n".join(tables)

    def _totals(self) -> str:
        scores = self.scores
        rows = {
            "inputs scored": scores.count,
            "inputs skipped": len(self.skipped),
            "coverage, any output": f"{scores.coverage:.1%}",
            "coverage, complete": None if self.complete is None else f"{self.complete:.1%}",
            "entities mentioned": f"{self.faithfulness.mentioned:.1%}",
            "outputs with foreign entity": f"{self.faithfulness.foreign:.1%}",
            "BLEU": f"{scores.bleu:.2f}  {scores.bleu_signature}",
            "chrF++": f"{scores.chrf:.2f}  {scores.chrf_signature}",
            "mean sentence BLEU, all": f"{scores.sentence_bleu_all:.3f}",
            "mean sentence BLEU, covered": f"{scores.sentence_bleu_covered:.3f}",
        }
        return "\n".join(f"{name:<29}{value}" for name, value in rows.items() if value is not None)


def _breakdown_table(heading: str, groups: Mapping[_Key, Scores]) -> str:
    width = max(27, *(len(str(key)) for key in groups))
    lines = [f"{heading:<{width}}  inputs  coverage    BLEU  chrF++"]
    lines += [
        f"{key:<{width}}  {row.count:>6}  {row.coverage:>8.1%}  {row.bleu:6.2f}  {row.chrf:6.2f}"
        for key, row in groups.items()
    ]
    return "\n".join(lines)


def score(
    outputs: StrPath | Sequence[str], corpus: Corpus, *, normalise: str | None = None
) -> Evaluation:
    """Scores a system's output, a file or a list, which has one line for each input."""
    entries = read_corpus(corpus, trees=False)
    is_file = isinstance(outputs, str | PathLike)
    texts = read_output(Path(outputs)) if isinstance(outputs, str | PathLike) else outputs
    if len(texts) != len(_inputs(entries)):
        raise KbtagError(
            f"the output has {len(texts)} lines and the corpus {len(_inputs(entries))} inputs; "
            "give one line for each input, in order, empty where nothing was said",
            Location(str(outputs)) if is_file else None,
        )
    return _evaluation(entries, texts, [_known_names(entries)] * len(texts), normalise)


def evaluate(
    model: Model,
    corpus: Corpus,
    *,
    normalise: str | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Evaluation:
    """Realises a corpus's inputs and scores the result against its sentences."""
    normaliser(normalise)  # a wrong name fails before the long work
    entries = read_corpus(corpus, trees=False)
    realisations = model.realise(_inputs(entries), jobs=jobs, progress=progress)
    names = [_known_names(entries, model.names)] * len(realisations)
    return _evaluation(
        entries, [each.text for each in realisations], names, normalise, realisations
    )


def crossval(
    corpus: Corpus,
    *,
    folds: int = 5,
    group_by: str | None = None,
    normalise: str | None = None,
    progress: bool = False,
    **induction_options: Any,
) -> Evaluation:
    """Realises each fold with a model induced from the others, and scores all outputs together.

    Fold k holds the scenarios whose position among the sorted ids is k modulo `folds`, unless
    `group_by="event"` keeps each event type in one fold. Other options are those of `induce`.
    """
    normaliser(normalise)  # a wrong name fails before the long work
    trainer = Trainer(**induction_options)
    given = corpus if isinstance(corpus, str | PathLike | Scenario) else list(corpus)
    # A scenario with a bad tree teaches nothing, but it can still be realised and scored.
    entries, training = read_corpus(given, trees=False), _inputs(read_corpus(given))
    inputs = _inputs(entries)
    dealt = make_folds(inputs, folds, group_by)
    names: dict[int, KnownNames] = {}
    results: dict[int, Realisation] = {}
    unused: dict[str, Unreadable] = {}
    for held_out in parallel.progress(dealt, folds, "folds" if progress else None):
        excluded = set(held_out)
        model = trainer.train([each for at, each in enumerate(training) if at not in excluded])
        unused.update({each.id: each for each in (model.summary.left_out if model.summary else ())})
        realisations = model.realise([inputs[at] for at in held_out], jobs=trainer.jobs)
        results.update(zip(held_out, realisations, strict=True))
        names.update(dict.fromkeys(held_out, _known_names(entries, model.names)))
    realisations = [results[position] for position in range(len(inputs))]
    texts = [each.text for each in realisations]
    evaluation = _evaluation(
        entries, texts, [names[at] for at in sorted(names)], normalise, realisations
    )
    skipped = {each.id for each in evaluation.skipped}
    warn_of((unused[name] for name in sorted(unused) if name not in skipped), "not learnt from")
    return evaluation


def _inputs(entries: Sequence[Scenario | Unreadable]) -> list[Scenario | Unreadable]:
    return [each for each in entries if not isinstance(each, Unpaired)]


def _known_names(
    entries: Sequence[Scenario | Unreadable], model: ModelNames | None = None
) -> KnownNames:
    return KnownNames((each for each in entries if isinstance(each, Scenario)), model)


def _evaluation(
    entries: Sequence[Scenario | Unreadable],
    texts: Sequence[str],
    names: Sequence[KnownNames],
    normalise: str | None,
    realisations: Sequence[Realisation] = (),
) -> Evaluation:
    inputs = _inputs(entries)
    scored = {
        position: each
        for position, each in enumerate(inputs)
        if isinstance(each, Scenario) and each.references
    }
    skipped = [
        each if isinstance(each, Unreadable) else Unreadable(each.id, _no_reference(each))
        for each in entries
        if isinstance(each, Unreadable) or not each.references
    ]
    if skipped and not scored:
        raise skipped[0].error
    warn_of(skipped, "not scored")
    references = [[reference.text for reference in each.references] for each in scored.values()]
    measured = ScoredTexts([texts[position] for position in scored], references, normalise)
    scores = measured.scores()
    checks = tuple(check(texts[at], each, names[at]) for at, each in scored.items())
    complete = None
    if realisations:
        complete = sum(realisations[position].complete for position in scored) / scores.count
    categories = [each.category for each in scored.values()]
    return Evaluation(
        scores,
        Faithfulness(checks),
        complete,
        tuple(realisations),
        tuple(skipped),
        by_category=_grouped(measured, categories) if any(categories) else {},
        by_size=_grouped(measured, (len(each.triples) for each in scored.values())),
    )


def _grouped(measured: ScoredTexts, keys: Iterable[_Key]) -> dict[_Key, Scores]:
    positions: dict[_Key, list[int]] = {}
    for position, key in enumerate(keys):
        positions.setdefault(key, []).append(position)
    return {key: measured.scores(positions[key]) for key in sorted(positions)}


def _no_reference(scenario: Scenario) -> KbtagError:
    return KbtagError("there is no sentence to score against; add one", scenario.location)
