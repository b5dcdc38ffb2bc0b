"""Lays a table out in LaTeX that needs no package, and fits the text of an article."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

# In points, at 10-point type. A letter is taken to be wide.
_PAGE, _PADDING, _LETTER, _FIGURE, _WIDEST_NAME = 345, 12, 6.5, 37, 120
_BREAK = "\\allowbreak{}"
_COMMAND = re.compile(r"\\[A-Za-z]+")


class LatexColumn(NamedTuple):
    """A column's cells, in LaTeX. Neighbours with one `title` stand under it, each as a `part`."""

    title: str
    part: str
    cells: Sequence[str]


def latex_table(names: LatexColumn, columns: Sequence[LatexColumn], notes: Sequence[str]) -> str:
    """Columns that do not fit go on in another block below, with the names again."""
    longest = max(map(_width, (names.title, *names.cells)))
    if is_wrapped := longest > _WIDEST_NAME:
        names = names._replace(cells=[f"\\raggedright {_breakable(each)}" for each in names.cells])
    first = f"p{{{_WIDEST_NAME}pt}}" if is_wrapped else "l"
    blocks = _blocks(columns, _PAGE - _PADDING - min(longest, _WIDEST_NAME))
    tabulars = "\n\\par\\smallskip\n".join("\n".join(_tabular(first, names, e)) for e in blocks)
    # A signature has no spaces to break its line at.
    note = " \\\\\n".join(each.replace("$|$", f"$|${_BREAK}") for each in notes)
    small = f"\\par\\smallskip{{\\footnotesize\\raggedright\n{note}\\par}}"
    return "\n".join(["\\begin{table}", "\\centering", tabulars, small, "\\end{table}"])


def _blocks(columns: Sequence[LatexColumn], room: float) -> list[list[LatexColumn]]:
    blocks: list[list[LatexColumn]] = []
    left = 0.0
    for title, group in groupby(columns, lambda each: each.title):
        own = list(group)
        width = max(_width(title) + _PADDING, len(own) * (_FIGURE + _PADDING))
        if width > left:
            blocks.append([])
            left = room
        blocks[-1] += own
        left -= width
    return blocks


def _tabular(first: str, names: LatexColumn, columns: Sequence[LatexColumn]) -> Iterator[str]:
    def row(*cells: str) -> str:
        return " & ".join(cells) + " \\\\"

    yield from (f"\\begin{{tabular}}{{{first}{'r' * len(columns)}}}", "\\hline")
    if any(each.part for each in columns):
        groups = groupby(each.title for each in columns)
        yield row("", *(f"\\multicolumn{{{len([*own])}}}{{c}}{{{title}}}" for title, own in groups))
    yield from (row(names.title, *(each.part or each.title for each in columns)), "\\hline")
    yield from map(row, names.cells, *(each.cells for each in columns))
    yield from ("\\hline", "\\end{tabular}")


def _width(latex: str) -> float:
    shown = re.sub(r"[${}\\]", "", _COMMAND.sub("x", latex))
    return sum(_LETTER * (1.5 if each.isupper() or each in "mw%&@" else 0.85) for each in shown)


def _breakable(name: str) -> str:
    """A file's name has no spaces either."""
    return re.sub(r"(\\[A-Za-z]+)|\\_|/|[A-Za-z\d]{10}", lambda e: e[1] or e[0] + _BREAK, name)
