"""Which columns of a wide table name the thing that a row is about."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from corpora.scenario import NAMELESS
from corpora.tables.dimensions import is_period, key_columns
from corpora.tables.layout import name_column
from corpora.tables.rows import InputTable
from corpora.tables.table import TableRow, heading
from grammars.english import dictionary, kinds
from grammars.english.entities import gives_sex
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.morphology import head_word
from grammars.english.relations.names import relation_name
from grammars.english.relations.word_classes import listed

_NAMING = ("name", "title")
_FEWEST_NOUNS = 4
_CURE = "--subject COLUMN chooses another"
_log = logging.getLogger("kbtag")


class Subjects(NamedTuple):
    """The columns whose cells make a row's name, if any do, and the kind that they show.

    A `noun` stands before a number, as in "Order 501". Cells that `are_common` nouns take "the".
    """

    places: tuple[int, ...]
    kind: EntityKind | None = None
    noun: str = ""
    are_common: bool = False

    def of(self, row: TableRow) -> str:
        name = " ".join(filter(None, map(row.cell, self.places)))
        if self.are_common and name[1:].islower() and dictionary.is_noun(head_word(name).lower()):
            is_proper = dictionary.is_known(name.split()[0])  # "French horn"
            return f"the {name if is_proper else name.lower()}"
        return (name and f"{self.noun} {name}".strip()) if self.places else NAMELESS


def subjects_of(table: InputTable, columns: Sequence[int], chosen: int | None) -> Subjects:
    """`chosen` is the user's column. Without that or a `name`, the user is told what was taken."""
    if (at := name_column(table.headings) if chosen is None else chosen) is not None:
        return Subjects((at,), _kind(table.headings[at]), are_common=_holds_nouns(table, at))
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
    noun = _numbered_noun(table, at)
    return Subjects(
        (at,), _kind(noun or table.headings[at]), noun.capitalize(), _holds_nouns(table, at)
    )


def _likeliest(table: InputTable, columns: Sequence[int]) -> int | None:
    """The first column of words, if it tells the rows apart; a name comes before a code."""
    first, heads = columns[0], {at: _head(table, at) for at in columns}
    worded = [e for e in columns if _holds_words(table, e) and not gives_sex(heads[e] or "_")]
    titles = [at for at in worded if heads[at] in _NAMING and _is_distinct(table, at)]
    is_coded = first not in worded or _holds_codes(table, first)
    if titles and is_coded:
        return titles[0]
    if (noun := _numbered_noun(table, first)) and noun not in map(heads.get, worded):
        return first
    if is_coded and heads[first] in listed("code_nouns") and columns[1:] and columns[1] in worded:
        worded = worded[1:] if first in worded and _is_distinct(table, columns[1]) else worded
    for at in worded[:1]:
        before = (each for each in columns if each < at)
        is_first = all(is_period(table, each) or _is_serial(table, each) for each in before)
        is_first |= not worded[1:] and _kind(table.headings[at]) is not None
        others = [each for each in columns if each != at]
        if is_first and (_is_distinct(table, at) or key_columns(table, [at], others) is not None):
            return at
    return None


def _head(table: InputTable, at: int) -> str:
    return table.headings[at] and relation_name(table.headings[at]).head


def _numbered_noun(table: InputTable, at: int) -> str:
    """The "order" of a column `order_id` that has a number for each row."""
    *noun, last = relation_name(table.headings[at] or "_").words
    is_numbered = last.lower() in ("id", "number") and all(map(str.isdigit, table.values(at)))
    return " ".join(noun) if is_numbered and _is_distinct(table, at) else ""


def _is_distinct(table: InputTable, at: int) -> bool:
    values = table.values(at)
    return 2 * len(set(values)) > len(values)


def _holds_words(table: InputTable, at: int) -> bool:
    values = table.values(at)
    return 2 * sum(any(map(str.isalpha, each)) for each in values) > len(values)


def _holds_nouns(table: InputTable, at: int) -> bool:
    """Whether most are such as Violin and Oboe: too many to be names that happen to be nouns."""
    if _head(table, at) in _NAMING or _kind(table.headings[at]) not in (None, EntityKind.THING):
        return False
    values = set(table.values(at))
    count = sum(map(_is_common, values))
    return count >= _FEWEST_NOUNS and 3 * count > 2 * len(values)


def _is_common(cell: str) -> bool:
    head = head_word(cell).lower() if cell[1:].islower() else ""
    return dictionary.is_count(head) and not dictionary.is_known(head.title())


def _holds_codes(table: InputTable, at: int) -> bool:
    return all(each.isupper() or any(map(str.isdigit, each)) for each in table.values(at))


def _is_serial(table: InputTable, at: int) -> bool:
    """Whether it holds a code or a rank."""
    values = table.values(at)
    is_ranked = all(map(str.isdigit, values)) and values == sorted(
        values, key=lambda e: (len(e), e)
    )
    return _head(table, at) in listed("code_nouns") or (is_ranked and _is_distinct(table, at))


def _kind(name: str) -> EntityKind | None:
    """That of a `company`, or of a `book title`."""
    words = [each for each in relation_name(name).words if each not in _NAMING] if name else []
    return kinds.kind_of_class(" ".join(words)) if words else None
