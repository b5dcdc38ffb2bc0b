"""Dates in English: reading one from a label, writing it, and finding it in a text."""

import datetime
import re
from functools import lru_cache
from typing import NamedTuple

from grammars.english.lists import word_list
from grammars.xsd import ISO_DATE

MONTHS = word_list("dates", "months")
ORDINAL_ENDING = f"(?:{'|'.join(word_list('dates', 'ordinal_endings'))})"

_LINK = "|".join(word_list("dates", "links"))
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})"
_DAY = rf"(?P<day>\d\d?){ORDINAL_ENDING}?"
_DATES = (
    ISO_DATE,
    re.compile(rf"(?:{_DAY} (?:of )?)?{_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})"),
)


class Date(NamedTuple):
    """A date such as "May 1901" has no `day`."""

    year: int
    month: int
    day: int | None


@lru_cache(maxsize=65536)
def date_of(label: str) -> Date | None:
    """The date that the whole label spells, in ISO 8601 or in English."""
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


def date_spellings(date: Date) -> dict[str, str]:
    """The ways in which kbtag may write a date, by the name of the style. The default is first."""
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


def readable_spellings(date: Date, label: str) -> list[str]:
    """Also those that only other writers use, such as "Sept 3, 1901" and "3/9/1901"."""
    texts = list(date_spellings(date).values())
    month = MONTHS[date.month - 1]
    texts += [text.replace(month, month[:length]) for text in texts for length in (3, 4)]
    texts.append(f"{month} of {date.year}" if date.day is None else label)
    if date.day:
        orders = ((date.day, date.month), (date.month, date.day))
        texts += [f"{a:0{n}}/{b:0{n}}/{date.year}" for a, b in orders for n in (1, 2)]
    return texts


def date_places(date: Date, text: str) -> list[tuple[int, int]]:
    """The start and end of each stretch of the text that gives the date, however it is written."""
    if f"{date.year % 100:02}" not in text:
        return []
    return [found.span() for found in _date_pattern(date).finditer(text)]


@lru_cache(maxsize=4096)
def _date_pattern(date: Date) -> re.Pattern[str]:
    month = rf"{MONTHS[date.month - 1][:3]}[a-z]*\.?"
    gap = rf"[ ,.-]*(?:(?:{_LINK}) )?"
    forms = [f"{month}{gap}{date.year}"]
    if date.day:
        day = rf"0?{date.day}(?: ?{ORDINAL_ENDING})?"
        year = rf"(?:{date.year}|{date.year % 100:02})"
        day_digits, month_digits, mark = f"0?{date.day}", f"0?{date.month}", "[-/. ]+"
        forms = [
            f"{month}{gap}{day}{gap}{date.year}",
            f"{day}{gap}{month}{gap}{year}",
            f"{date.year}{gap}{month}{gap}{day}",
            mark.join((str(date.year), month_digits, day_digits)),
            mark.join((day_digits, month_digits, year)),
            mark.join((month_digits, day_digits, year)),
        ]
    return re.compile(rf"(?<!\w)(?:{'|'.join(forms)})(?!\w)", re.IGNORECASE)
