"""A filled rating sheet, as a spreadsheet saves it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from corpora.files.source import Source
from corpora.tables.table import clean, heading, read_rows

ITEM = "item"
CRITERIA = ("fluency", "grammaticality", "adequacy")
LOWEST, HIGHEST = 1, 5
_SHAPE = f"a sheet has the columns {', '.join((ITEM, *CRITERIA))}"


def read_ratings(path: Path, items: Collection[str]) -> dict[str, dict[str, float]]:
    """Each item's ratings by criterion. An empty cell is no rating."""
    source = Source.read(path)
    columns: dict[str, int] = {}
    ratings: dict[str, dict[str, float]] = {}
    for line, cells in read_rows(source, _SHAPE):
        names = [heading(cell).partition(" ")[0] for cell in cells]
        if {ITEM, *CRITERIA} <= set(names):
            columns, width = {name: names.index(name) for name in (ITEM, *CRITERIA)}, len(cells)
        elif columns:
            if any(map(clean, cells[width:])):
                message = "this row has more cells than the header; quote those that hold a comma"
                raise source.error(message, line)
            row = {name: clean("".join(cells[at : at + 1])) for name, at in columns.items()}
            item = row.pop(ITEM).casefold()
            if item not in items:
                raise source.error(f"{item!r} is no item of this study; check the folder", line)
            if item in ratings:
                raise source.error(f"{item} is here twice; keep one row", line)
            ratings[item] = {k: _rating(cell, source, line) for k, cell in row.items() if cell}
    if not columns:
        raise source.error(f"there is no header; {_SHAPE}")
    return ratings


def _rating(cell: str, source: Source, line: int) -> float:
    with suppress(ValueError):
        if LOWEST <= (rating := float(cell.replace(",", "."))) <= HIGHEST:
            return rating
    message = f"{cell!r} is no rating; give {LOWEST} to {HIGHEST}, or leave the cell empty"
    raise source.error(message, line)
