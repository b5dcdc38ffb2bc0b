"""Python's values as the JSON reader would have them: strings, booleans, lists, dicts and None."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any

from corpora.jsonl.triples import parts_of
from corpora.notation.scalars import as_scalar
from tag.errors import KbtagError, Location

_DEEPEST = 20  # a list may hold itself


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
    return as_scalar(value)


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
