"""Python's values as the JSON reader would have them: strings, booleans, lists, dicts and None."""

from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from corpora.jsonl.triples import parts_of
from tag.errors import KbtagError, Location

_MISSING_TYPES = ("NAType", "NaTType")  # of pandas
_DEEPEST = 20  # a list may hold itself
_EXACT = 2**53


def as_row(value: Any) -> object:
    """A data frame's row as a dict, since one of three columns would pass for a triple."""
    if hasattr(value, "_asdict"):
        fields = {key: each for key, each in value._asdict().items() if key != "Index"}
        return value if len(value) == 3 and parts_of(fields) else fields
    is_series = hasattr(value, "to_dict") and hasattr(value, "keys") and hasattr(value, "tolist")
    return value.to_dict() if is_series and all(isinstance(k, str) for k in value.index) else value


def as_json(value: Any, location: Location, depth: int = 0) -> object:
    """The value as JSON has it. One of an unknown type stays, to be refused if it is said."""
    if depth > _DEEPEST:
        raise KbtagError("this is nested too deeply; give a list of triples", location)
    if isinstance(value, Mapping):
        record = {str(k).lower(): as_json(each, location, depth + 1) for k, each in value.items()}
        if len(record) < len(value):
            raise KbtagError("two keys differ only in case; keep one", location)
        return record
    if isinstance(value, str | bytes | bytearray):
        return value
    if isinstance(value, Sequence | Iterator | Set):
        items = [as_json(each, location, depth + 1) for each in value]
        # A set's order changes from run to run.
        return sorted(items, key=repr) if isinstance(value, Set) else items
    if hasattr(value, "tolist"):
        return as_json(_from_numpy(value), location, depth + 1)
    return _scalar(value)


def _from_numpy(value: Any) -> object:
    if getattr(value, "ndim", 0):
        return list(value)
    match getattr(getattr(value, "dtype", None), "kind", ""):
        case "M":  # `tolist` would give nanoseconds
            return value.astype("datetime64[us]").tolist()
        case "m":
            return value.astype("timedelta64[us]").tolist()
        case "f":  # and this 0.10000000149 for 0.1 in 32 bits
            return float(str(value))
    return value.tolist()


def _scalar(value: object) -> object:
    if value is None or type(value).__name__ in _MISSING_TYPES:
        return None
    if isinstance(value, bool):
        return value
    if isinstance(value, Integral):
        return format(Decimal(int(value)), "f")
    if isinstance(value, Real):
        number = float(value)
        # One gap in a data frame's column turns its years into floats.
        is_whole = number.is_integer() and abs(number) < _EXACT
        value = Decimal(int(number) if is_whole else repr(number))
    if isinstance(value, Decimal):
        return None if value.is_nan() else format(value, "f")
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return value.isoformat() if isinstance(value, date | time) else value
