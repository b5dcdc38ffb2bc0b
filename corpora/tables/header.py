"""Finds a table's header by its position: the first row that is no title and no note."""

from collections.abc import Sequence
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from corpora.files.source import Source
from corpora.profile.spellings import is_number
from corpora.tables.layout import ColumnRole, Layout, name_column, roles_of
from corpora.tables.table import DELIMITERS, TableRow, heading, read_records
from grammars.english import units
from grammars.english.lists import word_set
from grammars.english.phrasebook import phrases_for
from grammars.english.relations.word_classes import is_adjective
from grammars.english.words import PREPOSITIONS

_MOST_TITLE_ROWS = 20
TOP_ROWS = 50


class Header(NamedTuple):
    """A table's headings, and where they stand. `size` rows, from the top, are no data."""

    headings: list[str]
    line: int
    size: int
    above: Sequence[TableRow]


def delimited_header(source: Source) -> tuple[Header, str] | None:
    """The header, and its delimiter: the one that first gives a header with rows that fit it."""
    found = []
    for delimiter in f"{DELIMITERS}|":
        top = list(islice(read_records(source, delimiter), TOP_ROWS))
        if header := header_of(top):
            below = [each for each in top[header.size :] if not each.is_comment]
            fitting = sum(len(each.cells) == len(header.headings) for each in below)
            is_known = roles_of(header.headings).layout is not Layout.WIDE
            if is_known or 2 * sum(len(e.cells) != 1 for e in below) >= len(below):
                # A title that a comma divides is no header, where a later row is one for all.
                is_poor = not is_known and 2 * fitting < len(below)
                rank = is_poor, header.line, -fitting * (not is_known), -len(header.headings)
                found.append((rank, header, delimiter))
    return min(found, key=lambda each: each[0])[1:] if found else None


def header_of(top: Sequence[TableRow]) -> Header | None:
    """`top` are a table's first rows, without the empty ones."""
    at = 0
    while at < min(len(top), _MOST_TITLE_ROWS):
        rows = [each for each in top[at:] if not each.is_comment]
        if top[at].is_comment:
            at += 1
        elif joined := _joined(rows):
            return Header(joined, rows[0].line, top.index(rows[1]) + 1, top[:at])
        elif count := _preamble(rows):
            at = top.index(rows[count - 1]) + 1
        else:
            return Header(list(rows[0].cells), rows[0].line, at + 1, top[:at])
    return None


def _preamble(rows: Sequence[TableRow]) -> int:
    """How many of the first rows are a title, or notes such as `Date,2020-01-01`."""
    row, *below = rows
    if roles_of(row.cells).layout is not Layout.WIDE:
        return 0
    if len(filled := row.filled) < 2:
        return 1
    if not below or all(each.endswith(":") for each in filled):
        return 0
    is_named = name_column(row.cells) is not None
    if filled[0].endswith(":") or (row.is_prose and not below[0].is_prose and not is_named):
        return 1
    end = next((at for at, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1), 0)
    block, rest = rows[:end], rows[end:]
    if block and rest[1:] and all(len(each.filled) <= 2 for each in block):
        is_narrow = all(len(each.filled) > 2 for each in rest[:2]) and len(rest[0].cells) > 2
        is_narrow &= len(filled) == row.width
        if is_narrow or (block[1:] and all(map(_is_labelled, block))):
            return end
    following = roles_of(below[0].cells)
    if following.layout is not Layout.WIDE and len(filled) == 2 and not is_named:
        return following.layout is Layout.TRIPLES or ColumnRole.TEXT in following.places
    is_wider = any(len(each.filled) > 2 for each in below[:_MOST_TITLE_ROWS])
    return len(filled) == row.width == 2 and is_wider and _is_labelled(row) and not is_named


def _is_labelled(row: TableRow) -> bool:
    words = heading(row.filled[0]).split() if row.filled else [""]
    return len(words) < 4 and not word_set("tables", "about_table").isdisjoint(words)


def _joined(rows: Sequence[TableRow]) -> list[str]:
    """The headings of a header of two rows, as `score` over `home` and `away`; else none."""
    if len(rows) < 3 or rows[1].line > rows[0].line + 1 or rows[0].error or rows[1].error:
        return []
    upper, lower, first = rows[:3]
    if len(upper.filled) < 2 and (upper.cell(0) or upper.filled[0].count(" ") > 1):
        return []
    is_short = len(upper.cells) < len(lower.cells)
    if is_short or roles_of(lower.cells).layout is not Layout.WIDE:
        return []
    start = next(at for at in range(len(upper.cells)) if upper.cell(at) or lower.cell(at))
    spanned = [
        at
        for at in range(start + 1, lower.width)
        if lower.cell(at)
        and any(upper.cells[start + bool(upper.cell(start)) : at])
        and upper.cell(at) in ("", upper.cell(at - 1))
    ]
    is_apart = not (upper.cell(start) and lower.cell(start))
    has_figures = any(is_number(first.cell(at)) and not is_number(lower.cell(at)) for at in spanned)
    are_units = not lower.cell(start) and all(units.is_unit(e.strip("()[]")) for e in lower.filled)
    if not (are_units or has_figures or (spanned and is_apart and first.cell(start))):
        return []
    headings, last = [], ""
    for above, own in zip_longest(upper.cells, lower.cells, fillvalue=""):
        last = "" if heading(above) in word_set("tables", "groups") else above or last
        if not own or not last or heading(own) == heading(last):
            headings.append(own or above)
        elif units.is_unit(own.strip("()[]")) and (are_units or own[0] in "(["):
            headings.append(f"{last} ({own.strip('()[]')})")
        else:
            # A noun follows its owner's heading, as in "engine power", and "home" precedes "score".
            is_after = own.lower() in PREPOSITIONS or bool(phrases_for(own)) > is_adjective(
                own.lower()
            )
            joined = f"{last} {own}" if is_after else f"{own} {last}"
            headings.append(own if len(headings) == start else joined)
    return headings
