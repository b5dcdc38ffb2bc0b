"""Any system's output, as `score` and `rate` read it."""

import json
import re
from pathlib import Path

from grammars.files import read_text
from grammars.spelling import composed
from tag.errors import KbtagError, Location

_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_MEANING = re.compile(r'"?(\?? ?[\w -]++\([^\t]*\)|[\w -]++\[[^\t]*\])"? *(\t|$)')
_HEADER = re.compile(r'"?(mr|meaning.representation)"?\t"?[\w ]+"?\s*', re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]|"")*+"')


def read_output(path: Path) -> list[str]:
    """One text per input, from plain lines (empty for no output), a table or JSON lines."""
    content = read_text(path)
    # Not splitlines(), which also cuts at form feeds and Unicode's separators.
    lines = content.removesuffix("\n").split("\n") if content else []
    if path.suffix.lower() not in (".json", ".jsonl") and not any(map(_JSON_OBJECT.match, lines)):
        return [composed(each).strip() for each in _text_column(lines, path)]
    return [_json_text(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]


def _text_column(lines: list[str], path: Path) -> list[str]:
    """The texts, also of a table of meaning representations and texts, as E2E's entrants sent."""
    rows = {at: line for at, line in enumerate(lines, 1) if line.strip()}
    divided = [at for at, line in rows.items() if "\t" in line.rstrip() or _MEANING.match(line)]
    if 2 * len(divided) <= len(rows) or not any("\t" in line.strip() for line in rows.values()):
        return lines
    has_header = bool(_HEADER.fullmatch(lines[0]))
    for at, line in rows.items():
        if not (_MEANING.match(line) or (has_header and at == 1)) or line.rstrip().count("\t") > 1:
            message = "tabs divide these lines, and which cell is the text is unknown"
            cure = "give only the texts, or a meaning representation and its text"
            raise KbtagError(f"{message}; {cure}", Location(str(path), at))
    cells = [line.partition("\t")[2].strip() for line in lines[has_header:]]
    return [e[1:-1].replace('""', '"') if _QUOTED.fullmatch(e) else e for e in cells]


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
