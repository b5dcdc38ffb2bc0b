"""A table as people type it or a spreadsheet saves it: with tabs, commas or semicolons."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from corpora.source import Source
from grammars.spelling import plain

# The commas of chemical names (1,6-bisphosphate, N,N-dimethyl) separate nothing.
COMMA = r"(?!(?<=\d),\d|(?<=\b[A-Z]),[A-Z]\b),"
DELIMITER = re.compile(rf"[\t;]|{COMMA}")
_DELIMITERS = "\t;,"  # in order of preference
_TAB_BETWEEN_WORDS = re.compile(r"(?<=[^,;\s])\t(?=\s*\S)")
# A comment, a Markdown fence, a spreadsheet's note of its delimiter, or empty cells alone.
_NO_ROW = re.compile(r'\s*(#|```|sep=.$|[\s,;"]*$)')


def read_rows(source: Source, shape: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells. `shape` tells the user what a row should be."""
    lines = {at: line for at, line in enumerate(source.lines, 1) if not _NO_ROW.match(line)}
    delimiter = _delimiter(list(lines.values()))
    # A line at a time, so that an open quote cannot swallow the rows below it.
    for number, line in lines.items():
        if line.count('"') % 2:
            message = "this quote is never closed; close it on the same line"
            raise source.error(message, number, line.rindex('"') + 1)
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise source.error(f"{error}; {shape}", number) from None
        yield number, cells


def heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def clean(cell: str) -> str:
    text = plain(cell).strip('"\u201c\u201d')
    return (text[1:-1] if re.fullmatch("'.*'", text) else text).strip()


def _delimiter(lines: Sequence[str]) -> str:
    """A tab between words, or else what most often ends the first cell: later ones may hold any."""
    unquoted = (re.sub(r'"[^"]*"', "_", line) for line in lines)
    firsts = (_TAB_BETWEEN_WORDS.search(line) or DELIMITER.search(line) for line in unquoted)
    votes = Counter(first[0] for first in firsts if first)
    return max(_DELIMITERS, key=votes.__getitem__)
