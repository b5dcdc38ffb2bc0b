"""Which preposition a time takes, and which particle a preposition replaces."""

import re

from grammars.english.relations.names import RelationName
from grammars.english.sorts import Sort
from grammars.english.values import Value, names_time

_TIME_PREPOSITIONS = ("in", "on", "at")
_TIMELY = re.compile(r"(?:^|[ /.:-])\d{3,4}$|\d[/.:-]\d\d?$|[A-Za-z] \d\d?$")
_CLOCK = re.compile(r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]m", re.IGNORECASE)
_DAY_AS_PERIOD = re.compile(
    r"\d\d? [A-Z][a-z]+(?: \d+(?: BC)?)?|\d+[/.-]\d+[/.-]\d+|\d+[/.-]\d+[/.-]\d+.*"
)
_DAY = re.compile(
    r"\d+[/.-]\d+[/.-]\d+|\d\d?\w{0,2} [A-Za-z]{3,}.*|[A-Za-z]{3,}\.? \d\d?\b.*|\w+day"
)


def time_preposition(value: Value) -> str:
    """A day takes "on", an hour "at", and anything longer "in"."""
    if value.date:
        return "on" if value.date.day else "in"
    if value.sort is Sort.YEAR and _DAY_AS_PERIOD.fullmatch(value.text):
        return "on"
    if value.sort is not Sort.YEAR and _CLOCK.fullmatch(value.text):
        return "at"
    return "on" if value.sort is not Sort.YEAR and _DAY.fullmatch(value.text) else "in"


def suited_preposition(word: str, name: RelationName, value: Value) -> str:
    """The word that stands before the value where a wording has `word`."""
    is_time = value.sort.is_time or (names_time(name) and bool(_TIMELY.search(value.text)))
    return time_preposition(value) if is_time and word in _TIME_PREPOSITIONS else word


def before_preposition(verb: str, preposition: str) -> str:
    """The verb without a particle that the preposition repeats: not "taken in into"."""
    return verb.removesuffix(" in") if preposition in ("in", "into") else verb
