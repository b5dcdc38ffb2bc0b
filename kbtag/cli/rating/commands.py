"""What each `kbtag rate` command does."""

import logging
from argparse import Namespace
from dataclasses import asdict

import kbtag
from kbtag.cli.options import values
from kbtag.cli.printing import print_result

_log = logging.getLogger("kbtag")


def sheets(arguments: Namespace) -> None:
    options = values(arguments, "raters", "sample", "seed")
    kbtag.write_rating_sheets(arguments.outputs, arguments.corpus, arguments.output, **options)
    _log.info("give each rater a sheet and instructions.txt, and keep key.json to yourself")


def summarise(arguments: Namespace) -> None:
    summary = kbtag.summarise_ratings(arguments.folder, arguments.sheets)
    print_result(arguments, str(summary), asdict(summary))
