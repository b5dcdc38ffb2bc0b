"""Opening hours in words, from schema.org's `Mo-Sa 11:00-14:30` and from its specifications."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grammars.english.coordination import in_a_list

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_CODES = [each[:2] for each in _DAYS]
_DAY = f"(?:{'|'.join(_CODES)})"
_TIME = r"\d\d?:\d\d"
_CODED = re.compile(rf"({_DAY}(?:(?:-|, ?){_DAY})*)(?: ({_TIME}) ?- ?({_TIME}))?")
_NO_SECONDS = re.compile(r"(?<=\d:\d\d):00$")
_SHORTEST_RUN = 3


class Hours(NamedTuple):
    """Some days of the week, from 0 for Monday, with their times if those are given."""

    days: tuple[int, ...]
    opens: str = ""
    closes: str = ""

    @property
    def is_closed(self) -> bool:
        """Publishers mark a day of rest so."""
        return self.opens == self.closes == "00:00"

    @property
    def text(self) -> str:
        """What follows "is open", or for a day of rest "is closed on"."""
        days = "every day" if len(self.days) == len(_DAYS) else in_a_list(_runs(self.days))
        is_timed = self.opens and not self.is_closed
        return f"{days} from {self.opens} to {self.closes}" if is_timed else days


def coded_hours(text: str) -> list[Hours]:
    """Empty unless all of the text is in schema.org's notation."""
    found = list(_CODED.finditer(text))
    if _CODED.sub("", text).strip(",; "):
        return []
    return [Hours(_coded_days(each[1]), *each.groups("")[1:]) for each in found]


def specified_hours(days: Iterable[str], opens: str, closes: str) -> Hours | None:
    """None unless there are days, and all are days of the week."""
    named = set(days)
    if not named or not named <= set(_DAYS):
        return None
    times = (_NO_SECONDS.sub("", each) for each in (opens, closes))
    return Hours(tuple(sorted(map(_DAYS.index, named))), *times)


def _coded_days(text: str) -> tuple[int, ...]:
    days = set[int]()
    for span in text.replace(" ", "").split(","):
        first, last = _CODES.index(span[:2]), _CODES.index(span[-2:])
        days.update((first + n) % len(_DAYS) for n in range((last - first) % len(_DAYS) + 1))
    return tuple(sorted(days))


def _runs(days: tuple[int, ...]) -> Iterator[str]:
    for first in (each for each in days if each - 1 not in days):
        end = next(each for each in range(first, len(_DAYS) + 1) if each not in days)
        run = _DAYS[first:end]
        yield from [f"{run[0]} to {run[-1]}"] if len(run) >= _SHORTEST_RUN else run
