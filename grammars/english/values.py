"""Tells whether a label is a date, a number or a name, and gives its English spellings."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from grammars.english.dates import date_of, date_spellings

# A unit without brackets is one small word, which tells "4.8 g" from "101 Ukrop Way".
_NUMBER = re.compile(
    r"(?P<digits>[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?)"
    r"(?P<word> [a-z]+)?(?: ?\((?P<unit>[a-z][^()]*)\))?"
)
_SUFFIX = re.compile(r"(?<=\S) \([^()]*\)$")


class Quantity(NamedTuple):
    """`digits` is the number as the label has it. `unit` may be empty, or "million dollars"."""

    digits: str
    unit: str

    @property
    def value(self) -> Decimal:
        return Decimal(self.digits.replace(",", ""))


@lru_cache(maxsize=65536)
def quantity_of(label: str) -> Quantity | None:
    found = _NUMBER.fullmatch(label)
    if not found:
        return None
    return Quantity(found["digits"], f"{found['word'] or ''} {found['unit'] or ''}".strip())


def value_class(label: str) -> str:
    """One of "date", "number" and "name". A bare year is a number."""
    return "date" if date_of(label) else "number" if quantity_of(label) else "name"


def without_suffix(label: str) -> str:
    return _SUFFIX.sub("", label)


def spellings(label: str) -> dict[str, str]:
    """Each style's text, the default first. Labels of one class all have the same styles.

    Several styles may therefore give the same text.
    """
    return dict(_spellings(label))


@lru_cache(maxsize=65536)
def _spellings(label: str) -> dict[str, str]:
    if date := date_of(label):
        return date_spellings(date)
    if quantity := quantity_of(label):
        return _number_spellings(quantity)
    return {"without-suffix": without_suffix(label), "with-suffix": label}


def _number_spellings(quantity: Quantity) -> dict[str, str]:
    plain = quantity.digits.removesuffix(".0")
    whole = plain.lstrip("+-").partition(".")[0]
    # Four bare digits may be a year or a code, and a leading zero shows a code.
    is_measure = bool(quantity.unit) or "." in plain or not _may_be_year_or_code(quantity)
    takes_commas = whole.isdigit() and whole[0] != "0" and (len(whole) > 4 or is_measure)
    grouped = plain.replace(whole, f"{int(whole):,}", 1) if takes_commas else plain
    styles = {"plain": plain, "as-given": quantity.digits, "commas": grouped}
    return {style: f"{digits} {quantity.unit}".strip() for style, digits in styles.items()}


def _may_be_year_or_code(quantity: Quantity) -> bool:
    return "." not in quantity.digits or 1000 <= quantity.value <= 2100
