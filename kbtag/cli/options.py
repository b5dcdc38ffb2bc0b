"""The kinds of argument that commands take, and the options that several of them share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace, _MutuallyExclusiveGroup
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Command(ArgumentParser):
    """A command's parser, with a method for each kind of argument and each shared option.

    The methods take an argument's name, its metavar and its help, and then argparse's keywords.
    """

    def subcommands(self, name: str) -> Callable[..., "Command"]:
        """A function that adds a subcommand, from its name, its summary and any details."""
        group = self.add_subparsers(dest=name, required=True, metavar=name.upper())

        def add(command: str, summary: str, details: str = "") -> Command:
            description = f"{summary[0].upper()}{summary[1:]}. {details}"
            return group.add_parser(command, help=summary, description=description)

        return add

    def path(self, name: str, metavar: str, help: str, **more: Any) -> Action:
        """Adds an argument that names a file or a folder."""
        return self.add_argument(name, type=Path, metavar=metavar, help=help, **more)

    def paths(self, flag: str, metavar: str, help: str, **more: Any) -> None:
        """Adds an option that names a file or a folder, and may be repeated."""
        self.path(flag, metavar, f"{help}; may be repeated", action="append", **more)

    def names(self, flag: str, metavar: str, help: str, **more: Any) -> None:
        """Adds an option that gives a name, and may be repeated."""
        help += "; may be repeated"
        self.add_argument(flag, action="append", default=[], metavar=metavar, help=help, **more)

    def count(self, flag: str, metavar: str, help: str, default: int | None = None) -> None:
        """Adds an option that takes a whole number of 1 or more."""
        self.add_argument(flag, type=positive, default=default, metavar=metavar, help=help)

    def output_folder(self, metavar: str) -> None:
        self.output(metavar, "the folder to write", required=True)

    def output(self, metavar: str, help: str, **more: Any) -> None:
        self.add_argument("-o", "--output", type=Path, metavar=metavar, help=help, **more)

    def n_best(self, group: _MutuallyExclusiveGroup | None = None) -> None:
        help = "list the K best sentences, as JSON lines"
        (group or self).add_argument("--n-best", type=positive, metavar="K", help=help)

    def lexicon(self) -> None:
        self.path("--lexicon", "FILE", "TSV or CSV rows: a type, then its word forms")

    def line_format(self, additions: str, has_markdown: bool = False) -> None:
        more = "; markdown gives each input a heading and paragraphs" * has_markdown
        self._format(("jsonl", *["markdown"] * has_markdown), f"jsonl adds {additions}{more}")

    def as_of(self) -> None:
        help = "the day that decides what has happened, as 2024-05-31 (default: today)"
        self.add_argument("--as-of", metavar="DATE", help=help)

    def result_format(self, *tables: str) -> None:
        help = "json has every figure, and the settings needed to repeat the run"
        self._format(("json", *tables), help)

    def _format(self, others: tuple[str, ...], help: str) -> None:
        help += " (default: text)"
        self.add_argument("--format", choices=("text", *others), default="text", help=help)

    def sentence_parser(self, what: str) -> None:
        help = f"for {what} (default: the one whose model is installed)"
        self.add_argument("--parser", choices=("stanza", "spacy"), help=help)

    def jobs(self) -> None:
        help = "processes to use; the result is the same for any number (default: 1)"
        self.count("--jobs", "N", help, default=1)

    def scheduler(self) -> None:
        help = "work on the Dask cluster with this scheduler"
        self.add_argument("--scheduler", metavar="ADDRESS", help=help)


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


def values(arguments: Namespace, *wanted: str) -> dict[str, Any]:
    """The values of some options, as keywords for the API."""
    return {name: getattr(arguments, name) for name in wanted}
