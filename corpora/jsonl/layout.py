"""Where a file's records lie: one on each line, or in an array, which may be under a key."""

import json
import re
from collections.abc import Iterator

from corpora.jsonl.records import CUT_SHORT, ends_early
from grammars.files import split_lines
from grammars.limits import MOST_JSON_PARTS
from tag.errors import BrokenOffError, KbtagError, Location

ARRAY_KEYS = ("data", "entries", "values")
_GAP = re.compile(r"[ \t\r\n,:]*")
# This only finds where a value ends, and Python refuses to convert a very long number.
_DECODER = json.JSONDecoder(parse_int=str)


def written_records(text: str, path: str, prefer_lines: bool) -> list[tuple[int, Location, str]]:
    """Each record's number, place and JSON. In JSON Lines its number is that of its line.

    The content tells the layout, since a `.json` is often JSON Lines. `prefer_lines` decides for
    a file that is broken from its first line on.
    """
    start = len(text) - len(text.lstrip(" \t\r\n"))
    first_line = text[start:].partition("\n")[0].strip()
    try:
        _DECODER.decode(text)
    except (json.JSONDecodeError, RecursionError) as error:
        is_spread = first_line in ("[", "{", "[{")
        if _is_json(first_line) or (prefer_lines and not is_spread):
            lines = enumerate(split_lines(text), 1)
            return [(at, Location(path, at), line) for at, line in lines if line.strip()]
        raise _broken(error, text, path) from None
    line = text.count("\n", 0, start) + 1
    array = _array(text, start)
    if array is None:
        return [(line, Location(path, line), text)]
    records: list[tuple[int, Location, str]] = []
    for number, (begin, end) in enumerate(_members(text, array), 1):
        line += text.count("\n", start, begin)
        start = begin
        records.append((number, Location(path, line), text[begin:end]))
    return records


def check_size(text: str, path: str) -> None:
    """Refuses JSON of so many small values that they would fill the memory."""
    if len(text) > MOST_JSON_PARTS and sum(map(text.count, ",[{\n")) > MOST_JSON_PARTS:
        limit = f"{MOST_JSON_PARTS:,} values and lines"
        raise KbtagError(f"this JSON is over the limit of {limit}; split it", Location(path))


def _is_json(text: str) -> bool:
    try:
        _DECODER.decode(text)
    except (json.JSONDecodeError, RecursionError):
        return False
    return True


def _broken(error: Exception, text: str, path: str) -> KbtagError:
    if not isinstance(error, json.JSONDecodeError):
        return KbtagError("this JSON is nested too deeply; give a list of records", Location(path))
    message = f"not JSON ({error.msg}); write one array of records, or one record on each line"
    line = text.split("\n")[error.lineno - 1]
    kind, message = (BrokenOffError, CUT_SHORT) if ends_early(error) else (KbtagError, message)
    return kind(message, Location(path, error.lineno, error.colno), line)


def _array(text: str, start: int) -> int | None:
    """Where the array of records opens, unless the whole text is one record."""
    if text[start] != "{":
        return start if text[start] == "[" else None
    spans = list(_members(text, start))
    keys = [json.loads(text[begin:end]).lower() for begin, end in spans[::2]]
    arrays = [
        begin
        for key, (begin, _) in zip(keys, spans[1::2], strict=True)
        if key in ARRAY_KEYS and text[begin] == "["
    ]
    return arrays[0] if len(arrays) == 1 and "triples" not in keys else None


def _members(text: str, opening: int) -> Iterator[tuple[int, int]]:
    """The spans of a valid array's items, or of an object's keys and values in turn."""
    end = opening + 1
    while (gap := _GAP.match(text, end)) and text[gap.end()] not in "]}":
        end = _DECODER.raw_decode(text, gap.end())[1]
        yield gap.end(), end
