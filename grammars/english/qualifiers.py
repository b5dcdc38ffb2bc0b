"""What limits a fact, and how that is said: "was married to Ida from 1991 to 2001"."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from grammars.english.clauses import Clause, Words
from grammars.english.coordination import coordinated
from grammars.english.dates import Era
from grammars.english.prepositions import time_preposition
from grammars.english.values import Value, typed


class Qualifiers(NamedTuple):
    """When a fact held, and any `remarks` that limit it, such as "circa".

    `again` are its later terms, if it held several times.
    """

    start: Value | None = None
    end: Value | None = None
    point: Value | None = None
    remarks: tuple[str, ...] = ()
    again: tuple["Qualifiers", ...] = ()

    @property
    def times(self) -> list[Value]:
        return [each for each in (self.start, self.end, self.point) if each]

    @property
    def is_over(self) -> bool:
        last = self.again[-1] if self.again else self
        return any(each.era is not Era.FUTURE for each in (last.end, last.point) if each)


def qualifiers_of(named: Iterable[tuple[str, str]]) -> Qualifiers | None:
    """A fact's qualifiers, from their names and their values as a user typed them."""
    times: dict[str, Value] = {}
    remarks = []
    for name, text in named:
        value = typed(text, ("date",))
        if name in ("start time", "end time", "point in time") and value.sort.is_time:
            times[name] = value
        else:
            remarks.append(f"{name}: {text}")
    start, end, point = map(times.get, ("start time", "end time", "point in time"))
    return Qualifiers(start, end, point, tuple(remarks)) if times or remarks else None


def timed(clause: Clause, qualifiers: Qualifiers) -> Clause:
    """The clause of one fact, with its times and in their tense."""
    if not qualifiers.times:
        return clause
    is_lasting = clause.is_present and not qualifiers.is_over
    is_open = is_lasting and not qualifiers.end
    if qualifiers.times[0].era is Era.FUTURE and qualifiers.times[0] is not qualifiers.end:
        clause, is_open = clause.past().future(), False
    elif is_open or not is_lasting:
        clause = clause.perfect() if is_open else clause.past()
    terms = (qualifiers, *qualifiers.again)
    spans = (" ".join(_time_words(each, "since" if is_open else "from")) for each in terms)
    words = " ".join(coordinated(spans)).split()
    return replace(clause, words=(*clause.words, *words))


def bracket(qualifiers: Qualifiers | None, is_listed: bool) -> str:
    """What follows the object itself: any remarks and, in a list, its own times."""
    if qualifiers is None:
        return ""
    times = " ".join(_time_words(qualifiers, "from")) if is_listed else ""
    text = "; ".join(filter(None, (times, *qualifiers.remarks)))
    return text and f" ({text})"


def _time_words(qualifiers: Qualifiers, opening: str) -> Words:
    start, end, point = qualifiers[:3]
    words: Words = (time_preposition(point), _spelt(point)) if point else ()
    if start and start == end:
        return (*words, time_preposition(start), _spelt(start))
    if start:
        first = _spelt(start)
        if end and start.date and end.date and start.date.year == end.date.year:
            first = first.removesuffix(f" {start.date.year}")  # "from 1 May to 9 June 1979"
        words += "from" if end else opening, first
    return words + (("to" if start else "until", _spelt(end)) if end else ())


def _spelt(time: Value) -> str:
    return time.spellings().get("day-month", time.text)
