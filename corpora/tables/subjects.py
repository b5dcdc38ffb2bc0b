"""Which columns of a wide table name the thing that a row is about."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from corpora.profile.spellings import is_number
from corpora.scenario import NAMELESS
from corpora.tables.dimensions import is_period, key_columns
from corpora.tables.layout import name_column
from corpora.tables.rows import Table
from corpora.tables.table import TableRow, heading
from grammars.english import kinds
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.relations.names import relation_name

_NAMING = ("name", "title")
_CURE = "--subject COLUMN chooses another"
_log = logging.getLogger("kbtag")


class Subjects(NamedTuple):
    """The columns whose cells make a row's name, if any do, and the kind that they show."""

    places: tuple[int, ...]
    kind: EntityKind | None = None

    def of(self, row: TableRow) -> str:
        return " ".join(filter(None, map(row.cell, self.places))) if self.places else NAMELESS


def subjects_of(table: Table, columns: Sequence[int], chosen: int | None) -> Subjects:
    """`chosen` is the user's column. Without that or a `name`, the user is told what was taken."""
    if (at := name_column(table.headings) if chosen is None else chosen) is not None:
        return Subjects((at,), _kind(table.headings[at]))
    names = list(map(heading, table.headings))
    parts = [
        next((at for at in columns if names[at] in word_set("tables", each)), None)
        for each in ("given_names", "family_names")
    ]
    if parts[0] is not None and parts[1] is not None:
        return Subjects((parts[0], parts[1]), EntityKind.PERSON)
    if (at := _likeliest(table, columns)) is None:
        message = (
            '%s: no column names the rows, so each is said of "it"; --subject COLUMN names one'
        )
        _log.warning(message, table.location)
        return Subjects(())
    _log.warning(
        '%s: no column is headed "name", so each row is read as facts about its %r; %s',
        table.location,
        table.headings[at] or "first cell",
        _CURE,
    )
    return Subjects((at,), _kind(table.headings[at]))


def _likeliest(table: Table, columns: Sequence[int]) -> int | None:
    """The first column of words, if it tells the rows apart; a `title` comes before a code."""
    worded = [at for at in columns if _holds_words(table, at)]
    titles = [at for at in worded if relation_name(table.headings[at] or "_").head in _NAMING]
    is_coded = bool(worded) and (worded[0] != columns[0] or _holds_codes(table, worded[0]))
    for at in (*titles[:is_coded], *worded[:1]):
        values, others = table.values(at), [each for each in columns if each != at]
        is_distinct = 2 * len(set(values)) > len(values) and (at in titles or at == columns[0])
        periods = [each for each in columns if is_period(table, each)]
        is_first = all(each in periods or _is_serial(table, each) for each in columns if each < at)
        if is_distinct or (is_first and key_columns(table, [at], others) is not None):
            return at
    return None


def _holds_words(table: Table, at: int) -> bool:
    values = table.values(at)
    return 2 * sum(any(map(str.isalpha, each)) for each in values) > len(values)


def _holds_codes(table: Table, at: int) -> bool:
    return all(each.isupper() or any(map(str.isdigit, each)) for each in table.values(at))


def _is_serial(table: Table, at: int) -> bool:
    values = table.values(at)
    return all(map(is_number, values)) and len(set(values)) == len(values)


def _kind(name: str) -> EntityKind | None:
    """That of a `company`, or of a `book title`."""
    words = [each for each in relation_name(name).words if each not in _NAMING] if name else []
    return kinds.kind_of_class(" ".join(words)) if words else None
