"""The commands, their options and their help texts."""

from argparse import Action, ArgumentParser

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
    options.output(demo, "DIR", "keep the model, the sentences and a report", required=False)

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
    options.path(explain, "--drawings", "DIR", "write each drawing here as SVG and LaTeX")

    phrases = command(
        "phrases",
        "list how each relation of the inputs is said, as a table to edit",
        "Commonest first. Give the table back with --phrases, or as the model's phrases.tsv.",
    )
    _model(phrases)
    _inputs(phrases)
    options.output(phrases, "FILE", "write the table here", required=False)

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
    options.paths(curve, "--test", "CORPUS", "score on this")
    curve.add_argument(
        "--shares",
        type=options.percentages,
        default="10,25,50,100",
        metavar="LIST",
        help="percentages of the training data (default: %(default)s)",
    )
    options.path(curve, "--plot", "FILE.svg", "draw the curve here")
    _fold_options(curve)
    _metric_options(curve)
    _induction_options(curve)

    score = command("score", "score any system's output against a corpus")
    options.path(
        score,
        "outputs",
        "OUTPUT",
        "one line for each input, in the order in which `realise` prints them",
    )
    # Not nargs="*", which would refuse a corpus that comes after an option.
    _corpus(score).required = False
    options.path(
        score,
        "--references",
        "FILE",
        "plain files with a line for each input, one file for each reference; "
        "they replace the corpus's texts, or the whole corpus",
        nargs="+",
        action="extend",
    )
    _scoring_options(score)
    options.paths(
        score, "--against", "OUTPUT", "test the difference from this output by paired bootstrap"
    )
    options.path(score, "--report", "FILE.html", "write a page with the systems side by side")
    options.count(
        score, "--resamples", "N", "of the bootstrap (default: %(default)s)", default=1000
    )

    add_rating_commands(command("rate", "have people rate several systems' outputs, blind"))

    frames = command("frames", "say events without parallel data, with frames learnt from text")
    add_frames_commands(frames)
    templates = command("templates", "say an RDF graph, with templates learnt from documents")
    add_templates_commands(templates)
    return parser


def _corpus(parser: ArgumentParser) -> Action:
    return options.path(
        parser,
        "corpus",
        "CORPUS",
        "a file, or a folder to search, with triples and their sentences: "
        "KBGen files, WebNLG XML, JSON, JSON Lines, CSV or TSV",
        nargs="+",
    )


def _model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "model",
        metavar="MODEL",
        help="`english`, which needs no training; a folder from `kbtag induce`; "
        "or one with GenI's `trees` and `lexicon`",
    )
    _phrases(parser)
    options.names(
        parser,
        "--without",
        "STAGE",
        "switch off a stage, for an ablation: %(choices)s",
        choices=REALISING_STAGES,
    )


def _phrases(parser: ArgumentParser) -> None:
    options.path(
        parser,
        "--phrases",
        "FILE",
        "rows of a relation and its wording, such as `{subject} is near {object}`",
    )


def _inputs(parser: ArgumentParser) -> None:
    options.path(
        parser,
        "inputs",
        "INPUT",
        "a file or folder with triples (KBGen, WebNLG XML, JSON, JSON Lines, CSV, TSV, "
        "RDF or OWL), or a GenI test suite",
        nargs="+",
    )
    parser.add_argument("--case", metavar="NAME", help="only the input with this name or id")
    options.names(
        parser, "--entity", "IRI", "only the description of this subject, by its IRI or its label"
    )
    options.names(
        parser, "--only", "PREDICATE", "say only this predicate, by its IRI, local name or label"
    )
    options.names(parser, "--exclude", "PREDICATE", "leave this predicate out")
    options.names(
        parser,
        "--include",
        "PREDICATE",
        "also say this predicate, which a graph leaves out by default; "
        "or all its `identifiers`, `media` or `annotations`",
    )


def _written_results(parser: ArgumentParser) -> None:
    options.path(parser, "--sentences", "FILE", "write the outputs here, one a line")
    options.path(
        parser,
        "--report",
        "FILE.html",
        "write a page with the scores, each output's derivation, and the grammar's schemas",
    )


def _fold_options(parser: ArgumentParser) -> None:
    options.count(parser, "--folds", "N", "how many (default: 5)", default=5)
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
    options.path(
        parser,
        "--seen",
        "CORPUS",
        "split the results by whether this corpus has all of an input's relations",
        action="append",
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
    options.names(
        parser,
        "--without",
        "STAGE",
        "switch off a stage of the method, for an ablation: %(choices)s",
        choices=list(STAGE_NAMES),
    )
    options.sentence_parser(parser, _TREELESS)
    options.paths(
        parser,
        "--dev",
        "CORPUS",
        "tune the ranker on this corpus, and not by inner cross-validation",
    )
    options.lexicon(parser)
    _phrases(parser)
    language_model = parser.add_mutually_exclusive_group()
    options.path(
        language_model,
        "--lm-text",
        "FILE",
        "more text of the domain for the language model, one sentence a line",
    )
    options.path(language_model, "--lm", "ARPA", "use this language model, and estimate none")
    options.jobs(parser)


def _realisation_options(parser: ArgumentParser) -> None:
    lists = parser.add_mutually_exclusive_group()
    options.n_best(lists)
    lists.add_argument(
        "--all", action="store_true", help="list every complete sentence, as JSON lines"
    )
    options.line_format(parser, "the scores, and the facts left out")
    options.output(
        parser,
        "FILE",
        "write the lines here, whole or not at all; the same command resumes a stopped run",
        required=False,
    )
    _search_options(parser)
    options.jobs(parser)
    options.scheduler(parser)


def _search_options(parser: ArgumentParser) -> None:
    options.path(parser, "--lm", "ARPA", "rank with this language model")
    parser.add_argument(
        "--root", metavar="FEATURES", help="what a sentence's root must unify with, as '[cat:S]'"
    )
    options.count(
        parser, "--budget", "ITEMS", "stop a chart at this size, and give the best that it has"
    )
