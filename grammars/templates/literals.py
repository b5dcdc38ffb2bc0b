"""A literal as a modifier sees it: a string, a number, a year or a date."""

import datetime
import re
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from grammars.spelling import plain

XSD = "http://www.w3.org/2001/XMLSchema#"
_NUMERIC = frozenset(
    XSD + name
    for name in (
        *("integer", "decimal", "double", "float", "long", "int", "short", "byte"),
        *("nonNegativeInteger", "positiveInteger", "nonPositiveInteger", "negativeInteger"),
        *("unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte"),
    )
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,24}(\.[0-9]{1,24})?")
_YEAR = re.compile(r"[0-9]{4}(?![0-9])")


class Sort(Enum):
    STRING = "string"
    NUMBER = "number"
    YEAR = "year"
    DATE = "date"


class Value(NamedTuple):
    text: str
    sort: Sort = Sort.STRING


def value_of(text: str, datatype: str) -> Value:
    """A literal that its datatype does not fit is a string."""
    if datatype in _NUMERIC and _NUMBER.fullmatch(text):
        return Value(text.removeprefix("+"), Sort.NUMBER)
    if datatype == f"{XSD}gYear" and (year := _YEAR.match(text)):
        return Value(year[0], Sort.YEAR)
    if datatype in (f"{XSD}date", f"{XSD}dateTime"):
        with suppress(ValueError):
            return Value(datetime.date.fromisoformat(text[:10]).isoformat(), Sort.DATE)
    return Value(plain(text))
