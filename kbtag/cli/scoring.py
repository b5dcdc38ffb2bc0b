"""The commands that score: `evaluate`, `crossval`, `curve` and `score`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import kbtag
from kbtag.cli.commands import induction_options, load_model
from kbtag.cli.options import values
from kbtag.cli.printing import lines_of, print_result
from kbtag.evaluation.assessment import Scoring
from kbtag.evaluation.outputs import inputs_of, output_texts
from kbtag.evaluation.references import scored_corpus
from kbtag.sources import corpus_name
from kbtag.storage.atomic import write_file
from kbtag.storage.folder_kind import model_files
from kbtag.workbench.comparison import compare_texts
from kbtag.workbench.input_scores import check_scores_file, write_input_scores
from kbtag.workbench.side_by_side import write_side_by_side
from kbtag.workbench.tables import results_table
from tag.errors import KbtagError, Location

_METRICS = ("normalise", "metrics", "cased", "benchmark")
_TABLES = ("latex", "markdown", "csv")


def evaluate(arguments: Namespace) -> None:
    model = load_model(arguments)
    options = _scoring(arguments) | values(arguments, "report", "jobs", "scheduler")
    evaluation = kbtag.evaluate(model, arguments.corpus, **options, progress=True)
    _show(evaluation, model.name, arguments, model=model.settings)


def crossval(arguments: Namespace) -> None:
    options = _scoring(arguments) | values(arguments, "report", "folds", "group_by", "as_of")
    evaluation = kbtag.crossval(arguments.corpus, **options, **induction_options(arguments))
    _show(evaluation, arguments.method, arguments)


def curve(arguments: Namespace) -> None:
    if (plot := arguments.plot) and plot.suffix.lower() != ".svg":
        raise KbtagError("the plot is drawn as SVG; end its name with .svg", Location(str(plot)))
    options = values(arguments, *_METRICS, "test", "shares", "folds", "group_by", "as_of")
    made = kbtag.learning_curve(arguments.corpus, **options, **induction_options(arguments))
    table = made.table(arguments.format if arguments.format in _TABLES else "text")
    print_result(arguments, table, made.as_json())
    if plot:
        write_file(plot, made.svg())


def score(arguments: Namespace) -> None:
    outputs = [arguments.outputs, *(arguments.against or ())]
    models = {each: kbtag.load(each) for each in outputs if model_files(each)}
    if models and not arguments.corpus:
        raise KbtagError("a model needs inputs to say; give the corpus too")
    language = arguments.language or next(filter(None, (e.language for e in models.values())), None)
    scoring = Scoring.of(**_scoring(arguments), language=language)
    corpus = scored_corpus(arguments.corpus or None, arguments.references, language)
    said = {path: each.realise(inputs_of(corpus), progress=True) for path, each in models.items()}
    # Each output is read once, since it may be a pipe.
    systems = [
        (
            str(path),
            [each.text for each in said[path]] if path in said else output_texts(path, corpus),
        )
        for path in outputs
    ]

    def scored(at: int) -> "kbtag.Evaluation":
        return scoring.evaluation(corpus, systems[at][1], realisations=said.get(outputs[at], ()))

    evaluation = scored(0)
    table, figures = evaluation.table(breakdown=arguments.breakdown), evaluation.as_json()
    comparison = None
    if arguments.against:
        comparison = compare_texts(systems, corpus, scoring, arguments.resamples)
        table, figures = f"{table}\n\n{comparison}", figures | {"comparison": asdict(comparison)}
    if arguments.format in _TABLES or arguments.per_input:
        evaluations = [evaluation, *map(scored, range(1, len(systems)))]
        rows = dict(zip(_short_names([name for name, _ in systems]), evaluations, strict=True))
        if arguments.format in _TABLES:
            table = results_table(rows, arguments.format, comparison=comparison)
        if arguments.per_input:
            write_input_scores(arguments.per_input, rows)
    print_result(arguments, table, figures)
    if arguments.report:
        name = corpus_name(arguments.corpus or arguments.references)
        comparison = comparison or compare_texts(systems, corpus, scoring, arguments.resamples)
        write_side_by_side(arguments.report, systems, corpus, name, scoring, comparison.tables())


def _scoring(arguments: Namespace) -> dict[str, Any]:
    if arguments.per_input:
        check_scores_file(arguments.per_input)
    return values(arguments, *_METRICS, "seen") | {"per_input": bool(arguments.per_input)}


def _short_names(paths: Sequence[str]) -> Sequence[str]:
    """The shortest names that tell the files apart: without folder and ending, if possible."""
    for names in ([Path(each).stem for each in paths], [Path(each).name for each in paths], paths):
        if len(set(names)) == len(paths):
            return names
    return [f"{each} ({at})" for at, each in enumerate(paths, 1)]


def _show(evaluation: "kbtag.Evaluation", name: str, arguments: Namespace, **more: object) -> None:
    named = {Path(name).name or name: evaluation}
    if arguments.format in _TABLES:
        table = results_table(named, arguments.format)
    else:
        table = evaluation.table(breakdown=arguments.breakdown)
    print_result(arguments, table, evaluation.as_json() | more)
    if arguments.sentences:
        write_file(arguments.sentences, lines_of(each.text for each in evaluation.realisations))
    if arguments.per_input:
        write_input_scores(arguments.per_input, named)
