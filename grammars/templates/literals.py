"""The value of an RDF literal, for a template's slot: a string, a number, a year or a date."""

import re
from enum import Enum
from typing import NamedTuple

from grammars.spelling import plain
from grammars.xsd import XSD, xsd_date, xsd_year

_NUMERIC = frozenset(
    XSD + name
    for name in (
        *("integer", "decimal", "double", "float", "long", "int", "short", "byte"),
        *("nonNegativeInteger", "positiveInteger", "nonPositiveInteger", "negativeInteger"),
        *("unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte"),
    )
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,24}(\.[0-9]{1,24})?")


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
    if datatype == f"{XSD}gYear" and (year := xsd_year(text)):
        return Value(year, Sort.YEAR)
    if datatype in (f"{XSD}date", f"{XSD}dateTime") and (date := xsd_date(text)):
        return Value(date.isoformat(), Sort.DATE)
    return Value(plain(text))
