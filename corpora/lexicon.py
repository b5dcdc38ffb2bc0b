"""A user's lexicon: a table with a type, then its word forms, in each row."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from corpora.source import Source

_ROW_SHAPE = "a row is a type and then its forms, with tabs, commas or semicolons between them"
_DELIMITERS = "\t;,"  # in order of preference
# The commas of chemical names (1,6-bisphosphate, N,N-dimethyl) separate nothing.
_COMMA = r"(?!(?<=\d),\d|(?<=\b[A-Z]),[A-Z]\b),"
_DELIMITER = re.compile(rf"[\t;]|{_COMMA}")
_TAB_BETWEEN_WORDS = re.compile(r"(?<=[^,;\s])\t(?=\s*\S)")
_TYPE_HEADING = re.compile(r"((kb|entity|event) )?(type|concept|class|entity|event)( name)?s?")
_FORM_HEADING = re.compile(
    r"((word|surface) )?(form|word|phrase|noun|verb|lemma)s?( ?\d+)?"
    r"|.*\b(singular|plural|sg|pl|3sg|person|participle|nominali[sz]ation)\b.*"
)
_FORM_ORDER = (r"singular|sg\b|person", r"plural|\bpl\b", "participle", "nominali")
_NOTE_HEADING = re.compile(r"id|index|no|kind|pos|category|(note|comment|remark|source)s?")


def read_lexicon(path: Path) -> dict[str, tuple[str, ...]]:
    """Each casefolded type's forms, in the order written: their place tells what they are."""
    source = Source.read(path)
    lexicon: dict[str, tuple[str, ...]] = {}
    header: list[str] = []
    for line, cells in _rows(source):
        if _is_header(cells):
            if not header:  # a title above it may have held a delimiter
                lexicon = {type_: forms for type_, forms in lexicon.items() if " " not in type_}
            header = list(map(_heading, cells))
            continue
        type_, forms = _entry(cells, header)
        divided = _DELIMITER.search(type_)
        if type_ and forms and not divided:
            known = lexicon.get(type_, ())
            lexicon[type_] = (*known, *(form for form in forms if form not in known))
        elif lexicon and forms:
            raise source.error(f"this row does not start with one type; {_ROW_SHAPE}", line, 1)
        elif lexicon and divided:
            message = "this row is not divided like the others; use one delimiter throughout"
            raise source.error(message, line, 1)
    if not lexicon:
        raise source.error(f"the lexicon has no entries; {_ROW_SHAPE}")
    return lexicon


def _rows(source: Source) -> Iterator[tuple[int, list[str]]]:
    lines = {
        number: line
        for number, line in enumerate(source.lines, 1)
        if line.strip() and not line.lstrip().startswith("#")
    }
    delimiter = _delimiter(list(lines.values()))
    # A line at a time, so that an open quote cannot swallow the rows below it.
    for number, line in lines.items():
        if line.count('"') % 2:
            message = "this quote is never closed; close it on the same line"
            raise source.error(message, number, line.rindex('"') + 1)
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise source.error(f"{error}; {_ROW_SHAPE}", number) from None
        yield number, cells


def _delimiter(lines: Sequence[str]) -> str:
    """A tab between words, or else what most often ends the first cell: later ones may hold any."""
    unquoted = (re.sub(r'"[^"]*"', "", line) for line in lines)
    firsts = (_TAB_BETWEEN_WORDS.search(line) or _DELIMITER.search(line) for line in unquoted)
    votes = Counter(first[0] for first in firsts if first)
    return max(_DELIMITERS, key=votes.__getitem__)


def _is_header(cells: Sequence[str]) -> bool:
    headings = list(map(_heading, cells))
    return any(map(_TYPE_HEADING.fullmatch, headings)) and any(
        map(_FORM_HEADING.fullmatch, headings)
    )


def _heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def _entry(cells: Sequence[str], header: Sequence[str]) -> tuple[str, list[str]]:
    type_column = next((at for at, name in enumerate(header) if _TYPE_HEADING.fullmatch(name)), 0)
    skipped = {at for at, name in enumerate(header) if _NOTE_HEADING.fullmatch(name)}
    skipped |= {at for at in range(type_column) if not header[at]} | {type_column}
    type_ = _clean(cells[type_column]) if type_column < len(cells) else ""
    headed = _in_form_order(header)
    columns = [at for at in (*headed, *range(len(header), len(cells))) if at < len(cells)]
    forms = [form for at in columns if at not in skipped for form in re.split(_COMMA, cells[at])]
    return type_.strip("| ").casefold(), [form for form in map(_clean, forms) if form]


def _in_form_order(header: Sequence[str]) -> list[int]:
    """The header's columns, so ordered that a form's place tells what it is."""

    def place(column: int) -> int:
        name = header[column]
        named = (at for at, pattern in enumerate(_FORM_ORDER) if re.search(pattern, name))
        number = re.search(r"\d{1,3}$", name)
        return next(named, int(number[0]) if number else len(header) + len(_FORM_ORDER))

    return sorted(range(len(header)), key=place)


def _clean(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell).split()).strip('"\u201c\u201d')
    return (text[1:-1] if re.fullmatch("'.*'", text) else text).strip()
