"""Tells the commas between a list's members from those inside a number, a date or a name."""

import re

_NAME_ENDING = re.compile(
    r" ?(?:(?i:inc|incorporated|ltd|llc|llp|plc|gmbh|corp|pty|jr|sr)"
    r"|Co|S\.A|L\.L\.C|L\.P|N\.V|D\.C)\.?(?: Ltd\.?)? ?(?:[,(]|$)"
)
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_BEFORE_YEAR = re.compile(rf"{_MONTH}(?: \d\d?(?:st|nd|rd|th)?)?$", re.IGNORECASE)
_YEAR = re.compile(r" ?\d{4}\b")
_LONGEST_DAY = len(" September. 22nd")
_IN_NUMBER = re.compile(r"(?<=\d),\d")


def divides_list(text: str, at: int) -> bool:
    """Whether the comma at `at` does. Those of "1,200", "May 3, 2014" and "Acme, Inc." do not."""
    if _IN_NUMBER.match(text, at) or _NAME_ENDING.match(text, at + 1):
        return False
    start = max(0, at - _LONGEST_DAY)
    return not (_YEAR.match(text, at + 1) and _BEFORE_YEAR.search(text, start, at))
