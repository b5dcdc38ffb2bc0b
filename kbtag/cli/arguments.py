"""The commands, their options and their help texts."""

from argparse import Action
from pathlib import Path

from grammars.model.methods import DEFAULT_METHOD, METHODS, REALISING_STAGES, STAGE_NAMES, WAYS
from kbtag.cli.frames.arguments import add_frames_commands
from kbtag.cli.options import Command, percentages, positive
from kbtag.cli.rating.arguments import add_rating_commands
from kbtag.cli.templates.arguments import add_templates_commands
from kbtag.evaluation.conventions import BENCHMARKS
from kbtag.version import __version__

_TREELESS = "sentences that have no tree"


def make_parser() -> Command:
    parser = Command(
        prog="kbtag",
        description="Induce a Tree Adjoining Grammar from triples and their sentences, "
        "say new triples with it, and score the result.",
        epilog="Start with `kbtag demo`. `kbtag COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"kbtag {__version__}")
    command = parser.subcommands("command")

    demo = command("demo", "induce, realise and score the bundled sample")
    demo.output("DIR", "keep the model, the sentences and a report")

    induce = command(
        "induce",
        "learn a grammar and a language model from a corpus",
        "Ends with a summary of the scenarios used and left out.",
    )
    _corpus(induce)
    induce.output_folder("MODEL")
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
    explain.sentence_parser(_TREELESS)
    _drawing_options(explain)

    grammar = command(
        "grammar",
        "give a grammar's figures, or its entries for a relation or a word",
        "The figures are its size, its rules, its growth, and the trees for each relation.",
    )
    grammar.path("model", "MODEL", "a folder from `kbtag induce`, or with `trees` and `lexicon`")
    grammar.add_argument(
        "lookup", metavar="LOOKUP", nargs="?", help="a relation, a word or phrase, or a family"
    )
    grammar.add_argument(
        "--table", choices=("summary", "rules", "growth", "relations"), help="print only this one"
    )
    grammar.result_format("latex", "markdown", "csv")
    grammar.path("--report", "FILE.html", "write a page to search the grammar and see its trees")
    _drawing_options(grammar)

    phrases = command(
        "phrases",
        "list how each relation of the inputs is said, as a table to edit",
        "Commonest first. Give the table back with --phrases, or as the model's phrases.tsv.",
    )
    _model(phrases)
    _inputs(phrases)
    phrases.output("FILE", "write the table here")

    export = command(
        "export",
        "write the grammar as adapted to some inputs, for GenI",
        "Writes `trees`, `lexicon` and a `suite` with a case for each input.",
    )
    _model(export)
    _inputs(export)
    export.output_folder("DIR")

    evaluate = command("evaluate", "realise a corpus and score the sentences against its own")
    _model(evaluate)
    _corpus(evaluate)
    _written_results(evaluate)
    _scoring_options(evaluate)
    evaluate.jobs()
    evaluate.scheduler()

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
    curve.paths("--test", "CORPUS", "score on this")
    curve.add_argument(
        "--shares",
        type=percentages,
        default="10,25,50,100",
        metavar="LIST",
        help="percentages of the training data (default: %(default)s)",
    )
    curve.path("--plot", "FILE.svg", "draw the curve here")
    _fold_options(curve)
    _metric_options(curve)
    _induction_options(curve)

    score = command("score", "score any system's output against a corpus")
    score.path(
        "outputs",
        "OUTPUT",
        "one line for each input, in the order in which `realise` prints them; or a model's folder",
    )
    # Not nargs="*", which would refuse a corpus that comes after an option.
    _corpus(score).required = False
    score.path(
        "--references",
        "FILE",
        "plain files with a line for each input, one file for each reference; "
        "they replace the corpus's texts, or the whole corpus",
        nargs="+",
        action="extend",
    )
    _scoring_options(score)
    score.add_argument(
        "--language",
        metavar="CODE",
        help="of the texts to score against (default: en, or a model's)",
    )
    score.paths("--against", "OUTPUT", "test the difference from this output by paired bootstrap")
    score.path("--report", "FILE.html", "write a page with the systems side by side")
    score.count("--resamples", "N", "of the bootstrap (default: %(default)s)", default=1000)

    add_rating_commands(command("rate", "have people rate several systems' outputs, blind"))

    frames = command("frames", "say events without parallel data, with frames learnt from text")
    add_frames_commands(frames)
    templates = command("templates", "say an RDF graph, with templates learnt from documents")
    add_templates_commands(templates)
    return parser


def _corpus(parser: Command) -> Action:
    return parser.path(
        "corpus",
        "CORPUS",
        "a file, or a folder to search, with triples and their sentences: "
        "KBGen files, WebNLG XML, JSON, JSON Lines, CSV or TSV",
        nargs="+",
    )


def _model(parser: Command) -> None:
    parser.add_argument(
        "model",
        metavar="MODEL",
        help="`english`, which needs no training; a folder from `kbtag induce` or "
        "`kbtag templates learn`; or one with GenI's `trees` and `lexicon`",
    )
    _wordings(parser)
    parser.names(
        "--without",
        "STAGE",
        "switch off a stage, for an ablation: %(choices)s",
        choices=REALISING_STAGES,
    )
    parser.as_of()


def _wordings(parser: Command) -> None:
    parser.path(
        "--phrases",
        "FILE",
        "rows of a relation and its wording, such as `{subject} is near {object}`",
    )
    parser.path(
        "--frames",
        "MODEL",
        "a folder from `kbtag frames learn`, for the prepositions and voice of an event's verb",
    )


def _inputs(parser: Command) -> None:
    parser.path(
        "inputs",
        "INPUT",
        "a file or folder with triples (KBGen, WebNLG XML, JSON, JSON Lines, CSV, TSV, "
        "RDF or OWL), or a GenI test suite",
        nargs="+",
    )
    parser.add_argument("--case", metavar="NAME", help="only the input with this name or id")
    parser.add_argument("--subject", metavar="COLUMN", help="the column that names a table's rows")
    parser.names("--entity", "IRI", "only the description of this subject, by its IRI or its label")
    parser.names("--only", "PREDICATE", "say only this predicate, by its IRI, local name or label")
    parser.names("--exclude", "PREDICATE", "leave this predicate out")
    parser.names(
        "--include",
        "PREDICATE",
        "also say this predicate, which a graph leaves out by default; "
        "or all its `identifiers`, `media`, `annotations` or `housekeeping`",
    )


def _drawing_options(parser: Command) -> None:
    parser.path("--drawings", "DIR", "write each drawing here as SVG and LaTeX")
    parser.add_argument(
        "--features",
        action="store_true",
        help="draw each node's top and bottom features, and NA where nothing may adjoin",
    )


def _written_results(parser: Command) -> None:
    parser.path("--sentences", "FILE", "write the outputs here, one a line")
    parser.path(
        "--report",
        "FILE.html",
        "write a page with the scores, each output's derivation, and the grammar's schemas",
    )


def _fold_options(parser: Command) -> None:
    parser.count("--folds", "N", "how many (default: 5)", default=5)
    parser.as_of()
    parser.add_argument(
        "--group-by",
        choices=("event", "category"),
        help="keep scenarios that share an event type, or a category, in one fold",
    )


def _metric_options(parser: Command) -> None:
    parser.add_argument(
        "--metrics",
        metavar="LIST",
        help="any of bleu, chrf, ter, meteor, nist, rouge, cider, parent, parent-0.5, slots, "
        "coverage, sentence-bleu and sentence-bleu-covered (default: bleu,chrf)",
    )
    parser.add_argument(
        "--benchmark",
        type=str.lower,
        choices=BENCHMARKS,
        help="use the metrics, letter case and normalisation of this published table",
    )
    parser.add_argument("--cased", action="store_true", help="let letter case count")
    parser.add_argument(
        "--normalise",
        choices=("webnlg",),
        help="score as WebNLG 2017 did: in ASCII, split at every non-word character",
    )
    parser.result_format("latex", "markdown", "csv")


def _scoring_options(parser: Command) -> None:
    _metric_options(parser)
    parser.path("--per-input", "FILE", "write each input's own scores, as .csv, .json or .jsonl")
    parser.path(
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


def _induction_options(parser: Command) -> None:
    parser.add_argument(
        "--method",
        choices=list(METHODS),
        default=DEFAULT_METHOD,
        help="base and expanded are Gyawali's methods; full adds coordination, agreement, "
        "back-off and a tuned ranker (default: %(default)s)",
    )
    parser.names(
        "--without",
        "STAGE",
        "switch off a stage of the method, for an ablation: %(choices)s",
        choices=list(STAGE_NAMES),
    )
    parser.add_argument(
        "--learn",
        choices=WAYS,
        help="cut the texts by their attributes, or by their parses (default: as suits the corpus)",
    )
    parser.sentence_parser(_TREELESS)
    parser.paths(
        "--dev", "CORPUS", "tune the ranker on this corpus, and not by inner cross-validation"
    )
    parser.lexicon()
    _wordings(parser)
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
    parser.jobs()


def _realisation_options(parser: Command) -> None:
    lists = parser.add_mutually_exclusive_group()
    parser.n_best(lists)
    lists.add_argument(
        "--all", action="store_true", help="list every complete sentence, as JSON lines"
    )
    for flag, texts in (
        ("--diverse", "up to K good texts that differ in plan, order and wording"),
        ("--sample", "K texts drawn from the ranker's distribution"),
    ):
        lists.add_argument(flag, type=positive, metavar="K", help=f"list {texts}, as JSON lines")
    parser.add_argument("--seed", type=int, metavar="N", help="for --sample (default: 0)")
    parser.add_argument(
        "--temperature",
        type=float,
        metavar="T",
        help="for --sample: a higher one gives rarer texts (default: 1)",
    )
    parser.line_format("the scores, and the facts left out", has_markdown=True)
    parser.output(
        "FILE", "write the lines here, whole or not at all; the same command resumes a stopped run"
    )
    _search_options(parser)
    parser.jobs()
    parser.scheduler()


def _search_options(parser: Command) -> None:
    parser.path("--lm", "ARPA", "rank with this language model")
    parser.add_argument(
        "--root", metavar="FEATURES", help="what a sentence's root must unify with, as '[cat:S]'"
    )
    parser.count("--budget", "ITEMS", "stop a chart at this size, and give the best that it has")
    parser.count("--max-facts", "N", "say only each input's most telling facts, and count the rest")
