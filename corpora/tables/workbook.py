"""An Excel workbook: each visible sheet is a table, whose cells are read as it shows them."""

import logging
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.files.source import Source
from corpora.formats import FORMATS_CURE, CorpusFile, Detail
from corpora.notation.scalars import as_scalar
from corpora.scenario import Located, Scenario, Unreadable
from corpora.tables.entries import entries_of
from corpora.tables.header import TOP_ROWS, Header, header_of
from corpora.tables.layout import Layout, roles_of
from corpora.tables.rows import table_under
from corpora.tables.table import TableRow
from grammars.files import read_bytes
from grammars.limits import LARGEST_WORKBOOK, MOST_CELLS
from grammars.spelling import plain
from tag.errors import KbtagError, Location

_CURRENCY = re.compile(r"\[\$([$£€¥])[^\]]*\]|(?<!\[)([$£€¥])")
_QUOTED_UNIT = re.compile(r'[0#]\\? ?" ?([^\W\d_][^"]*)"')
_RANGE = re.compile(rb"""[<:](?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_log = logging.getLogger("kbtag")


def read(files: Sequence[CorpusFile], detail: Detail) -> Iterator[Located]:
    names, with_texts = file_names([file.path for file in files]), detail is not Detail.FACTS
    return with_unique_ids(
        (file.path, entry) for file in files for entry in _entries(file, names, with_texts)
    )


def _entries(
    file: CorpusFile, names: dict[Path, str], with_texts: bool
) -> Iterator[Scenario | Unreadable]:
    name = names[file.path]
    try:
        sheets = dict(_sheets(file.path))
    except KbtagError as error:
        yield from [Unreadable(name, error)] * file.named
        return
    tables = {title: own for title, rows in sheets.items() if (own := header_of(rows[:TOP_ROWS]))}
    if not file.named:  # a folder may hold tables of any kind
        tables = {title: header for title, header in tables.items() if _is_corpus(header)}
    elif not tables:
        message = f"no sheet has a table of two or more columns; {FORMATS_CURE}"
        yield Unreadable(name, KbtagError(message, Location(str(file.path))))
    for title in (each for each in sheets if tables and each not in tables):
        _log.warning("%s: the sheet %r holds no table of inputs, and is not read", file.path, title)
    for title, header in tables.items():
        mark = f"[{title}]" * (len(tables) > 1)
        try:
            table = table_under(header, sheets[title], Source(f"{file.path}{mark}", ()))
            yield from entries_of(table, name + mark, with_texts, file.choice)
        except KbtagError as error:
            yield Unreadable(name + mark, error)


def _is_corpus(header: Header) -> bool:
    return roles_of(header.headings).layout is not Layout.WIDE


def _sheets(path: Path) -> Iterator[tuple[str, list[TableRow]]]:
    values, formulas = _books(path)
    for sheet in values.worksheets:
        if sheet.max_row * sheet.max_column > MOST_CELLS:
            message = f"the sheet {sheet.title!r} is over the limit of {MOST_CELLS:,} cells"
            raise KbtagError(f"{message}; save it as CSV", Location(str(path)))
        rows = list(_rows(sheet, formulas[sheet.title], path))
        if rows and sheet.sheet_state != "visible":
            _log.warning("%s: the sheet %r is hidden, and is not read", path, sheet.title)
        elif rows:
            yield sheet.title, rows


def _books(path: Path) -> list[Any]:
    """The workbook with its formulas' values, and with the formulas themselves."""
    content = read_bytes(path)
    try:
        _check_size(zipfile.ZipFile(content), path)
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not keep
            load = partial(openpyxl.load_workbook, content, keep_links=False)
            return [load(data_only=True), load(data_only=False)]
    except KbtagError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        message = f"this is no readable workbook ({error}); save it as .xlsx, with no password"
        raise KbtagError(message, Location(str(path))) from None


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    if sum(each.file_size for each in archive.infolist()) > LARGEST_WORKBOOK:
        limit = f"{LARGEST_WORKBOOK / 1e6:g} MB"
        message = f"unpacked, the workbook is over the limit of {limit}; save it as CSV"
        raise KbtagError(message, Location(str(path)))
    for name in archive.namelist():
        # openpyxl makes an object for each cell of a merged or linked range.
        ranges = (CellRange(each.decode()).size for each in _RANGE.findall(archive.read(name)))
        if sum(each["rows"] * each["columns"] for each in ranges) > MOST_CELLS:
            message = f"a sheet's merged or linked cells are over the limit of {MOST_CELLS:,}"
            raise KbtagError(f"{message}; save it as CSV", Location(str(path)))


def _rows(sheet: Any, formulas: Any, path: Path) -> Iterator[TableRow]:
    """A cell that is merged down its column stands in each of its rows."""
    tops = {
        (row, each.min_col): (each.min_row, each.min_col)
        for each in sheet.merged_cells.ranges
        for row in range(each.min_row, each.max_row + 1)
    }
    for number, cells in enumerate(sheet.iter_rows(), 1):
        own = [sheet.cell(*tops.get((number, at), (number, at))) for at in range(1, len(cells) + 1)]
        row = TableRow(number, list(map(_shown, own)))
        for cell in (each for each in own if each.value is None and each.data_type != "str"):
            if formulas.cell(cell.row, cell.column).data_type == "f":
                message = (
                    f"the formula in {cell.coordinate} has no saved value; "
                    "open the workbook in a spreadsheet program, and save it"
                )
                row = row._replace(error=KbtagError(message, Location(str(path), number)))
        if row.filled or row.error:
            yield row


def _shown(cell: Any) -> str:
    """The value, with what its format adds to its meaning: a percentage, a currency, a unit."""
    value, form = cell.value, cell.number_format or ""
    if value is None or isinstance(value, str | bool):
        return plain(value or "") if not isinstance(value, bool) else str(value).lower()
    if isinstance(value, date) and "d" not in form.lower() and "h" not in form.lower():
        return f"{value:%Y-%m}" if "m" in form.lower() else f"{value:%Y}"
    if not isinstance(value, int | float):
        return str(as_scalar(value))
    is_share = "%" in re.sub(r'"[^"]*"|\\.', "", form)
    # A spreadsheet keeps 15 digits, and the rest is the noise of binary fractions.
    digits = str(as_scalar(float(f"{value * 100 if is_share else value:.15g}")))
    if set(form) == {"0"}:
        return digits.zfill(len(form))
    if sign := _CURRENCY.search(form):
        return f"{'-' * (value < 0)}{sign[1] or sign[2]}{digits.lstrip('-')}"
    unit = _QUOTED_UNIT.search(form)
    return f"{digits} {unit[1].strip()}" if unit else digits + "%" * ("%" in form)
