"""The parts of an explanation, which is shown as terminal text or as HTML."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import TypeAlias

from kbtag.workbench.drawings.drawing import Drawing
from kbtag.workbench.escaping import printable
from kbtag.workbench.pages import render


@dataclass(frozen=True)
class Heading:
    """The title of an explanation, if it `is_main`, or of one of its sections."""

    text: str
    is_main: bool = False

    def __str__(self) -> str:
        text = printable(self.text)
        return f"{text}\n{('=' if self.is_main else '-') * min(len(text), 80)}"


@dataclass(frozen=True)
class Bullet:
    """A line, with indented details."""

    text: str
    details: Sequence[str] = ()

    def __str__(self) -> str:
        return "\n    ".join(map(printable, (self.text, *self.details)))


@dataclass(frozen=True)
class Table:
    """Rows of text under a header, which is the first.

    With `figures`, all columns but the first are set right.
    """

    rows: Sequence[Sequence[str]]
    figures: bool = False

    def __str__(self) -> str:
        rows = [list(map(printable, row)) for row in self.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join(
                cell.rjust(width) if self.figures and at else cell.ljust(width)
                for at, (cell, width) in enumerate(zip(row, widths, strict=True))
            ).rstrip()
            for row in rows
        )


@dataclass(frozen=True)
class Picture:
    """A drawing in an explanation. `name` is fit for a file, and holds none of the user's text."""

    name: str
    drawing: Drawing

    def __str__(self) -> str:
        return indent(self.drawing.text(), "    ")


Block: TypeAlias = Heading | Bullet | Table | Picture


class Shown(ABC):
    """An explanation in blocks, which prints as text and shows in Jupyter with its drawings."""

    @abstractmethod
    def blocks(self) -> Iterator[Block]: ...

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.blocks()))

    def _repr_html_(self) -> str:
        return render("explanation.html", blocks=self.blocks())
