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


class LiteralSort(Enum):
    """What a literal is to a template's modifiers, by its datatype."""

    STRING = "string"
    NUMBER = "number"
    YEAR = "year"
    DATE = "date"


class LiteralValue(NamedTuple):
    """The text that fills a slot, with its sort."""

    text: str
    sort: LiteralSort = LiteralSort.STRING


def value_of(text: str, datatype: str) -> LiteralValue:
    """A literal's value. One that its datatype does not fit is a string."""
    if datatype in _NUMERIC and _NUMBER.fullmatch(text):
        return LiteralValue(text.removeprefix("+"), LiteralSort.NUMBER)
    if datatype == f"{XSD}gYear" and (year := xsd_year(text)):
        return LiteralValue(year, LiteralSort.YEAR)
    if datatype in (f"{XSD}date", f"{XSD}dateTime") and (date := xsd_date(text)):
        return LiteralValue(date.isoformat(), LiteralSort.DATE)
    return LiteralValue(plain(text))
