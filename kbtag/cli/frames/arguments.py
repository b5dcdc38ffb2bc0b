"""The `kbtag frames` commands, their options and their help texts."""

from argparse import ArgumentParser
from pathlib import Path

from kbtag.cli import options
from kbtag.frames.scorings import DEFAULT_SCORING, SCORINGS

_CORPUS = "a file or folder with KBGen triples; no sentence is read"
_MODEL = "a folder from `kbtag frames learn`"


def add_frames_commands(parser: ArgumentParser) -> None:
    action = options.subcommands(parser, "action")
    _learning(action("learn", "learn frames and role linking from text of the domain"))

    realise = action("realise", "say each event, one a line")
    realise.add_argument("model", type=Path, metavar="MODEL", help=_MODEL)
    realise.add_argument("inputs", type=Path, nargs="+", metavar="INPUT", help=_CORPUS)
    realise.add_argument(
        "--scoring",
        choices=SCORINGS,
        default=DEFAULT_SCORING,
        help="m1, m2 and m2-ling are Gyawali's; full says every event (default: %(default)s)",
    )
    realise.add_argument(
        "--n-best",
        type=options.positive,
        metavar="K",
        help="list the K best sentences, as JSON lines",
    )
    options.line_format(realise, "the scenario, the event and the role mapping")

    evaluate = action("evaluate", "measure coverage and the accuracy of the role mapping")
    evaluate.add_argument("model", type=Path, metavar="MODEL", help=_MODEL)
    evaluate.add_argument("corpus", type=Path, nargs="+", metavar="CORPUS", help=_CORPUS)
    evaluate.add_argument(
        "--roles",
        type=Path,
        required=True,
        metavar="FILE",
        help="TSV rows: scenario, event, role, entity, and the right dependency or `none`",
    )
    evaluate.add_argument(
        "--scoring",
        choices=SCORINGS,
        action="append",
        help="only this scoring beside the baselines; may be repeated (default: all)",
    )
    options.result_format(evaluate)


def _learning(learn: ArgumentParser) -> None:
    learn.add_argument(
        "text",
        type=Path,
        nargs="+",
        metavar="TEXT",
        help="text with one sentence a line, or CoNLL-U; either may be gzipped",
    )
    learn.add_argument(
        "--events",
        type=Path,
        action="append",
        required=True,
        metavar="CORPUS",
        help=f"{_CORPUS}; may be repeated",
    )
    options.output(learn, "MODEL")
    for option, meaning in (
        ("--lexicon", "TSV or CSV rows: a type, then its word forms"),
        ("--synonyms", "a set of synonyms on each line, with commas or tabs between them"),
        ("--ontology", "an RDF file, whose rdfs:subClassOf gives parents and siblings"),
    ):
        learn.add_argument(option, type=Path, metavar="FILE", help=meaning)
    options.sentence_parser(learn, "plain text")
    options.jobs(learn)
    options.scheduler(learn)
