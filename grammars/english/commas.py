"""Tells the commas between a list's members from those inside a number, a date or a name."""

import re
from itertools import pairwise

_NAME_ENDING = re.compile(
    r" ?(?:(?i:inc|incorporated|ltd|llc|llp|plc|gmbh|corp|pty|jr|sr)"
    r"|Co|S\.A|L\.L\.C|L\.P|N\.V|D\.C)\.?(?: Ltd\.?)? ?(?:[,(]|$)"
)
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_BEFORE_YEAR = re.compile(rf"{_MONTH}(?: \d\d?(?:st|nd|rd|th)?)?$", re.IGNORECASE)
_YEAR = re.compile(r" ?\d{4}\b")
_LONGEST_DAY = len(" September. 22nd")
_LIST_MARK = re.compile(r"[,()\[\]]")
_IN_NUMBER = re.compile(r"(?<=\d),\d")


def divides_list(text: str, at: int) -> bool:
    """Whether the comma at `at` does. Those of "1,200", "May 3, 2014" and "Acme, Inc." do not."""
    if _IN_NUMBER.match(text, at) or _NAME_ENDING.match(text, at + 1):
        return False
    start = max(0, at - _LONGEST_DAY)
    return not (_YEAR.match(text, at + 1) and _BEFORE_YEAR.search(text, start, at))


def members_of(value: str) -> list[str]:
    """The members of a list with commas between them. Those inside brackets divide nothing."""
    cuts, depth = [-1], 0
    for mark in _LIST_MARK.finditer(value):
        if mark[0] != ",":
            depth = depth + 1 if mark[0] in "([" else max(depth - 1, 0)
        elif not depth and divides_list(value, mark.start()):
            cuts.append(mark.start())
    return [value[start + 1 : end].strip() for start, end in pairwise([*cuts, len(value)])]
