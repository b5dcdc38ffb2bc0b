"""The dependency that expresses each role in a reference sentence. It serves only for scoring."""

from pathlib import Path
from typing import NamedTuple

from corpora.files.source import Source
from corpora.tables.table import clean, heading, read_rows
from tag.errors import Location

_COLUMNS = ("scenario", "event", "role", "entity", "dependency")
_SHAPE = f"a row has {', '.join(_COLUMNS)}, with tabs, commas or semicolons between them"


class GoldRole(NamedTuple):
    """The dependency that says one role of an event in its reference sentence."""

    scenario: str
    event: str
    role: str
    entity: str
    dependency: str
    location: Location


def read_roles(path: Path) -> list[GoldRole]:
    """The rows that are not marked `none`. A header may order the columns, and add others."""
    source = Source.read(path)
    table = list(read_rows(source, _SHAPE))
    headers = (line for line, cells in table if set(_COLUMNS) <= set(map(heading, cells)))
    first_header = next(headers, 0)
    # A title may stand above the header, and so may rows: those of a file joined to this one.
    table = [row for row in table if row[0] >= first_header or _is_bare_row(row[1])]
    header, rows = list(_COLUMNS), []
    for line, cells in table:
        names = list(map(heading, cells))
        if len(set(names) & set(_COLUMNS)) > len(_COLUMNS) / 2:
            header = names
            if missing := [name for name in _COLUMNS if name not in header]:
                raise source.error(f"the header has no {missing[0]} column; {_SHAPE}", line, 1)
            continue
        row = dict(zip(header, map(clean, cells), strict=False))
        if missing := [name for name in _COLUMNS if not row.get(name)]:
            raise source.error(f"this row has no {missing[0]}; {_SHAPE}", line, 1)
        if any(map(clean, cells[len(header) :])):
            raise source.error(f"this row has too many cells; {_SHAPE}", line, 1)
        scenario, event, role, entity, dependency = (row[name] for name in _COLUMNS)
        if (dependency := dependency.lower()) != "none":
            place = Location(source.path, line)
            rows.append(GoldRole(scenario, event, role.casefold(), entity, dependency, place))
    if not rows:
        raise source.error(f"there is no role to score; {_SHAPE}")
    return rows


def _is_bare_row(cells: list[str]) -> bool:
    return sum(bool(clean(cell)) for cell in cells) == len(_COLUMNS)
