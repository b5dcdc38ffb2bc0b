"""A benchmark's result, as it is printed and as it stands in the docs."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """Prints as Markdown. The `note` stands below it."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""

    def __post_init__(self) -> None:
        if wrong := [row for row in self.rows if len(row) != len(self.header)]:
            raise ValueError(f"the row {wrong[0]} does not fit the columns {self.header}")

    def __str__(self) -> str:
        head, *body = (_line(row) for row in (self.header, *self.rows))
        table = "\n".join([head, "|---" * len(self.header) + "|", *body])
        return f"{table}\n\n*{self.note}*" if self.note else table

    def __add__(self, other: "Table") -> "Table":
        """The rows of both."""
        if tuple(self.header) != tuple(other.header):
            raise ValueError(f"the columns {self.header} and {other.header} differ")
        return Table(self.header, [*self.rows, *other.rows], self.note or other.note)

    def with_column(self, name: str, cells: Sequence[object]) -> "Table":
        rows = [(*row, cell) for row, cell in zip(self.rows, cells, strict=True)]
        return Table((*self.header, name), rows, self.note)

    def without(self, *columns: str) -> "Table":
        dropped = {self.header.index(each) for each in columns}
        header, *rows = (
            [cell for at, cell in enumerate(row) if at not in dropped]
            for row in (self.header, *self.rows)
        )
        return Table(list(map(str, header)), rows, self.note)


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def shares(*counts: tuple[str, int, int]) -> Table:
    """A row for each thing counted, given with its part and its whole."""
    rows = [(what, whole, percent(part / max(whole, 1))) for what, part, whole in counts]
    return Table(("counted", "of", "share"), rows)


def _line(row: Sequence[object]) -> str:
    cells = (f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row)
    return f"| {' | '.join(cells)} |"
