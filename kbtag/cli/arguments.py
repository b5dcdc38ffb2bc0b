"""The commands, their options and their help texts."""

from argparse import Action, ArgumentParser
from pathlib import Path

from grammars.model.methods import DEFAULT_METHOD, METHODS, REALISING_STAGES, STAGE_NAMES
from kbtag.cli import options
from kbtag.cli.frames.arguments import add_frames_commands
from kbtag.cli.rating.arguments import add_rating_commands
from kbtag.cli.templates.arguments import add_templates_commands
from kbtag.version import __version__

_TREELESS = "sentences that have no tree"


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="kbtag",
        description="Induce a Tree Adjoining Grammar from triples and their sentences, "
        "say new triples with it, and score the result.",
        epilog="Start with `kbtag demo`. `kbtag COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"kbtag {__version__}")
    command = options.subcommands(parser, "command")

    demo = command("demo", "induce, realise and score the bundled sample")
    demo.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="DIR",
        help="keep the model, the sentences and a report",
    )

    induce = command(
        "induce",
        "learn a grammar and a language model from a corpus",
        "Ends with a summary of the scenarios used and left out.",
    )
    _corpus(induce)
    options.output(induce, "MODEL")
    _induction_options(induce)

    realise = command(
        "realise",
        "say each input",
        "Prints one line for each input, in order, empty where nothing could be said.",
    )
    _model(realise)
    _inputs(realise)
    _realisation_options(realise)

    explain = command(
        "explain",
        "show how each input is said, or why it is not",
        "Prints the trees with their origins, the derivation, the derived tree and the score.",
    )
    _model(explain)
    _inputs(explain)
    _search_options(explain)
    explain.add_argument(
        "--training",
        action="store_true",
        help="show what the input's own sentence teaches: alignment, projected parse, trees",
    )
    options.sentence_parser(explain, _TREELESS)
    explain.add_argument(
        "--drawings", type=Path, metavar="DIR", help="write each drawing here as SVG and LaTeX"
    )

    phrases = command(
        "phrases",
        "list how each relation of the inputs is said, as a table to edit",
        "Commonest first. Give the table back with --phrases, or as the model's phrases.tsv.",
    )
    _model(phrases)
    _inputs(phrases)
    phrases.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the table here")

    export = command(
        "export",
        "write the grammar as adapted to some inputs, for GenI",
        "Writes `trees`, `lexicon` and a `suite` with a case for each input.",
    )
    _model(export)
    _inputs(export)
    options.output(export, "DIR")

    evaluate = command("evaluate", "realise a corpus and score the sentences against its own")
    _model(evaluate)
    _corpus(evaluate)
    _written_results(evaluate)
    _scoring_options(evaluate)
    options.jobs(evaluate)
    options.scheduler(evaluate)

    crossval = command(
        "crossval",
        "cross-validate on one corpus",
        "Fold k holds the scenarios whose position among the sorted ids is k modulo the folds, "
        "unless they are grouped.",
    )
    _corpus(crossval)
    _fold_options(crossval)
    _written_results(crossval)
    _scoring_options(crossval)
    _induction_options(crossval)

    curve = command(
        "curve",
        "score a model for each share of the training data",
        "Scores on --test, or else by cross-validation.",
    )
    _corpus(curve)
    curve.add_argument(
        "--test",
        type=Path,
        action="append",
        metavar="CORPUS",
        help="score on this; may be repeated",
    )
    curve.add_argument(
        "--shares",
        type=options.percentages,
        default="10,25,50,100",
        metavar="LIST",
        help="percentages of the training data (default: %(default)s)",
    )
    curve.add_argument("--plot", type=Path, metavar="FILE.svg", help="draw the curve here")
    _fold_options(curve)
    _metric_options(curve)
    _induction_options(curve)

    score = command("score", "score any system's output against a corpus")
    score.add_argument(
        "outputs",
        type=Path,
        metavar="OUTPUT",
        help="one line for each input, in the order in which `realise` prints them",
    )
    # Not nargs="*", which would refuse a corpus that comes after an option.
    _corpus(score).required = False
    score.add_argument(
        "--references",
        type=Path,
        nargs="+",
        action="extend",
        metavar="FILE",
        help="plain files with a line for each input, one file for each reference; "
        "they replace the corpus's texts, or the whole corpus",
    )
    _scoring_options(score)
    score.add_argument(
        "--against",
        type=Path,
        action="append",
        metavar="OUTPUT",
        help="test the difference from this output by paired bootstrap; may be repeated",
    )
    score.add_argument(
        "--report",
        type=Path,
        metavar="FILE.html",
        help="write a page with the systems side by side",
    )
    score.add_argument(
        "--resamples",
        type=options.positive,
        default=1000,
        metavar="N",
        help="of the bootstrap (default: %(default)s)",
    )

    add_rating_commands(command("rate", "have people rate several systems' outputs, blind"))

    frames = command("frames", "say events without parallel data, with frames learnt from text")
    add_frames_commands(frames)
    templates = command("templates", "say an RDF graph, with templates learnt from documents")
    add_templates_commands(templates)
    return parser


def _corpus(parser: ArgumentParser) -> Action:
    return parser.add_argument(
        "corpus",
        type=Path,
        nargs="+",
        metavar="CORPUS",
        help="a file, or a folder to search, with triples and their sentences: "
        "KBGen files, WebNLG XML, JSON, JSON Lines, CSV or TSV",
    )


def _model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "model",
        metavar="MODEL",
        help="`english`, which needs no training; a folder from `kbtag induce`; "
        "or one with GenI's `trees` and `lexicon`",
    )
    _phrases(parser)
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        choices=REALISING_STAGES,
        metavar="STAGE",
        help="switch off a stage, for an ablation: %(choices)s; may be repeated",
    )


def _phrases(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--phrases",
        type=Path,
        metavar="FILE",
        help="rows of a relation and its wording, such as `{subject} is near {object}`",
    )


def _inputs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        type=Path,
        nargs="+",
        metavar="INPUT",
        help="a file or folder with triples (KBGen, WebNLG XML, JSON, JSON Lines, CSV, TSV, "
        "RDF or OWL), or a GenI test suite",
    )
    parser.add_argument("--case", metavar="NAME", help="only the input with this name or id")
    choices = {
        "--entity": ("IRI", "only the description of this subject, by its IRI or its label"),
        "--only": ("PREDICATE", "say only this predicate, by its IRI, local name or label"),
        "--exclude": ("PREDICATE", "leave this predicate out"),
        "--include": (
            "PREDICATE",
            "also say this predicate, which a graph leaves out by default; "
            "or all its `identifiers`, `media` or `annotations`",
        ),
    }
    for flag, (metavar, text) in choices.items():
        parser.add_argument(
            flag, action="append", default=[], metavar=metavar, help=f"{text}; may be repeated"
        )


def _written_results(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sentences", type=Path, metavar="FILE", help="write the outputs here, one a line"
    )
    parser.add_argument(
        "--report",
        type=Path,
        metavar="FILE.html",
        help="write a page with the scores, each output's derivation, and the grammar's schemas",
    )


def _fold_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--folds", type=options.positive, default=5, metavar="N", help="how many (default: 5)"
    )
    parser.add_argument(
        "--group-by",
        choices=("event", "category"),
        help="keep scenarios that share an event type, or a category, in one fold",
    )


def _metric_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--metrics",
        metavar="LIST",
        help="any of bleu,chrf,ter,meteor,parent,slots (default: bleu,chrf)",
    )
    parser.add_argument("--cased", action="store_true", help="let letter case count")
    parser.add_argument(
        "--normalise",
        choices=("webnlg",),
        help="score as the WebNLG challenge does: in ASCII, split at every non-word character",
    )
    options.result_format(parser, "latex", "markdown", "csv")


def _scoring_options(parser: ArgumentParser) -> None:
    _metric_options(parser)
    parser.add_argument(
        "--seen",
        type=Path,
        action="append",
        metavar="CORPUS",
        help="split the results by whether this corpus has all of an input's relations",
    )
    parser.add_argument(
        "--breakdown",
        action="store_true",
        help="add the results by number of triples, which a corpus with categories always gets",
    )


def _induction_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=list(METHODS),
        default=DEFAULT_METHOD,
        help="base and expanded are Gyawali's methods; full adds coordination, agreement, "
        "back-off and a tuned ranker (default: %(default)s)",
    )
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        choices=list(STAGE_NAMES),
        metavar="STAGE",
        help="switch off a stage of the method, for an ablation: %(choices)s; may be repeated",
    )
    options.sentence_parser(parser, _TREELESS)
    parser.add_argument(
        "--dev",
        type=Path,
        action="append",
        metavar="CORPUS",
        help="tune the ranker on this corpus, and not by inner cross-validation; may be repeated",
    )
    parser.add_argument(
        "--lexicon", type=Path, metavar="FILE", help="TSV or CSV rows: a type, then its word forms"
    )
    _phrases(parser)
    language_model = parser.add_mutually_exclusive_group()
    language_model.add_argument(
        "--lm-text",
        type=Path,
        metavar="FILE",
        help="more text of the domain for the language model, one sentence a line",
    )
    language_model.add_argument(
        "--lm", type=Path, metavar="ARPA", help="use this language model, and estimate none"
    )
    options.jobs(parser)


def _realisation_options(parser: ArgumentParser) -> None:
    lists = parser.add_mutually_exclusive_group()
    lists.add_argument(
        "--n-best",
        type=options.positive,
        metavar="K",
        help="list the K best sentences, as JSON lines",
    )
    lists.add_argument(
        "--all", action="store_true", help="list every complete sentence, as JSON lines"
    )
    options.line_format(parser, "the scores, and the facts left out")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="write the lines here, whole or not at all; the same command resumes a stopped run",
    )
    _search_options(parser)
    options.jobs(parser)
    options.scheduler(parser)


def _search_options(parser: ArgumentParser) -> None:
    parser.add_argument("--lm", type=Path, metavar="ARPA", help="rank with this language model")
    parser.add_argument(
        "--root", metavar="FEATURES", help="what a sentence's root must unify with, as '[cat:S]'"
    )
    parser.add_argument(
        "--budget",
        type=options.positive,
        metavar="ITEMS",
        help="stop a chart at this size, and give the best that it has",
    )
