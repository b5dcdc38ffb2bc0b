"""A user's lexicon: a table with a type, then its word forms, in each row."""

import re
from collections.abc import Sequence
from pathlib import Path

from corpora.files.source import Source
from corpora.tables.table import COMMA, DELIMITER, clean, heading, read_rows

_ROW_SHAPE = "a row is a type and then its forms, with tabs, commas or semicolons between them"
_TYPE_HEADING = re.compile(r"((kb|entity|event) )?(type|concept|class|entity|event)( name)?s?")
_FORM_HEADING = re.compile(
    r"((word|surface) )?(form|word|phrase|noun|verb|lemma)s?( ?\d+)?"
    r"|.*\b(singular|plural|sg|pl|3sg|person|participle|nominali[sz]ation)\b.*"
)
# Where each form belongs among an entity's, or an event's.
_PLACES = {
    r"singular|sg\b|person": 0,
    r"plural|\bpl\b|participle": 1,
    "nominali": 2,
    "^(noun|verb|lemma)$": 0,
}
_NOTE_HEADING = re.compile(r"id|index|no|kind|pos|category|(note|comment|remark|source)s?")


def read_lexicon(path: Path) -> dict[str, tuple[str, ...]]:
    """Each casefolded type's forms as written, such as a singular and then its plural."""
    source = Source.read(path)
    lexicon: dict[str, tuple[str, ...]] = {}
    header: list[str] = []
    for line, cells in read_rows(source, _ROW_SHAPE):
        if _is_header(cells):
            if not header:  # a title above it may have held a delimiter
                lexicon = {type_: forms for type_, forms in lexicon.items() if " " not in type_}
            header = list(map(heading, cells))
            continue
        type_, forms = _entry(cells, header)
        divided = DELIMITER.search(type_)
        if type_ and forms and not divided:
            known = lexicon.get(type_, ())
            lexicon[type_] = (*known, *(form for form in forms if form not in known))
            if name := _misplaced(cells, header, (*known, *forms)):
                message = (
                    f"this row has a {name} without the forms before it; give singular and "
                    "plural, or third person, participle and nominalisation"
                )
                raise source.error(message, line, 1)
        elif lexicon and forms:
            raise source.error(f"this row does not start with one type; {_ROW_SHAPE}", line, 1)
        elif lexicon and divided:
            message = "this row is not divided like the others; use one delimiter throughout"
            raise source.error(message, line, 1)
    if not lexicon:
        raise source.error(f"the lexicon has no entries; {_ROW_SHAPE}")
    return lexicon


def _is_header(cells: Sequence[str]) -> bool:
    headings = list(map(heading, cells))
    return all(any(map(each.fullmatch, headings)) for each in (_TYPE_HEADING, _FORM_HEADING))


def _entry(cells: Sequence[str], header: Sequence[str]) -> tuple[str, list[str]]:
    type_column = next((at for at, name in enumerate(header) if _TYPE_HEADING.fullmatch(name)), 0)
    skipped = {at for at, name in enumerate(header) if _NOTE_HEADING.fullmatch(name)}
    skipped |= {at for at in range(type_column) if not header[at]} | {type_column}
    type_ = clean(cells[type_column]) if type_column < len(cells) else ""
    headed = _in_form_order(header)
    columns = [at for at in (*headed, *range(len(header), len(cells))) if at < len(cells)]
    forms = [form for at in columns if at not in skipped for form in re.split(COMMA, cells[at])]
    return type_.strip("| ").casefold(), [form for form in map(clean, forms) if form]


def _in_form_order(header: Sequence[str]) -> list[int]:
    """The header's columns, so ordered that a form's place tells what it is."""

    def place(column: int) -> int:
        number = re.search(r"\d{1,3}$", header[column])
        unnamed = int(number[0]) if number else len(header) + len(_PLACES)
        return _place(header[column], unnamed)

    return sorted(range(len(header)), key=place)


def _place(name: str, default: int) -> int:
    return next((place for pattern, place in _PLACES.items() if re.search(pattern, name)), default)


def _misplaced(cells: Sequence[str], header: Sequence[str], forms: Sequence[str]) -> str | None:
    """The heading of a form that an empty cell before it would turn into another."""
    filled = (name for name, cell in zip(header, cells, strict=False) if clean(cell))
    return next((name for name in filled if _place(name, -1) >= len(forms)), None)
