"""The `kbtag frames` commands, their options and their help texts."""

from argparse import ArgumentParser

from kbtag.cli import options
from kbtag.frames.scorings import DEFAULT_SCORING, SCORINGS

_CORPUS = "a file or folder with KBGen triples; no sentence is read"
_MODEL = "a folder from `kbtag frames learn`"


def add_frames_commands(parser: ArgumentParser) -> None:
    action = options.subcommands(parser, "action")
    _learning(action("learn", "learn frames and role linking from text of the domain"))

    realise = action("realise", "say each event, one a line")
    options.path(realise, "model", "MODEL", _MODEL)
    options.path(realise, "inputs", "INPUT", _CORPUS, nargs="+")
    realise.add_argument(
        "--scoring",
        choices=SCORINGS,
        default=DEFAULT_SCORING,
        help="m1, m2 and m2-ling are Gyawali's; full says every event (default: %(default)s)",
    )
    options.n_best(realise)
    options.line_format(realise, "the scenario, the event and the role mapping")

    evaluate = action("evaluate", "measure coverage and the accuracy of the role mapping")
    options.path(evaluate, "model", "MODEL", _MODEL)
    options.path(evaluate, "corpus", "CORPUS", _CORPUS, nargs="+")
    options.path(
        evaluate,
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
    options.result_format(evaluate)


def _learning(learn: ArgumentParser) -> None:
    options.path(
        learn,
        "text",
        "TEXT",
        "text with one sentence a line, or CoNLL-U; either may be gzipped",
        nargs="+",
    )
    options.paths(learn, "--events", "CORPUS", _CORPUS, required=True)
    options.output(learn, "MODEL")
    options.lexicon(learn)
    options.path(
        learn,
        "--synonyms",
        "FILE",
        "a set of synonyms on each line, with commas or tabs between them",
    )
    options.path(
        learn, "--ontology", "FILE", "an RDF file, whose rdfs:subClassOf gives parents and siblings"
    )
    options.sentence_parser(learn, "plain text")
    options.jobs(learn)
    options.scheduler(learn)
