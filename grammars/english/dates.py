"""Dates in English: reading one from a label, writing it, and finding it in a text."""

import calendar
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
_CENTURY = re.compile(rf"(?:early |mid-|late )?\d+{ORDINAL_ENDING} century(?: BCE?)?")
_DAY = rf"(?P<day>\d\d?){ORDINAL_ENDING}?"
_DATES = (
    re.compile(
        r"(?P<year>-?\d{4})-(?P<month>\d\d)(?:-(?P<day>\d\d)"
        r"(?:[T ](?P<time>\d\d:\d\d(?::\d\d(?:\.\d+)?)?))?)?(?P<zone>Z|[+-]\d\d:\d\d)?"
    ),
    re.compile(rf"(?:{_DAY} (?:of )?)?{_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})"),
)
# A day with a sign, a midnight or a 00 for what is unknown, as Wikidata and pandas write one.
_EXPORTED = re.compile(
    r"(?P<sign>[-+]?)0*(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"
    r"(?P<midnight>[T ]00:00:00(?:\.0+)?(?:Z|\+00:00)?)?"
)
_DAYLESS = re.compile(rf"00 +(?P<rest>(?:{_MONTH} )?\d{{4}})")
_ABOUT = "|".join(map(re.escape, word_list("dates", "approximations")))
_YEAR_IN_WORDS = re.compile(
    rf"(?P<about>(?i:{_ABOUT})\.? ?)?(?P<year>[1-9]\d{{0,3}})(?P<era> (?:BCE?|AD|CE))?"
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


@lru_cache(maxsize=4096)
def date_of(label: str) -> Date | None:
    """The date that the whole label spells, in ISO 8601 or in English. The year -1 is 1 BC."""
    label = exported_time(label) or label
    for pattern in _DATES:
        if found := pattern.fullmatch(label):
            year, day = int(found["year"]), int(found["day"]) if found["day"] else None
            name = found["month"]
            month = int(name) if name.isdigit() else _MONTH_NUMBERS[name]
            if not _is_in_calendar(year, month, 1 if day is None else day):
                return None
            parts = found.groupdict()
            return Date(year, month, day, _time(parts.get("time"), parts.get("zone")))
    return None


def _is_in_calendar(year: int, month: int, day: int) -> bool:
    """There is no year 0, so that 1 BC and 5 BC are leap years."""
    if not (year and 1 <= month <= len(MONTHS)):
        return False
    return 1 <= day <= calendar.monthrange(2000 + (year + (year < 0)) % 400, month)[1]


def exported_time(label: str) -> str | None:
    """The plain date, month or year that an export's spelling stands for; None for any other.

    `+1952-04-00T00:00:00Z` is 1952-04. Wikidata also writes a bare year as its 1 January.
    """
    if found := _DAYLESS.fullmatch(label):
        return found["rest"]
    if not (found := _EXPORTED.fullmatch(label)):
        return None
    sign, year, month, day, midnight = found.groups()
    year = sign.strip("+") + year
    if (month, day) == ("00", "00") or (sign and midnight and (month, day) == ("01", "01")):
        return year
    if day == "00":
        return f"{year}-{month}"
    return f"{year}-{month}-{day}" if midnight or sign == "+" else None


def from_astronomical(label: str) -> str:
    """An XSD 1.1 time, whose year 0 is 1 BC, with the year numbered as historians do."""
    found = re.match(r"-\d{1,9}(?!\d)|0000(?!\d)", label)
    return f"-{1 - int(found[0]):04}{label[found.end() :]}" if found else label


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
    found = re.fullmatch(r"(?:\+|(-))?(\d{1,9})(?:\.0|Z|[+-]\d\d:\d\d)?", label)
    if not found:
        return _year_in_words(label)
    year = int(found[2])
    if not certain and not (len(found[2]) in (3, 4) and year < _LATEST_LIKELY_YEAR):
        return None
    if not certain and label.startswith("0"):
        return None
    return _year(-year if found[1] else year)


def _year_in_words(label: str) -> str | None:
    """ "c. 1210" is "about 1210", and "44 BC" stays as it is."""
    if not (found := _YEAR_IN_WORDS.fullmatch(label)):
        return None
    year, era = found["year"], found["era"] or ""
    is_year = era or (len(year) > 2 and int(year) < _LATEST_LIKELY_YEAR)
    return f"{'about ' * bool(found['about'])}{year}{era}" if is_year else None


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
    return bool(_CENTURY.fullmatch(text))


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
    if date.year < 1000:
        spelt = re.escape(date_spellings(date._replace(time=""))["day-month"])
        if places := [found.span() for found in re.finditer(rf"\b{spelt}\b", text)]:
            return places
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
