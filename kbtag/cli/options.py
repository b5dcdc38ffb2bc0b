"""The kinds of argument that commands take, and the options that several of them share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Callable
from pathlib import Path
from typing import Any


def subcommands(parser: ArgumentParser, name: str) -> Callable[..., ArgumentParser]:
    """A function that adds a subcommand, from its name, its summary and any details."""
    group = parser.add_subparsers(dest=name, required=True, metavar=name.upper())

    def add(command: str, summary: str, details: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {details}"
        return group.add_parser(command, help=summary, description=description)

    return add


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def percentages(text: str) -> list[float]:
    """A list of percentages, such as "10,50", as shares of 1."""
    try:
        figures = [float(each.strip().rstrip("%")) for each in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a list such as 10,50,100") from None
    is_shares = "%" not in text and all(each <= 1 for each in figures)
    return [each if is_shares else each / 100 for each in figures]


def path(parser: _ActionsContainer, name: str, metavar: str, help: str, **more: Any) -> Action:
    """Adds an argument that names a file or a folder."""
    return parser.add_argument(name, type=Path, metavar=metavar, help=help, **more)


def paths(parser: ArgumentParser, flag: str, metavar: str, help: str, **more: Any) -> None:
    """Adds an option that names a file or a folder, and may be repeated."""
    path(parser, flag, metavar, f"{help}; may be repeated", action="append", **more)


def names(parser: ArgumentParser, flag: str, metavar: str, help: str, **more: Any) -> None:
    """Adds an option that gives a name, and may be repeated."""
    help += "; may be repeated"
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=help, **more)


def count(parser: _ActionsContainer, flag: str, metavar: str, help: str, **more: Any) -> None:
    """Adds an option that takes a whole number of 1 or more."""
    parser.add_argument(flag, type=positive, metavar=metavar, help=help, **more)


def values(arguments: Namespace, *wanted: str) -> dict[str, Any]:
    """The values of some options, as keywords for the API."""
    return {name: getattr(arguments, name) for name in wanted}


def output(
    parser: ArgumentParser,
    metavar: str,
    help: str = "the folder to write",
    *,
    required: bool = True,
) -> None:
    parser.add_argument("-o", "--output", type=Path, required=required, metavar=metavar, help=help)


def n_best(parser: _ActionsContainer) -> None:
    count(parser, "--n-best", "K", "list the K best sentences, as JSON lines")


def lexicon(parser: ArgumentParser) -> None:
    path(parser, "--lexicon", "FILE", "TSV or CSV rows: a type, then its word forms")


def line_format(parser: ArgumentParser, additions: str) -> None:
    parser.add_argument(
        "--format",
        choices=("text", "jsonl"),
        default="text",
        help=f"jsonl adds {additions} (default: text)",
    )


def result_format(parser: ArgumentParser, *tables: str) -> None:
    parser.add_argument(
        "--format",
        choices=("text", "json", *tables),
        default="text",
        help="json has every figure, and the settings needed to repeat the run (default: text)",
    )


def sentence_parser(parser: ArgumentParser, what: str) -> None:
    parser.add_argument(
        "--parser",
        choices=("stanza", "spacy"),
        help=f"for {what} (default: the one whose model is installed)",
    )


def jobs(parser: ArgumentParser) -> None:
    help = "processes to use; the result is the same for any number (default: 1)"
    count(parser, "--jobs", "N", help, default=1)


def scheduler(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="work on the Dask cluster with this scheduler"
    )
