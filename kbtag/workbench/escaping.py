"""Users' text, made to stay text on a terminal, in a spreadsheet or in Markdown."""

import csv
import io
import re
from collections.abc import Iterable

# A spreadsheet that expects semicolons starts a cell after each, whatever the quotes.
_FORMULA = re.compile(r'(^|; ?)(?=["]*[=+@-])')
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")


def as_cell(text: str) -> str:
    return _FORMULA.sub(r"\1'", " ".join(text.split()))


def as_csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(as_cell, row) for row in rows)
    return text.getvalue()


def as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def printable(text: str) -> str:
    """The text with its control characters escaped: they steer a terminal, and XML forbids them."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
