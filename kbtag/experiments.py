"""Scores a model, a cross-validation or any system's output against a corpus."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

from corpora.scenario import Scenario, Unreadable
from grammars.files import STANDARD_INPUT
from kbtag.evaluation.assessment import Scoring, known_names
from kbtag.evaluation.known_names import KnownNames
from kbtag.evaluation.metrics import Names
from kbtag.evaluation.outputs import Entries, inputs_of, output_texts
from kbtag.evaluation.references import References, scored_corpus
from kbtag.evaluation.results import Evaluation
from kbtag.model import ENGLISH, Model, load
from kbtag.running import parallel
from kbtag.sources import Corpus, StrPath, corpus_name, items_of, paths_in, warn_of, whole_corpus
from kbtag.storage.spared import Spared
from kbtag.today import AsOf, day_of_run
from kbtag.training.folds import make_folds
from kbtag.training.trainer import Trainer
from kbtag.workbench.error_analysis import has_relation
from kbtag.workbench.explaining.explanation import Explanation
from kbtag.workbench.phrase_listing import PhraseRow
from kbtag.workbench.report import CANDIDATES_SHOWN, Report
from realiser.realisation import Realisation
from tag.errors import KbtagError


class HasModel(Protocol):
    """A `TemplateModel`, as far as it is evaluated."""

    def as_model(self) -> Model: ...


def score(
    outputs: StrPath | Iterable[str],
    corpus: Corpus | None = None,
    *,
    references: References | None = None,
    normalise: str | None = None,
    metrics: Names = None,
    cased: bool = False,
    seen: Corpus | None = None,
    benchmark: str | None = None,
    per_input: bool = False,
    language: str | None = None,
) -> Evaluation:
    """Scores a system's output, a file or a list, which has one line for each input.

    `references` replace the corpus's own: files with a line for each input, or a list of texts
    for each input. Such lists may also stand in place of the corpus. `metrics` names those to
    give, and `seen` is a corpus by whose relations the results are split. `benchmark` scores as a
    published table does, `per_input` fills the result's `by_input`, and `language` is the texts'.
    """
    scoring = Scoring.of(normalise, metrics, cased, seen, benchmark, per_input, language)
    entries = scored_corpus(corpus, references, language)
    texts = output_texts(
        outputs if isinstance(outputs, str | PathLike) else _texts(outputs), entries
    )
    return scoring.evaluation(entries, texts)


def evaluate(
    model: "Model | HasModel",
    corpus: Corpus,
    *,
    normalise: str | None = None,
    report: StrPath | None = None,
    jobs: int = 1,
    progress: bool = False,
    scheduler: str | None = None,
    metrics: Names = None,
    cased: bool = False,
    seen: Corpus | None = None,
    as_of: AsOf = None,
    benchmark: str | None = None,
    per_input: bool = False,
) -> Evaluation:
    """Realises a corpus's inputs and scores the result against its sentences.

    `report` is where to write an HTML page of the results. `as_of` is as for `load`.
    """
    model = model if isinstance(model, Model) else model.as_model()
    if report and model.language:
        raise KbtagError("a templates model has no trees to report on; use `score --report`")
    scoring = Scoring.of(normalise, metrics, cased, seen, benchmark, per_input, model.language)
    entries = whole_corpus(corpus, trees=False, language=model.language)
    page = _page(report, corpus, scoring, Spared(model.files, paths_in(seen), paths_in(corpus)))
    running = {"jobs": jobs, "scheduler": scheduler, "progress": progress, "as_of": as_of}
    return evaluated(model, entries, scoring, page, **running)


def evaluated(
    model: Model, entries: Entries, scoring: Scoring, page: Report | None = None, **running: Any
) -> Evaluation:
    """`evaluate`, of a corpus that is already read. `running` has options of `Model.realise`."""
    realisations = _realised(model, inputs_of(entries), page, **running)
    names = [known_names(entries, model.names)] * len(realisations)
    texts = [each.text for each in realisations]
    evaluation = scoring.evaluation(entries, texts, names, realisations)
    if page:
        page.write(evaluation, entries)
    return evaluation


def crossval(
    corpus: Corpus,
    *,
    folds: int = 5,
    group_by: str | None = None,
    normalise: str | None = None,
    report: StrPath | None = None,
    progress: bool = False,
    metrics: Names = None,
    cased: bool = False,
    seen: Corpus | None = None,
    as_of: AsOf = None,
    benchmark: str | None = None,
    per_input: bool = False,
    **induction_options: Any,
) -> Evaluation:
    """Realises each fold with a model induced from the others, and scores all outputs together.

    Fold k holds the scenarios whose position among the sorted ids is k modulo `folds`, unless
    `group_by` keeps each "event" type or each "category" in one fold. Other options are those of
    `evaluate` and `induce`.
    """
    scoring = Scoring.of(normalise, metrics, cased, seen, benchmark, per_input)
    trainer = Trainer(**induction_options)
    read = paths_in([*induction_options.values()]) + paths_in(induction_options.get("dev"))
    page = _page(report, corpus, scoring, Spared((), paths_in(seen), paths_in(corpus) + read))
    return cross_validated(
        corpus,
        trainer.train,
        folds,
        group_by,
        scoring,
        trainer.jobs,
        progress,
        day_of_run(as_of),
        page,
    )


def cross_validated(
    corpus: Corpus,
    train: Callable[[Entries], Model],
    folds: int,
    group_by: str | None,
    scoring: Scoring,
    jobs: int,
    progress: bool,
    as_of: AsOf,
    page: Report | None = None,
) -> Evaluation:
    """`crossval`, with any function that makes a model from the other folds."""
    given = items_of(corpus)
    if any(isinstance(each, str | PathLike) and Path(each) == STANDARD_INPUT for each in given):
        given = whole_corpus(given)  # it can be read only once
    # A scenario with a bad tree teaches nothing, but it can still be realised and scored.
    entries, training = whole_corpus(given, trees=False), inputs_of(whole_corpus(given))
    inputs = inputs_of(entries)
    dealt = make_folds(inputs, folds, group_by)
    names: dict[int, KnownNames] = {}
    results: dict[int, Realisation] = {}
    unused: dict[str, Unreadable] = {}
    for held_out in parallel.progress(dealt, folds, "folds" if progress else None):
        excluded = set(held_out)
        model = train([each for at, each in enumerate(training) if at not in excluded])
        unused.update({each.id: each for each in (model.summary.left_out if model.summary else ())})
        own = [inputs[at] for at in held_out]
        realisations = _realised(model, own, page, jobs=jobs, as_of=as_of)
        results.update(zip(held_out, realisations, strict=True))
        names.update(dict.fromkeys(held_out, known_names(entries, model.names)))
    realisations = [results[position] for position in range(len(inputs))]
    texts = [each.text for each in realisations]
    evaluation = scoring.evaluation(
        entries, texts, [names[at] for at in sorted(names)], realisations
    )
    skipped = {each.id for each in evaluation.skipped}
    warn_of((unused[name] for name in sorted(unused) if name not in skipped), "not learnt from")
    if page:
        page.write(evaluation, entries)
    return evaluation


def _page(
    report: StrPath | None, corpus: Corpus, scoring: Scoring, spared: Spared
) -> Report | None:
    if not report:
        return None
    spared.check(Path(report))
    return Report(Path(report), corpus_name(corpus), scoring)


def _realised(
    model: Model, inputs: Entries, page: Report | None, **running: Any
) -> list[Realisation]:
    """The model's results. For a report they are explained too, and added to its page."""
    if page is None:
        return model.realise(inputs, **running)
    explained = model.explain(inputs, unused=False, n_best=CANDIDATES_SHOWN, **running)
    phrases = _rows_to_offer(model, inputs, explained)
    page.add_outputs(model.name, model.catalogue, model.settings, inputs, explained, phrases)
    results = (each.realisation for each in explained)
    return [replace(each, candidates=each.candidates[:1]) for each in results]


def _rows_to_offer(
    model: Model, inputs: Entries, explained: Sequence[Explanation]
) -> list[PhraseRow]:
    """The model's own wordings and, for a relation that it has left out, those of `english`."""
    if not model.settings:
        return []  # a hand-written grammar takes no phrases
    pairs = [(e, why) for e, why in zip(inputs, explained, strict=True) if isinstance(e, Scenario)]
    rows = model.phrases([each for each, _ in pairs]).rows
    partial = [(each, lacking) for each, why in pairs if (lacking := why.realisation.uncovered)]
    left_out = {
        each.relation
        for given, lacking in partial
        for each in given.triples
        if has_relation(each.relation, lacking)
    } - {each.relation for each in rows}
    general = load(ENGLISH).phrases([each for each, _ in partial]).rows if left_out else ()
    return [*rows, *(each for each in general if each.relation in left_out)]


def _texts(outputs: object) -> list[str]:
    is_list = isinstance(outputs, Iterable) and not isinstance(outputs, Mapping)
    given = list(outputs) if isinstance(outputs, Iterable) and is_list else [None]
    texts = [each.text if isinstance(each, Realisation) else each for each in given]
    if hasattr(outputs, "columns") or not all(isinstance(each, str) for each in texts):
        raise KbtagError('give the outputs as a file or a list of strings, with "" for no output')
    return list(map(str, texts))
