"""Dates in English: reading one from a label, writing it, and finding it in a text."""

import datetime
import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from grammars.english.coordination import in_a_list
from grammars.english.lists import word_list

MONTHS = word_list("dates", "months")
ORDINAL_ENDING = f"(?:{'|'.join(word_list('dates', 'ordinal_endings'))})"

_LINK = "|".join(word_list("dates", "links"))
_MONTH_NUMBERS = {name: at for at, each in enumerate(MONTHS, 1) for name in (each, each[:3])}
_MONTH = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})"
_DAY = rf"(?P<day>\d\d?){ORDINAL_ENDING}?"
_DATES = (
    re.compile(
        r"(?P<year>-?\d{4})-(?P<month>\d\d)(?:-(?P<day>\d\d)"
        r"(?:[T ](?P<time>\d\d:\d\d(?::\d\d(?:\.\d+)?)?))?)?(?P<zone>Z|[+-]\d\d:\d\d)?"
    ),
    re.compile(rf"(?:{_DAY} (?:of )?)?{_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})"),
)
_AMOUNT = r"\d{1,9}(?:\.\d+)?"
_DURATION = re.compile(
    rf"P(?:(?P<year>{_AMOUNT})Y)?(?:(?P<month>{_AMOUNT})M)?(?:(?P<week>{_AMOUNT})W)?"
    rf"(?:(?P<day>{_AMOUNT})D)?(?:T(?:(?P<hour>{_AMOUNT})H)?(?:(?P<minute>{_AMOUNT})M)?"
    rf"(?:(?P<second>{_AMOUNT})S)?)?"
)
_LATEST_LIKELY_YEAR = 2500
_LONGEST_LIFE = 120

Day = tuple[int, int, int]


class Era(Enum):
    """Where a time lies beside the day of a run."""

    DISTANT = "distant"  # longer ago than anybody lives
    RECENT = "recent"
    FUTURE = "future"

    __hash__ = object.__hash__  # an Enum's own is slow

    @classmethod
    def of(cls, day: Day, today: datetime.date) -> "Era":
        """A month or a year is in the future before it begins, and distant once all of it is."""
        year, month, number = day
        if day > (today.year, today.month, today.day):
            return cls.FUTURE
        last = year + _LONGEST_LIFE, month or 12, number or 31
        return cls.DISTANT if last < (today.year, today.month, today.day) else cls.RECENT


class Date(NamedTuple):
    """A date such as "May 1901" has no `day`. A year BC is negative. `time` is "at 07:17 (UTC)"."""

    year: int
    month: int
    day: int | None
    time: str = ""


@lru_cache(maxsize=16384)
def date_of(label: str) -> Date | None:
    """The date that the whole label spells, in ISO 8601 or in English."""
    for pattern in _DATES:
        if found := pattern.fullmatch(label):
            year, day = int(found["year"]), int(found["day"]) if found["day"] else None
            name = found["month"]
            month = int(name) if name.isdigit() else _MONTH_NUMBERS[name]
            try:
                datetime.date(abs(year), month, 1 if day is None else day)
            except ValueError:
                return None
            parts = found.groupdict()
            return Date(year, month, day, _time(parts.get("time"), parts.get("zone")))
    return None


def _time(clock: str | None, zone: str | None) -> str:
    if clock is None:
        return ""
    clock = re.sub(r"(?<=:\d\d):00(?:\.0+)?$", "", clock)
    if zone is None:
        return f"at {clock}"
    offset = re.sub(r"^(?:Z|.00:00)$|(?<=[+-])0|:00$", "", zone)
    return f"at {clock} (UTC{offset})"


def year_of(label: str, certain: bool) -> str | None:
    """A year as English writes it. Unless `certain`, it needs four digits in a likely range."""
    found = re.fullmatch(r"(-?)(\d{1,9})(?:Z|[+-]\d\d:\d\d)?", label)
    if not found:
        return None
    year = int(found[2])
    if not certain and not (len(found[2]) in (3, 4) and year < _LATEST_LIKELY_YEAR):
        return None
    if not certain and label.startswith("0"):
        return None
    return _year(-year if found[1] else year)


def _year(year: int) -> str:
    return f"{-year} BC" if year < 0 else str(year)


def period_of(year: int, length: int) -> str:
    """The decade, century or millennium of a year, by its `length` in years."""
    era = " BC" * (year < 0)
    if length == 10:
        return f"the {abs(year) // 10 * 10}s{era}"
    if length in (100, 1000):
        number = ordinal(max(-(-abs(year) // length), 1))
        return f"the {number} {'century' if length == 100 else 'millennium'}{era}"
    return f"about {abs(year):,}{era}"


def duration_of(label: str) -> str | None:
    """ISO 8601's `PT2H15M` is "2 hours and 15 minutes"."""
    found = _DURATION.fullmatch(label)
    amounts = [(n, unit) for unit, n in found.groupdict().items() if n] if found else []
    if not amounts:
        return None
    amounts = [each for each in amounts if float(each[0])] or amounts[-1:]
    return in_a_list(f"{n} {unit}{'s' * (n != '1')}" for n, unit in amounts)


def date_spellings(date: Date) -> dict[str, str]:
    """The ways in which kbtag may write a date, by the name of the style. The default is first."""
    year, month, day = _year(date.year), MONTHS[date.month - 1], date.day or 0
    nth = ordinal(day)
    styles = {
        "month-day": f"{month} {day}, {year}",
        "month-ordinal": f"{month} {nth}, {year}",
        "month-ordinal-no-comma": f"{month} {nth} {year}",
        "day-month": f"{day} {month} {year}",
        "ordinal-month": f"{nth} {month} {year}",
        "ordinal-of-month": f"{nth} of {month}, {year}",
        "ordinal-of-month-no-comma": f"{nth} of {month} {year}",
        "iso": f"{year:0>4}-{date.month:02}-{day:02}",
    }
    if date.year < 1000:
        styles = dict.fromkeys(styles, styles["day-month"])
    if not day:
        return dict.fromkeys(styles, f"{month} {year}")
    return {style: f"{text} {date.time}".strip() for style, text in styles.items()}


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"


def is_ordinal(text: str) -> bool:
    return bool(re.fullmatch(rf"\d+{ORDINAL_ENDING}", text))


def is_century(text: str) -> bool:
    return bool(re.fullmatch(rf"(?:early |mid-|late )?\d+{ORDINAL_ENDING} century(?: BCE?)?", text))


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
