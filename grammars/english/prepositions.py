"""Which preposition a time takes."""

import re

from grammars.english.sorts import Sort
from grammars.english.values import Value

TIME_PREPOSITIONS = ("in", "on", "at")
_CLOCK = re.compile(r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]m", re.IGNORECASE)
_DAY = re.compile(
    r"\d+[/.-]\d+[/.-]\d+|\d\d?\w{0,2} [A-Za-z]{3,}.*|[A-Za-z]{3,}\.? \d\d?\b.*|\w+day"
)


def time_preposition(value: Value) -> str:
    """A day takes "on", an hour "at", and anything longer "in"."""
    if value.date:
        return "on" if value.date.day else "in"
    if value.sort is not Sort.YEAR and _CLOCK.fullmatch(value.text):
        return "at"
    return "on" if value.sort is not Sort.YEAR and _DAY.fullmatch(value.text) else "in"
