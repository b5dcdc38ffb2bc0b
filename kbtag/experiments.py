"""Scores a model, a cross-validation or any system's output against a corpus."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from corpora.scenario import Scenario, Unreadable
from grammars.files import STANDARD_INPUT
from kbtag.evaluation.faithfulness import Faithfulness, check
from kbtag.evaluation.faults.usage import Usage
from kbtag.evaluation.known_names import KnownNames, ModelNames
from kbtag.evaluation.outputs import inputs_of, measured_texts, output_texts, scored_inputs
from kbtag.evaluation.references import References, scored_corpus
from kbtag.evaluation.results import Evaluation, Key
from kbtag.evaluation.scoring import ScoredTexts, Scores, normaliser
from kbtag.model import Model
from kbtag.running import parallel
from kbtag.sources import Corpus, StrPath, read_corpus, rereadable, warn_of
from kbtag.training.folds import make_folds
from kbtag.training.trainer import Trainer, digest_of
from kbtag.workbench.report import Report
from realiser.realisation import Realisation
from tag.errors import KbtagError


def score(
    outputs: StrPath | Iterable[str],
    corpus: Corpus | None = None,
    *,
    references: References | None = None,
    normalise: str | None = None,
) -> Evaluation:
    """Scores a system's output, a file or a list, which has one line for each input.

    `references` replace the corpus's own: files with a line for each input, or a list of texts
    for each input. Such lists may also stand in place of the corpus.
    """
    entries = scored_corpus(corpus, references)
    texts = output_texts(
        outputs if isinstance(outputs, str | PathLike) else _texts(outputs), entries
    )
    return _evaluation(entries, texts, [_known_names(entries)] * len(texts), normalise)


def evaluate(
    model: Model,
    corpus: Corpus,
    *,
    normalise: str | None = None,
    report: StrPath | None = None,
    jobs: int = 1,
    progress: bool = False,
    scheduler: str | None = None,
) -> Evaluation:
    """Realises a corpus's inputs and scores the result against its sentences.

    `report` is where to write an HTML page of the results.
    """
    normaliser(normalise)  # a wrong name fails before the long work
    entries = read_corpus(corpus, trees=False)
    page = Report(Path(report)) if report else None
    realise = partial(page.add, model) if page else model.realise
    realisations = realise(inputs_of(entries), jobs=jobs, scheduler=scheduler, progress=progress)
    names = [_known_names(entries, model.names)] * len(realisations)
    texts = [each.text for each in realisations]
    evaluation = _evaluation(entries, texts, names, normalise, realisations)
    if page:
        page.write(evaluation, inputs_of(entries))
    return evaluation


def crossval(
    corpus: Corpus,
    *,
    folds: int = 5,
    group_by: str | None = None,
    normalise: str | None = None,
    report: StrPath | None = None,
    progress: bool = False,
    **induction_options: Any,
) -> Evaluation:
    """Realises each fold with a model induced from the others, and scores all outputs together.

    Fold k holds the scenarios whose position among the sorted ids is k modulo `folds`, unless
    `group_by="event"` keeps each event type in one fold. Other options are those of `induce`.
    """
    normaliser(normalise)  # a wrong name fails before the long work
    trainer = Trainer(**induction_options)
    page = Report(Path(report)) if report else None
    given = rereadable(corpus)
    if any(isinstance(each, str | PathLike) and Path(each) == STANDARD_INPUT for each in given):
        given = read_corpus(given)  # it can be read only once
    # A scenario with a bad tree teaches nothing, but it can still be realised and scored.
    entries, training = read_corpus(given, trees=False), inputs_of(read_corpus(given))
    inputs = inputs_of(entries)
    dealt = make_folds(inputs, folds, group_by)
    names: dict[int, KnownNames] = {}
    results: dict[int, Realisation] = {}
    unused: dict[str, Unreadable] = {}
    for held_out in parallel.progress(dealt, folds, "folds" if progress else None):
        excluded = set(held_out)
        model = trainer.train([each for at, each in enumerate(training) if at not in excluded])
        unused.update({each.id: each for each in (model.summary.left_out if model.summary else ())})
        realise = partial(page.add, model) if page else model.realise
        realisations = realise([inputs[at] for at in held_out], jobs=trainer.jobs)
        results.update(zip(held_out, realisations, strict=True))
        names.update(dict.fromkeys(held_out, _known_names(entries, model.names)))
    realisations = [results[position] for position in range(len(inputs))]
    texts = [each.text for each in realisations]
    evaluation = _evaluation(
        entries, texts, [names[at] for at in sorted(names)], normalise, realisations
    )
    skipped = {each.id for each in evaluation.skipped}
    warn_of((unused[name] for name in sorted(unused) if name not in skipped), "not learnt from")
    if page:
        page.write(evaluation, inputs)
    return evaluation


def _texts(outputs: object) -> list[str]:
    is_list = isinstance(outputs, Iterable) and not isinstance(outputs, Mapping)
    given = list(outputs) if isinstance(outputs, Iterable) and is_list else [None]
    texts = [each.text if isinstance(each, Realisation) else each for each in given]
    if hasattr(outputs, "columns") or not all(isinstance(each, str) for each in texts):
        raise KbtagError('give the outputs as a file or a list of strings, with "" for no output')
    return list(map(str, texts))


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
    scored = scored_inputs(entries)
    skipped = [
        each if isinstance(each, Unreadable) else Unreadable(each.id, _no_reference(each))
        for each in entries
        if isinstance(each, Unreadable) or not each.references
    ]
    if skipped and not scored:
        raise skipped[0].error
    warn_of(skipped, "not scored")
    measured = measured_texts(texts, scored, normalise)
    scores = measured.scores()
    usage = Usage(scored.values())
    # References alone come without facts to check a text against.
    with_facts = {at: each for at, each in scored.items() if each.triples}
    checks = tuple(check(texts[at], each, names[at], usage) for at, each in with_facts.items())
    sizes = [len(each.triples) for each in scored.values()]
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
        by_size=_grouped(measured, sizes) if with_facts else {},
        corpus_digest=digest_of(list(scored.values())),
        sentence_bleus=dict(zip(scored, measured.sentence_bleus, strict=True)),
    )


def _grouped(measured: ScoredTexts, keys: Iterable[Key]) -> dict[Key, Scores]:
    positions: dict[Key, list[int]] = {}
    for position, key in enumerate(keys):
        positions.setdefault(key, []).append(position)
    return {key: measured.scores(positions[key]) for key in sorted(positions)}


def _no_reference(scenario: Scenario) -> KbtagError:
    return KbtagError("there is no sentence to score against; add one", scenario.location)
