"""Prints a scoring command's result: as its table, or as JSON with the settings of the run."""

import json
from argparse import Namespace
from collections.abc import Iterable, Mapping

from kbtag.cli.guards import WRITTEN
from kbtag.version import __version__

# These change no figure.
_NOT_SETTINGS = ("format", "jobs", "scheduler", "breakdown", *WRITTEN)
_IF_GIVEN = ("metrics", "cased", "seen", "benchmark", "language")


def print_result(arguments: Namespace, table: str, figures: Mapping[str, object]) -> None:
    if arguments.format != "json":
        print(table)
        return
    settings = {name: each for name, each in vars(arguments).items() if name not in _NOT_SETTINGS}
    settings = {name: each for name, each in settings.items() if each or name not in _IF_GIVEN}
    whole = {"version": __version__, "settings": settings, **figures}
    print(json.dumps(whole, indent=2, ensure_ascii=False, default=str))


def one_line(text: str) -> str:
    """The text on one line. A line break in a grammar's word would shift every later output."""
    return " ".join(text.splitlines())


def lines_of(texts: Iterable[str]) -> str:
    return "".join(f"{one_line(each)}\n" for each in texts)
