"""The dependency that expresses each role in a reference sentence. It serves only for scoring."""

from pathlib import Path
from typing import NamedTuple

from corpora.source import Source
from tag.errors import Location

_COLUMNS = ("scenario", "event", "role", "entity", "dependency")


class GoldRole(NamedTuple):
    scenario: str
    event: str
    role: str
    entity: str
    dependency: str
    location: Location


def read_roles(path: Path) -> list[GoldRole]:
    """The rows that are not marked `none`."""
    source = Source.read(path)
    shape = f"a row has {', '.join(_COLUMNS)}, with tabs between them"
    rows = []
    for number, line in enumerate(source.lines, 1):
        cells = tuple(cell.strip() for cell in line.split("\t"))
        if not line.strip() or line.startswith("#") or cells == _COLUMNS:
            continue
        if len(cells) != len(_COLUMNS) or not all(cells):
            raise source.error(f"this row is malformed; {shape}", number, 1)
        scenario, event, role, entity, dependency = cells
        if dependency != "none":
            place = Location(source.path, number)
            rows.append(GoldRole(scenario, event, role.casefold(), entity, dependency, place))
    if not rows:
        raise source.error(f"there is no role to score; {shape}")
    return rows
