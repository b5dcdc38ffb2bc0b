"""The `kbtag rate` commands, their options and their help texts."""

from argparse import ArgumentParser
from pathlib import Path

from kbtag.cli import options


def add_rating_commands(parser: ArgumentParser) -> None:
    action = options.subcommands(parser, "action")

    sheets = action(
        "sheets",
        "write a shuffled CSV sheet for each rater",
        "Keep key.json from the raters: it says which system wrote what.",
    )
    sheets.add_argument(
        "outputs", type=Path, nargs="+", metavar="OUTPUT", help="a system's, as `score` takes it"
    )
    sheets.add_argument(
        "--corpus", type=Path, action="append", required=True, help="the inputs; may be repeated"
    )
    options.output(sheets, "DIR")
    for option, default, meaning in (
        ("--raters", 1, "sheets to write (default: 1)"),
        ("--sample", None, "inputs to draw (default: all)"),
    ):
        sheets.add_argument(
            option, type=options.positive, default=default, metavar="N", help=meaning
        )
    sheets.add_argument(
        "--seed", type=int, default=0, help="of the sample and the order (default: 0)"
    )

    summarise = action("summarise", "give each system's mean ratings, and the raters' agreement")
    summarise.add_argument("folder", type=Path, metavar="DIR", help="from `kbtag rate sheets`")
    summarise.add_argument(
        "sheets", type=Path, nargs="*", metavar="SHEET", help="filled ones (default: those in DIR)"
    )
    options.result_format(summarise)
