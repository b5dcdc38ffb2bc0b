"""What limits a fact, and how that is said: "was married to Ida from 1991 to 2001"."""

from dataclasses import replace
from typing import NamedTuple

from grammars.english.clauses import Clause, Words
from grammars.english.prepositions import time_preposition
from grammars.english.values import Value


class Qualifiers(NamedTuple):
    """When a fact held, and any `remarks` that limit it, such as "circa"."""

    start: Value | None = None
    end: Value | None = None
    point: Value | None = None
    remarks: tuple[str, ...] = ()

    @property
    def times(self) -> list[Value]:
        return [each for each in (self.start, self.end, self.point) if each]

    @property
    def is_over(self) -> bool:
        return bool(self.end or self.point)


def timed(clause: Clause, qualifiers: Qualifiers) -> Clause:
    """The clause of one fact, with its times and in their tense."""
    if not qualifiers.times:
        return clause
    is_lasting = clause.is_present and not qualifiers.is_over
    clause = clause.perfect() if is_lasting else clause.past()
    words = _time_words(qualifiers, "since" if is_lasting else "from")
    return replace(clause, words=(*clause.words, *words))


def bracket(qualifiers: Qualifiers | None, is_listed: bool) -> str:
    """What follows the object itself: any remarks and, in a list, its own times."""
    if qualifiers is None:
        return ""
    times = " ".join(_time_words(qualifiers, "from")) if is_listed else ""
    text = "; ".join(filter(None, (times, *qualifiers.remarks)))
    return text and f" ({text})"


def _time_words(qualifiers: Qualifiers, opening: str) -> Words:
    start, end, point, _ = qualifiers
    words: Words = (time_preposition(point), _spelt(point)) if point else ()
    if start and start == end:
        return (*words, time_preposition(start), _spelt(start))
    words += ("from" if end else opening, _spelt(start)) if start else ()
    return words + (("to" if start else "until", _spelt(end)) if end else ())


def _spelt(time: Value) -> str:
    return time.spellings().get("day-month", time.text)
