"""What each command does. Results go to standard output, and all else to standard error."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from typing import Any, TypeVar

import kbtag
from corpora.choice import Choice
from corpora.scenario import Unreadable
from grammars.model.methods import PARSES
from kbtag.cli import realising
from kbtag.cli.guards import updates_phrases
from kbtag.cli.options import values
from kbtag.cli.printing import lines_of, print_result
from kbtag.sources import Input, read_inputs, stream_inputs, unbroken
from kbtag.storage.atomic import write_file
from kbtag.storage.folder_kind import TAG_MODEL
from kbtag.today import day_of_run
from realiser.chart.deduction import DEFAULT_BUDGET
from tag.errors import KbtagError, Location
from tag.semantics import SemanticInput

_Input = TypeVar("_Input", bound=Input)
_log = logging.getLogger("kbtag")


def demo(arguments: Namespace) -> None:
    if arguments.output:
        TAG_MODEL.check_target(arguments.output / "model")
    sample = kbtag.SAMPLE
    model = kbtag.induce(sample / "train", lexicon=sample / "lexicon.tsv", progress=True)
    print(f"Induced from the sample's training scenarios:\n{model.summary}\n")
    report = arguments.output and arguments.output / "report.html"
    evaluation = kbtag.evaluate(model, sample / "test", report=report, progress=True)
    print("Said for its held-out scenarios:")
    for each in evaluation.realisations:
        print(f"  {each.text}" if each.complete else f"  {each.text} [partial]")
    print(f"\n{evaluation}")
    if arguments.output:
        model.save(arguments.output / "model")
        write_file(
            arguments.output / "sentences.txt",
            lines_of(each.text for each in evaluation.realisations),
        )
        _log.info("the model, the sentences and report.html are in %s", arguments.output)


def induce(arguments: Namespace) -> None:
    TAG_MODEL.check_target(arguments.output)
    model = kbtag.induce(arguments.corpus, **induction_options(arguments))
    folder = arguments.output.resolve()  # saving may replace the working folder
    model.save(arguments.output)
    kbtag.load(folder)  # which keeps its parse, so that its first use is quick
    assert model.summary
    print(model.summary)
    if left_out := model.summary.left_out:
        has_parses = model.summary.learnt_from == PARSES
        advice = "; `kbtag explain --training` gives each reason" * has_parses
        place = left_out[0].error.location
        _log.warning("scenarios left out: %d, the first at %s%s", len(left_out), place, advice)
    if (score := model.summary.held_out) and score.bleu < score.english:
        _log.warning("the built-in model `english` scores higher on held-out inputs; try it too")


def realise(arguments: Namespace) -> None:
    sources = realising.digest_of_sources(arguments)
    model = load_model(arguments)
    if arguments.case is None:
        inputs = stream_inputs(arguments.inputs, _choice(arguments, model.language))
        inputs = _chosen(inputs, arguments) if isinstance(inputs, list) else inputs
    else:
        inputs = _inputs(arguments, model.language)
    realising.realise(model, inputs, arguments, sources)


def explain(arguments: Namespace) -> None:
    from kbtag.workbench.explaining import drawings_folder

    if arguments.drawings:
        drawings_folder.check_target(arguments.drawings)
    model = load_model(arguments)
    explanations: Sequence[kbtag.Explanation | kbtag.TrainingExplanation]
    if arguments.training:
        scenarios = _chosen(kbtag.read_corpus(arguments.inputs), arguments)
        explanations = model.explain_training(scenarios, parser=arguments.parser)
    else:
        budget = arguments.budget or DEFAULT_BUDGET
        inputs = _inputs(arguments)
        options = values(arguments, "root", "max_facts", "features")
        explanations = model.explain(inputs, budget=budget, progress=True, **options)
    if arguments.drawings:
        drawings_folder.write_drawings(explanations, arguments.drawings)
    print("\n\n\n".join(map(str, explanations)))


def grammar(arguments: Namespace) -> None:
    from kbtag.workbench.explaining import drawings_folder

    if arguments.lookup is None and (arguments.drawings or arguments.features):
        raise KbtagError("name a relation or a word whose trees to draw, or use --report for all")
    if arguments.lookup is not None and arguments.table:
        raise KbtagError("--table is for the whole grammar's figures; leave out one of the two")
    if arguments.drawings:
        drawings_folder.check_target(arguments.drawings)
    survey = kbtag.load(arguments.model).survey(arguments.lookup, features=arguments.features)
    is_plain = arguments.format == "text" and not arguments.table
    form = "text" if arguments.format == "json" else arguments.format
    shown = str(survey) if is_plain else survey.table(arguments.table, form)
    if arguments.report:
        survey.write_report(arguments.report)
    if arguments.drawings:
        drawings_folder.write_drawings([survey], arguments.drawings)
    print_result(arguments, shown, survey.as_json(arguments.table))


def phrases(arguments: Namespace) -> None:
    table = load_model(arguments).phrases(_inputs(arguments))
    if output := arguments.output:
        write_file(output, table.added_to(output) if updates_phrases(arguments) else str(table))
    else:
        print(table, end="")


def export(arguments: Namespace) -> None:
    load_model(arguments).export(_inputs(arguments), arguments.output)


def load_model(arguments: Namespace) -> "kbtag.Model":
    lm = getattr(arguments, "lm", None)
    arguments.as_of = day_of_run(arguments.as_of)  # a run that is resumed must have the same
    options = values(arguments, "phrases", "frames", "without", "as_of")
    return kbtag.load(arguments.model, lm=lm, **options)


def induction_options(arguments: Namespace) -> dict[str, Any]:
    names = ("method", "without", "lexicon", "lm_text", "lm", "parser", "dev", "jobs")
    return values(arguments, *names, "phrases", "frames", "learn") | {"progress": True}


def _choice(arguments: Namespace, language: str | None) -> Choice:
    options = values(arguments, "only", "include", "exclude", "subject")
    return Choice(arguments.entity, **options, language=language)


def _inputs(arguments: Namespace, language: str | None = None) -> list[Input]:
    return unbroken(_chosen(read_inputs(arguments.inputs, _choice(arguments, language)), arguments))


def _chosen(inputs: list[_Input], arguments: Namespace) -> list[_Input]:
    place = Location(str(arguments.inputs[0]))
    if not inputs:
        raise KbtagError("there is no input here; a suite needs a `semantics:[...]`", place)
    if arguments.case is None:
        return inputs
    names = [each.name if isinstance(each, SemanticInput) else each.id for each in inputs]
    chosen = [each for each, name in zip(inputs, names, strict=True) if name == arguments.case]
    if not chosen:
        listed = ", ".join(names[:10]) + (", ..." if len(names) > 10 else "")
        raise KbtagError(f"no input is named {arguments.case!r}; there are {listed}", place)
    if len(chosen) == 1 and isinstance(chosen[0], Unreadable):
        raise chosen[0].error
    return chosen
