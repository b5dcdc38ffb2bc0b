"""Amounts with their units and currencies, which each vocabulary has its own codes for."""

import re
from contextlib import suppress
from decimal import Decimal, DecimalException
from pathlib import Path
from typing import Any

from pyoxigraph import NamedNode

from corpora.rdf import WIKIDATA
from corpora.rdf.vocabulary import matching, prefix_of
from grammars.english import units
from grammars.english.lists import word_table
from grammars.spelling import local_name

MEASURES = Path(__file__).with_name("measures")
NUMBER = r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
CEFACT = word_table(MEASURES, "cefact")
_CODES = {
    "unit": word_table(MEASURES, "qudt"),
    "dbt": word_table(MEASURES, "dbpedia"),
    "wd": word_table(WIKIDATA, "units"),
}
_IMPLIED = {unit: matching(own.split()) for unit, own in word_table(MEASURES, "implied").items()}
_LARGER: dict[str, Any] = word_table(MEASURES, "larger")
_SIGNS = word_table(MEASURES, "currency_signs")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LARGEST_EXPONENT = 20
_MINUTE, _DAY = 60, 86_400


def plain_number(text: str) -> str:
    """The number in plain digits. JSON-LD writes 4.5 as 4.5E0, and Wikidata 2 as +2."""
    if not re.fullmatch(NUMBER, text):
        return text
    with suppress(DecimalException):
        if "e" in text.lower() and abs(Decimal(text).adjusted()) < _LARGEST_EXPONENT:
            return _digits(Decimal(text))
    return text.removeprefix("+")


def with_unit(amount: str, unit: str) -> str:
    return f"{plain_number(amount)} ({unit})" if unit else plain_number(amount)


def unit_named(iri: NamedNode, label: str = "") -> str:
    """The unit that an IRI stands for: by its namespace's codes, its label, or its own name."""
    name = local_name(iri.value)
    words = _HUMP.sub(" ", name).lower() if prefix_of(iri) == "dbt" else name
    return _CODES.get(prefix_of(iri), {}).get(name, label or " ".join(units.unit_words(words)))


def measured(amount: str, unit: str) -> str:
    """The amount with a unit or a currency: "5 (metres)", "$55.00", "20 (Swiss francs)"."""
    code, amount = units.unit_of(unit) or "", plain_number(amount)
    if not re.fullmatch("[A-Z]{3}", code):
        return with_unit(amount, unit)
    if code in _SIGNS and amount[:1].isdigit():
        return _SIGNS[code] + amount + "0" * bool(re.fullmatch(r"\d+\.\d", amount))
    from babel.numbers import get_currency_name

    return with_unit(amount, get_currency_name(code, 1 if amount == "1" else 2, "en"))


def with_implied_unit(amount: str, predicate: NamedNode) -> str | None:
    """A bare number with the unit that its predicate fixes, or exactly that in a larger unit."""
    unit = next((name for name, has in _IMPLIED.items() if has(predicate)), None)
    amount = plain_number(amount)
    if not unit or not re.fullmatch(NUMBER, amount):
        return None
    if "e" in amount.lower():
        return with_unit(amount, unit)
    number, larger = Decimal(amount), _LARGER.get(unit)
    if larger and number >= larger["from"]:
        number, unit = number / Decimal(larger["size"]), larger["unit"]
    elif unit == "seconds" and _MINUTE <= number < _DAY:
        return "PT{}M{}S".format(*map(_digits, divmod(number, _MINUTE)))
    elif unit == "seconds" and number >= _DAY and (number * 1000 / _DAY).as_integer_ratio()[1] == 1:
        number, unit = number / _DAY, "days"
    return with_unit(_digits(number), unit)


def _digits(number: Decimal) -> str:
    digits = f"{number:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits
