"""Any system's output, as `score` and `rate` read it."""

import json
import re
from pathlib import Path

from corpora.files.source import Source
from corpora.tables.header import TOP_ROWS
from corpora.tables.table import DELIMITERS, heading, read_records
from grammars.files import read_text
from grammars.spelling import composed
from tag.errors import KbtagError, Location

_CURE = "give only the texts, or a column of meaning representations and one headed output"
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_MEANING = re.compile(r"\?? ?[\w-]++\(.*\)|[\w -]++\[.*\]")
_HAS_MEANING = re.compile(r"\w[\[(]")
_TEXT_HEADING = re.compile(r"(system )?(output|text|hyp(othesis)?|pred(iction)?|sentence)s?")


def read_output(path: Path) -> list[str]:
    """One text per input, from plain lines (empty for no output), a table or JSON lines."""
    content = read_text(path)
    # Not splitlines(), which also cuts at form feeds and Unicode's separators.
    lines = content.removesuffix("\n").split("\n") if content else []
    if path.suffix.lower() not in (".json", ".jsonl") and not any(map(_JSON_OBJECT.match, lines)):
        source = Source(str(path), [*map(composed, lines), ""])
        return _beside_meanings(source) or _undivided(source)
    return [_json_text(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]


def _beside_meanings(source: Source) -> list[str] | None:
    """The texts of a table that has a column of meaning representations, as E2E's entrants sent."""
    for delimiter in DELIMITERS if any(map(_HAS_MEANING.search, source.lines[:TOP_ROWS])) else ():
        rows = [each for each in read_records(source, delimiter) if not each.is_comment]
        own = [row for row in rows if any(map(_MEANING.fullmatch, row.cells))]
        if 2 * len(own) < len(rows[1:]) or not any(row.filled[1:] for row in own):
            continue
        start = next(at for at, row in enumerate(rows) if row.error or row is own[0])
        headings = list(map(heading, rows[start - 1].cells)) if start else []
        meanings = next(at for at, e in enumerate(own[0].cells) if _MEANING.fullmatch(e))
        others = {at for row in own for at, e in enumerate(row.cells) if e} - {meanings}
        named = {at for at, each in enumerate(headings) if _TEXT_HEADING.fullmatch(each)}
        for row in rows[start:]:
            if row.error:
                raise row.error
            if len(named or others) != 1 or (headings and row.width > len(headings)):
                raise source.error(f"which cell is the text is unknown; {_CURE}", row.line)
        [column] = named or others
        return [row.cell(column) for row in rows[start:]]
    return None


def _undivided(source: Source) -> list[str]:
    texts = [each.strip() for each in source.lines[:-1]]
    divided = [number for number, each in enumerate(texts, 1) if "\t" in each]
    if 2 * len(divided) > sum(map(bool, texts)):
        message = "tabs divide these lines, and which cell is the text is unknown"
        raise source.error(f"{message}; {_CURE}", divided[0])
    return texts


def _json_text(line: str, path: Path, number: int) -> str:
    cure = 'give each input one line like {"text": "..."}'
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        location = Location(str(path), number, error.colno)
        raise KbtagError(f"not JSON ({error.msg}); {cure}", location, line) from None
    except (RecursionError, ValueError):  # nested too deeply, or a number too long
        record = None
    match record:
        case {"text": str() | None as text}:
            return composed(text or "").strip()
    message = f'this line has no "text" string; {cure}'
    raise KbtagError(message, Location(str(path), number, 1), line)
