"""Dates as ISO 8601 and XML Schema write them, in any language: 1969-07-20."""

import datetime
import re

XSD = "http://www.w3.org/2001/XMLSchema#"
ISO_DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")

_YEAR = re.compile(r"[0-9]{4}(?![0-9])")
_MIDNIGHT = re.compile(r"T00:00:00(?:\.0+)?(?:Z|[+-]\d\d:\d\d)?$")


def xsd_date(text: str) -> datetime.date | None:
    """The day of an `xsd:date` or an `xsd:dateTime`, if the calendar has it."""
    try:
        return datetime.date.fromisoformat(text[:10])
    except ValueError:
        return None


def xsd_year(text: str) -> str | None:
    """The four digits of an `xsd:gYear`, without its time zone."""
    found = _YEAR.match(text)
    return found[0] if found else None


def without_midnight(date_time: str) -> str:
    """A date without the midnight that Wikidata and its like add: 1969-07-20T00:00:00Z."""
    return _MIDNIGHT.sub("", date_time)
