"""A table as people type it or a spreadsheet saves it: with tabs, commas or semicolons."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from corpora.files.source import Source
from grammars.spelling import plain
from tag.errors import BrokenOffError, KbtagError

# The commas of chemical names (1,6-bisphosphate, N,N-dimethyl) separate nothing.
COMMA = r"(?!(?<=\d),\d|(?<=\b[A-Z]),[A-Z]\b),"
DELIMITER = re.compile(rf"[\t;]|{COMMA}")
DELIMITERS = "\t;,"  # in order of preference
_TAB_BETWEEN_WORDS = re.compile(r"(?<=[^,;\s])\t(?=\s*\S)")
# A Markdown fence, a spreadsheet's note of its delimiter, or empty cells alone.
_EMPTY_ROW = re.compile(r'\s*+(```|sep=.$|[\s,;"]*$)')
_NO_ROW = re.compile(rf"\s*+#|{_EMPTY_ROW.pattern}")
_MOST_LINES = 100  # of one record, so that an open quote costs a bounded time


class TableRow(NamedTuple):
    """A row of a corpus table. One that cannot be divided has an error in place of cells.

    It `is_prose` if a space follows each delimiter. `number` counts records that share a line.
    """

    line: int
    cells: list[str]
    error: KbtagError | None = None
    is_prose: bool = False
    is_comment: bool = False
    number: int = 0

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]

    @property
    def width(self) -> int:
        """How far its filled cells reach."""
        return max((at for at, each in enumerate(self.cells, 1) if each), default=0)

    @property
    def place(self) -> int:
        """What tells it from the file's other rows, in an id."""
        return self.number or self.line

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def read_rows(source: Source, shape: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells. `shape` tells the user what a row should be.

    Only quotes round a whole cell are the table's own. Any others are text: `12" pipes`.
    """
    lines = {at: line for at, line in enumerate(source.lines, 1) if not _NO_ROW.match(line)}
    delimiter = delimiter_of(source)
    cell = re.compile(
        rf' *(?:"(?P<quoted>(?:[^"]|"")*)" *'
        rf'|(?P<typed>(?:"[^"]*"|[^ "{delimiter}])[^{delimiter}]*)'
        rf'|(?P<open>").*|)(?P<end>{delimiter}|$)'
    )
    # A line at a time, so that an open quote cannot swallow the rows below it.
    for number, line in lines.items():
        cells = []
        for found in cell.finditer(line):
            if found["open"]:
                message = f"this quote is never closed; close it on the same line; {shape}"
                raise source.error(message, number, found.start("open") + 1)
            cells.append(found["typed"] or (found["quoted"] or "").replace('""', '"'))
            if not found["end"]:
                break
        yield number, cells


def read_records(source: Source, delimiter: str) -> Iterator[TableRow]:
    """The rows that are not empty. A quoted cell may hold line breaks, as texts do."""
    end = 0
    for at, line in source.lines_but(_EMPTY_ROW):
        if at < end:
            continue
        if _is_comment(line, delimiter):
            yield TableRow(at + 1, line.split(delimiter), is_comment=True)
            continue
        last = min(at + _MOST_LINES, len(source.lines))
        lines = (source.lines[each].rstrip(" ") + "\n" for each in range(at, last))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            record, end = TableRow(at + 1, next(reader)), at + reader.line_num
        except csv.Error as error:
            record = _misquoted(source, at + 1, delimiter, error)
        bare = line.rstrip(f"{delimiter} ")
        is_prose = '"' not in line and bare.count(f"{delimiter} ") == bare.count(delimiter) > 0
        record = record._replace(cells=list(map(plain, record.cells)), is_prose=is_prose)
        if record.error or any(record.cells):
            yield record


def _is_comment(line: str, delimiter: str) -> bool:
    """A name may start with "#", as "# 1 Crush" does, and so may a heading."""
    if not line.lstrip().startswith("#"):
        return False
    is_named = delimiter == "\t" or re.match(r"#(?:[^ #]| \d+\b(?![.)]))", line)
    return not (is_named and delimiter in line.rstrip(delimiter))


def _misquoted(source: Source, number: int, delimiter: str, error: csv.Error) -> TableRow:
    line = source.lines[number - 1]
    cells = line.split(delimiter)
    # Programs write tabs without quoting, so `"12.0"(minutes)` is a cell as it stands.
    if delimiter == "\t" and not any(cell.count('"') % 2 for cell in cells):
        return TableRow(number, cells)
    if "field limit" in str(error) and len(line) > (most := csv.field_size_limit()):
        message = f"a cell here is over the limit of {most:,} characters; shorten it"
        return TableRow(number, [], source.error(message, number))
    if number == len(source.lines) and "end of data" in str(error):
        message = "the file ends inside a quoted cell, so it is cut short; get all of it"
        return TableRow(number, [], BrokenOffError.of(source.error(message, number)))
    message = (
        f"this row cannot be divided into cells ({error}); "
        'close each quote at the end of its cell, and write a quote inside one as ""'
    )
    return TableRow(number, [], source.error(message, number))


def heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def clean(cell: str) -> str:
    text = plain(cell).strip('"\u201c\u201d')
    return (text[1:-1] if re.fullmatch("'.*'", text) else text).strip()


def delimiter_of(source: Source) -> str:
    """A tab between words, or else what most often ends the first cell: later ones may hold any."""
    unquoted = (re.sub(r'"[^"]*"', "_", line) for line in source.lines if not _NO_ROW.match(line))
    firsts = (_TAB_BETWEEN_WORDS.search(line) or DELIMITER.search(line) for line in unquoted)
    votes = Counter(first[0] for first in firsts if first)
    return max(DELIMITERS, key=votes.__getitem__)
