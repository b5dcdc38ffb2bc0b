"""Any system's output, as `score` and `rate` read it."""

import json
import re
from pathlib import Path

from grammars.files import read_text
from grammars.spelling import composed
from tag.errors import KbtagError, Location

_JSON_OBJECT = re.compile(r'\s*\{\s*"')


def read_output(path: Path) -> list[str]:
    """One text per input, from plain lines (empty for no output) or from JSON lines."""
    content = read_text(path)
    # Not splitlines(), which also cuts at form feeds and Unicode's separators.
    lines = content.removesuffix("\n").split("\n") if content else []
    if path.suffix.lower() not in (".json", ".jsonl") and not any(map(_JSON_OBJECT.match, lines)):
        return [composed(line).strip() for line in lines]
    return [_json_text(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]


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
