"""Dates, numbers and names in labels, and the ways in which English writes them."""

import datetime
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)

_MONTH = rf"(?P<month>{'|'.join(MONTHS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = (
    re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"),
    re.compile(rf"(?:{_DAY} (?:of )?)?{_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})"),
)
# A unit without brackets is one small word, which tells "4.8 g" from "101 Ukrop Way".
_NUMBER = re.compile(
    r"(?P<digits>[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?)"
    r"(?P<word> [a-z]+)?(?: ?\((?P<unit>[a-z][^()]*)\))?"
)
_SUFFIX = re.compile(r"(?<=\S) \([^()]*\)$")


class Date(NamedTuple):
    year: int
    month: int
    day: int | None


class Quantity(NamedTuple):
    """`digits` is the number as the label has it. `unit` may be empty, or "million dollars"."""

    digits: str
    unit: str

    @property
    def value(self) -> Decimal:
        return Decimal(self.digits.replace(",", ""))


@lru_cache(maxsize=65536)
def date_of(label: str) -> Date | None:
    for pattern in _DATES:
        if found := pattern.fullmatch(label):
            year, day = int(found["year"]), int(found["day"]) if found["day"] else None
            name = found["month"]
            month = int(name) if name.isdigit() else MONTHS.index(name) + 1
            try:
                datetime.date(year, month, 1 if day is None else day)
            except ValueError:
                return None
            return Date(year, month, day)
    return None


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
        return _date_spellings(date)
    if quantity := quantity_of(label):
        return _number_spellings(quantity)
    return {"without-suffix": without_suffix(label), "with-suffix": label}


def _date_spellings(date: Date) -> dict[str, str]:
    year, month, day = date.year, MONTHS[date.month - 1], date.day or 0
    nth = _ordinal(day)
    styles = {
        "month-day": f"{month} {day}, {year}",
        "month-ordinal": f"{month} {nth}, {year}",
        "month-ordinal-no-comma": f"{month} {nth} {year}",
        "day-month": f"{day} {month} {year}",
        "ordinal-month": f"{nth} {month} {year}",
        "ordinal-of-month": f"{nth} of {month}, {year}",
        "ordinal-of-month-no-comma": f"{nth} of {month} {year}",
        "iso": f"{year:04}-{date.month:02}-{day:02}",
    }
    return styles if day else dict.fromkeys(styles, f"{month} {year}")


def _ordinal(number: int) -> str:
    ending = "th" if 11 <= number <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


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
