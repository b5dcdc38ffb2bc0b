"""One JSON object as a record, and its strings."""

import json
import re
from collections.abc import Mapping

from grammars.files import UnendedLine
from grammars.spelling import checked_text
from tag.errors import BrokenOffError, KbtagError, Location

CUT_SHORT = "not JSON, as the file ends inside a record; get all of it, or close the record"
# What is left of a number, a word or an escape that is cut.
_UNFINISHED = re.compile(r"\s*+(-?[\d.eE+-]*|t|tru?|f|fa|fals?|n|nul?|\\?u[\da-fA-F]{0,4})\s*")


def ends_early(error: json.JSONDecodeError) -> bool:
    """Whether the text is right as far as it goes."""
    if error.msg.startswith("Unterminated string"):
        return True
    return error.msg != "Extra data" and bool(_UNFINISHED.fullmatch(error.doc, error.pos))


def read_record(
    line: str, location: Location, cure: str, keeps_case: bool = False
) -> Mapping[str, object]:
    """The JSON object in a line, with its numbers as strings. Its keys are put in lower case."""

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        record: dict[str, object] = {}
        for key, value in pairs:
            if (own := key if keeps_case else key.lower()) in record:
                raise KbtagError(f"the key {key!r} occurs twice; keep one", location)
            record[own] = value
        return record

    try:
        # Numbers stay as they are written, and NaN is a data frame's way to write null.
        record = json.loads(
            line,
            object_pairs_hook=without_repeats,
            parse_int=str,
            parse_float=str,
            parse_constant=lambda _: None,
        )
    except json.JSONDecodeError as error:
        place = Location(location.path, location.line, error.colno)
        if isinstance(line, UnendedLine) and ends_early(error):
            raise BrokenOffError(CUT_SHORT, place, str(line)) from None
        raise KbtagError(f"not JSON ({error.msg}); {cure}", place, str(line)) from None
    except RecursionError:
        raise KbtagError(f"this line is nested too deeply; {cure}", location) from None
    if not isinstance(record, dict):
        raise KbtagError(f"this record is not a JSON object; {cure}", location)
    return record


def string_at(record: Mapping[str, object], key: str, location: Location) -> str:
    value = record.get(key)
    return "" if value is None else checked_text(value, f'"{key}"', location)
