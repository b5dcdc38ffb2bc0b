"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def subcommands(parser: ArgumentParser, name: str) -> Callable[..., ArgumentParser]:
    """A function that adds one, from its name, its summary and any details."""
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
    """As shares of 1."""
    try:
        figures = [float(each.strip().rstrip("%")) for each in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a list such as 10,50,100") from None
    is_shares = "%" not in text and all(each <= 1 for each in figures)
    return [each if is_shares else each / 100 for each in figures]


def output(parser: ArgumentParser, metavar: str) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar=metavar, help="the folder to write"
    )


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
    parser.add_argument(
        "--jobs",
        type=positive,
        default=1,
        metavar="N",
        help="processes to use; the result is the same for any number (default: 1)",
    )


def scheduler(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="work on the Dask cluster with this scheduler"
    )
