"""The `kbtag rate` commands, their options and their help texts."""

from argparse import ArgumentParser

from kbtag.cli import options


def add_rating_commands(parser: ArgumentParser) -> None:
    action = options.subcommands(parser, "action")

    sheets = action(
        "sheets",
        "write a shuffled CSV sheet for each rater",
        "Keep key.json from the raters: it says which system wrote what.",
    )
    options.path(sheets, "outputs", "OUTPUT", "a system's, as `score` takes it", nargs="+")
    options.paths(sheets, "--corpus", "CORPUS", "the inputs", required=True)
    options.output(sheets, "DIR")
    options.count(sheets, "--raters", "N", "sheets to write (default: 1)", default=1)
    options.count(sheets, "--sample", "N", "inputs to draw (default: all)")
    sheets.add_argument(
        "--seed", type=int, default=0, help="of the sample and the order (default: 0)"
    )

    summarise = action("summarise", "give each system's mean ratings, and the raters' agreement")
    options.path(summarise, "folder", "DIR", "from `kbtag rate sheets`")
    options.path(summarise, "sheets", "SHEET", "filled ones (default: those in DIR)", nargs="*")
    options.result_format(summarise)
