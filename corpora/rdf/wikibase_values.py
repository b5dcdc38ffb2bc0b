"""Wikibase's values: times with their precision and calendar, and amounts with their units."""

import calendar
import re

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.rdf import WIKIDATA
from corpora.rdf.literals import made_literal
from corpora.rdf.measures import with_unit
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import StatementIndex, Term
from corpora.scenario import NO_VALUE
from grammars.english.dates import Date, Day, date_spellings, period_of
from grammars.english.lists import word_set, word_table
from grammars.english.values import PERIOD

WIKIBASE = "http://wikiba.se/ontology#"
_ENTITY = re.compile(r"https?://www\.wikidata\.org/(?:entity|wiki)/([PQ]\d+)")
_UNITS = word_table(WIKIDATA, "units")
_TIME = re.compile(r"\+?(-?\d{1,16})-(\d\d)-(\d\d)T")
_YEAR, _MONTH, _DAY = 9, 10, 11
_BOUNDS = {"lower bound": "quantityLowerBound", "upper bound": "quantityUpperBound"}


def wikidata_id(term: Term | None) -> str:
    """The "Q5" of an entity of Wikidata's own; "" for one of any other Wikibase."""
    found = _ENTITY.fullmatch(term.value) if isinstance(term, NamedNode) else None
    return found[1] if found else ""


def is_incomplete(plain: Term) -> bool:
    """Whether it is an amount or a time, which is whole only with its value node."""
    is_amount = isinstance(plain, Literal) and plain.datatype.value.endswith("#decimal")
    return is_amount or bool(_TIME.match(text_of(plain)))


class WikibaseValues:
    """Reads the value nodes of one export."""

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names

    def of(self, plain: Term, node: Term | None) -> Term | None:
        """The value with the precision or unit that its node gives; None for a nameless unit."""
        if time := _TIME.match(text_of(self._part(node, "timeValue") or plain)):
            precision = text_of(self._part(node, "timePrecision"))
            is_given = precision.isdecimal() and len(precision) <= 2
            model = wikidata_id(self._part(node, "timeCalendarModel"))
            is_julian = model in word_set(WIKIDATA, "julian_calendar")
            day = int(time[1]), int(time[2]), int(time[3])
            return _time(day, int(precision) if is_given else None, is_julian)
        if self._part(node, "quantityAmount"):
            return self._amount(node, "quantityAmount")
        is_unknown = isinstance(plain, BlankNode) or "/.well-known/genid/" in str(plain)
        return Literal(NO_VALUE) if is_unknown else plain

    def bounds(self, node: Term | None) -> dict[str, Literal]:
        """An amount's, under their names as qualifiers. An exact amount has none."""
        found = {name: own for name, part in _BOUNDS.items() if (own := self._amount(node, part))}
        return found if set(found.values()) != {self._amount(node, "quantityAmount")} else {}

    def _part(self, node: Term | None, name: str) -> Term | None:
        return self._index.value(node, WIKIBASE + name)

    def _amount(self, node: Term | None, part: str) -> Literal | None:
        amount, unit = text_of(self._part(node, part)), self._part(node, "quantityUnit")
        name = _UNITS.get(wikidata_id(unit), self._names.label(unit) or None) if unit else ""
        if not amount or name is None:
            return None
        return made_literal(with_unit(amount, name), "decimal")


def _time(given: Day, precision: int | None, is_julian: bool) -> Literal:
    """The time as a literal. With no precision, 1 January stands for its whole year.

    The export counts 1 BC as the year 0, as XSD does, down to the precision of a year.
    """
    year, month, day = given
    if precision is None:
        precision = _YEAR if (month, day) == (1, 1) else _DAY
    if precision < _YEAR or abs(year) > 9999:
        year -= year <= 0 and precision >= _YEAR
        return made_literal(period_of(year, 10 ** max(_YEAR - precision, 0)), PERIOD)
    if is_julian and precision >= _DAY and 1 <= month <= 12 and day:
        year, month, day = _in_julian_calendar(year, month, day)
        if (month, day) == (2, 29) and not calendar.isleap(year):  # no XSD date has such a day
            date = Date(year - (year <= 0), month, day)
            return made_literal(date_spellings(date)["day-month"], PERIOD)
    digits = f"{'-' * (year < 0)}{abs(year):04}"
    if precision == _YEAR or not month:
        return made_literal(digits, "gYear")
    is_month = precision == _MONTH or not day
    return made_literal(f"{digits}-{month:02}" + f"-{day:02}" * (not is_month), "date")


def _in_julian_calendar(year: int, month: int, day: int) -> Day:
    """The day that the export has converted to the Gregorian calendar, as its item has it.

    Years are counted from March here, so that a leap day is the last of its year.
    """
    year, month = year - (month < 3), (month + 9) % 12
    days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day + 1
    year = (4 * days + 3) // 1461
    days -= 1461 * year // 4
    month = (5 * days + 2) // 153
    return year + month // 10, (month + 2) % 12 + 1, days - (153 * month + 2) // 5 + 1
