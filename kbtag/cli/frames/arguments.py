"""The `kbtag frames` commands, their options and their help texts."""

from kbtag.cli.options import Command
from kbtag.frames.scorings import DEFAULT_SCORING, SCORINGS

_CORPUS = "a file or folder with KBGen triples; no sentence is read"
_MODEL = "a folder from `kbtag frames learn`"


def add_frames_commands(parser: Command) -> None:
    action = parser.subcommands("action")
    _learning(action("learn", "learn frames and role linking from text of the domain"))

    realise = action("realise", "say each event, one a line")
    realise.path("model", "MODEL", _MODEL)
    realise.path("inputs", "INPUT", _CORPUS, nargs="+")
    realise.add_argument(
        "--scoring",
        choices=SCORINGS,
        default=DEFAULT_SCORING,
        help="m1, m2 and m2-ling are Gyawali's; full says every event (default: %(default)s)",
    )
    realise.n_best()
    realise.line_format("the scenario, the event and the role mapping")

    evaluate = action("evaluate", "measure coverage and the accuracy of the role mapping")
    evaluate.path("model", "MODEL", _MODEL)
    evaluate.path("corpus", "CORPUS", _CORPUS, nargs="+")
    evaluate.path(
        "--roles",
        "FILE",
        "TSV rows: scenario, event, role, entity, and the right dependency or `none`",
        required=True,
    )
    evaluate.add_argument(
        "--scoring",
        choices=SCORINGS,
        action="append",
        help="only this scoring beside the baselines; may be repeated (default: all)",
    )
    evaluate.result_format()


def _learning(learn: Command) -> None:
    learn.path(
        "text",
        "TEXT",
        "text with one sentence a line, or CoNLL-U; either may be gzipped",
        nargs="+",
    )
    learn.paths("--events", "CORPUS", _CORPUS, required=True)
    learn.output_folder("MODEL")
    learn.lexicon()
    learn.path(
        "--synonyms", "FILE", "a set of synonyms on each line, with commas or tabs between them"
    )
    learn.path(
        "--ontology", "FILE", "an RDF file, whose rdfs:subClassOf gives parents and siblings"
    )
    learn.sentence_parser("plain text")
    learn.jobs()
    learn.scheduler()
