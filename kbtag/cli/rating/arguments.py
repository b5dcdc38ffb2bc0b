"""The `kbtag rate` commands, their options and their help texts."""

from kbtag.cli.options import Command


def add_rating_commands(parser: Command) -> None:
    action = parser.subcommands("action")

    sheets = action(
        "sheets",
        "write a shuffled CSV sheet for each rater",
        "Keep key.json from the raters: it says which system wrote what.",
    )
    sheets.path("outputs", "OUTPUT", "a system's, as `score` takes it", nargs="+")
    sheets.paths("--corpus", "CORPUS", "the inputs", required=True)
    sheets.output_folder("DIR")
    sheets.count("--raters", "N", "sheets to write (default: 1)", default=1)
    sheets.count("--sample", "N", "inputs to draw (default: all)")
    sheets.add_argument(
        "--seed", type=int, default=0, help="of the sample and the order (default: 0)"
    )

    summarise = action("summarise", "give each system's mean ratings, and the raters' agreement")
    summarise.path("folder", "DIR", "from `kbtag rate sheets`")
    summarise.path("sheets", "SHEET", "filled ones (default: those in DIR)", nargs="*")
    summarise.result_format()
