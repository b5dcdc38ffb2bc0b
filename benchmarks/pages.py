"""Reads and writes the tables of a Markdown page."""

import re
from itertools import dropwhile, takewhile
from pathlib import Path

from benchmarks.tables import Table
from kbtag.storage.atomic import write_file

_MARKED = re.compile(r"(?ms)^<!--table:([\w-]+)-->\n((?:(?!<!--table:).)*?)^<!--/table-->$")


def marked(text: str) -> dict[str, str]:
    """What stands between each pair of markers, by its name."""
    return {name: inside.strip() for name, inside in _MARKED.findall(text)}


def write_table(page: Path, name: str, table: Table) -> None:
    """Puts the table between its markers. The page is written whole or not at all."""
    text = page.read_text(encoding="utf-8")
    places = [each for each in _MARKED.finditer(text) if each[1] == name]
    if len(places) != 1:
        raise ValueError(f"{page} needs one <!--table:{name}--> and its <!--/table-->")
    start, end = places[0].span(2)
    write_file(page, f"{text[:start]}\n{table}\n\n{text[end:]}")


def rows_under(text: str, heading: str) -> list[dict[str, str]]:
    """The first table between this heading and the next, with each row's cells by their column."""
    found = re.search(rf"(?ms)^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", text)
    if not found:
        raise ValueError(f"there is no heading {heading!r}")
    lines = dropwhile(lambda line: not line.startswith("|"), found[1].splitlines())
    rows = [
        [cell.strip() for cell in line[1:-1].split("|")]
        for line in takewhile(lambda line: line.startswith("|"), lines)
    ]
    return [dict(zip(rows[0], row, strict=True)) for row in rows[2:]]
