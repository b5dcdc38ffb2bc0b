"""Joins the facts of one node that are parts of one value: a price and its currency, an address."""

import re
from collections.abc import Iterable, Iterator, Mapping

from pyoxigraph import NamedNode

from corpora.omissions import Reason
from corpora.rdf.fact import Fact, by_name, sayable
from corpora.rdf.literals import made_literal, point
from corpora.rdf.measures import CEFACT, NUMBER, measured, unit_named
from corpora.rdf.names import Names
from corpora.rdf.vocabulary import PUBLISHED, prefix_of
from grammars.english import units
from grammars.english.lists import word_list
from grammars.english.values import VERBATIM, typed

_AMOUNTS, _PRICES, _UNITS, _CURRENCIES, _ADDRESS_PARTS = (
    word_list(PUBLISHED, each)
    for each in ("amounts", "prices", "units", "currencies", "address_parts")
)
_BOUNDS = {"minValue": "at least {}", "maxValue": "at most {}"}
_USUAL_WORST = ("0", "1")

# The facts that are taken, and what is said for them.
_Change = tuple[Iterable[Fact], Iterable[Fact]]


def joined(facts: list[Fact], names: Names, is_nameless: bool) -> list[Fact]:
    """The facts of one node. Only a nameless one may be an address, a point or an amount."""
    for join in (_amount, _address, _point) * is_nameless + (_prices, _rating):
        if change := join(by_name(facts), facts, names):
            taken, made = map(list, change)
            facts = [each for each in facts if each not in taken] + made
    return facts


def amount_of(parts: Mapping[str, Fact], names: Names) -> tuple[Fact, list[Fact]] | None:
    """The one fact for a node's amount or range with its unit, and the facts that it stands for."""
    amounts = _present(parts, _AMOUNTS) or _present(parts, _BOUNDS)
    measures, currencies = _present(parts, _UNITS), _present(parts, _CURRENCIES)[:1]
    texts = [each.text(names) for each in amounts]
    is_range = bool(amounts) and amounts[0].name in _BOUNDS
    if not all(each.text(names) for each in (*amounts, *measures, *currencies)):
        return None
    if not (is_range or (len(amounts) == 1 and (measures or currencies))):
        return None
    unit = _unit(measures[0], names) if measures else ""
    if currencies:
        texts = [measured(each, currencies[0].text(names)) for each in texts]
    elif not is_range or not amounts[1:]:
        texts, unit = [measured(each, unit) for each in texts], ""
    if is_range or unit:
        text = " to ".join(map(_spelt, texts))
        text = _BOUNDS[amounts[0].name].format(text) if is_range and not amounts[1:] else text
        unit = _per(unit) if unit and currencies else unit
        value = made_literal(f"{text} {unit}".strip(), VERBATIM)
    else:
        value = made_literal(texts[0], "decimal")
    return amounts[0].stating(value, relation="value"), [*amounts, *measures, *currencies]


def _amount(parts: Mapping[str, Fact], facts: list[Fact], names: Names) -> _Change | None:
    found = amount_of(parts, names)
    return (found[1], [found[0]]) if found else None


def _present(parts: Mapping[str, Fact], wanted: Iterable[str]) -> list[Fact]:
    return [parts[each] for each in wanted if each in parts]


def _unit(fact: Fact, names: Names) -> str:
    term, text = fact.objects[0], fact.text(names)
    if isinstance(term, NamedNode):
        return unit_named(term, names.label(term))
    if fact.name == "unitCode":
        return CEFACT.get(text, text)
    return text.lower() if text.isupper() and text[3:] and units.is_unit(text) else text  # HOUR


def _spelt(amount: str) -> str:
    value = typed(amount, ("amount",), "decimal")
    return value.spellings().get("commas", value.text)


def _prices(parts: Mapping[str, Fact], facts: list[Fact], names: Names) -> _Change | None:
    prices = [e for e in _present(parts, _PRICES) if re.fullmatch(r"[\d.,]+", e.text(names))]
    currency = next(iter(_present(parts, _CURRENCIES)), None)
    if not (prices and currency and (code := currency.text(names))):
        return None
    sums = [measured(each.text(names), code) for each in prices]
    rates = [e for e in _present(parts, ("referenceQuantity", *_UNITS)) if e.text(names)][:1]
    if rates:
        per = (unit := _unit(rates[0], names)) and _per(unit)
        values = [made_literal(f"{_spelt(each)} {per}".strip(), VERBATIM) for each in sums]
    else:
        values = [made_literal(each, "decimal") for each in sums]
    return [*prices, currency, *rates], map(Fact.stating, prices, values)


def _per(unit: str) -> str:
    """Such as "per month" and "per 100 grams"."""
    words = _spelt(unit).removeprefix("1 ") if unit[:1].isdigit() else units.agreeing(unit, True)
    return f"per {words}"


def _rating(parts: Mapping[str, Fact], facts: list[Fact], names: Names) -> _Change | None:
    scale = _present(parts, ("ratingValue", "bestRating", "worstRating"))
    texts = {each.name: each.text(names) for each in scale}
    if not (texts.keys() >= {"ratingValue", "bestRating"} and all(texts.values())):
        return None
    value, best, *worst = texts.values()
    if worst and worst[0] not in _USUAL_WORST:
        text, unsaid = f"{value} on a scale from {worst[0]} to {best}", []
    else:
        text = f"{value} out of {best}"
        unsaid = [each._replace(reason=Reason.METADATA) for each in scale[2:]]
    return scale, [scale[0].stating(made_literal(text, VERBATIM)), *unsaid]


def _address(parts: Mapping[str, Fact], facts: list[Fact], names: Names) -> _Change | None:
    own = [each for each in _present(parts, _ADDRESS_PARTS) if each.text(names)]
    # A name such as `region` alone does not show an address.
    is_postal = any(
        prefix_of(e.predicate) or not e.name.isalpha() or not e.name.islower() for e in own
    )
    if not is_postal or len(own) < len(sayable(facts)):
        return None
    address = made_literal(", ".join(each.text(names) for each in own), VERBATIM)
    return own, [own[0].stating(address, relation="address")]


def _point(parts: Mapping[str, Fact], facts: list[Fact], names: Names) -> _Change | None:
    axes = list(_axes(parts))
    texts = [each.text(names) for each in axes]
    if not len(axes) == len(sayable(facts)) == 2 or not all(re.fullmatch(NUMBER, e) for e in texts):
        return None
    return axes, [axes[0].stating(made_literal(point(*texts), VERBATIM), relation="coordinates")]


def _axes(parts: Mapping[str, Fact]) -> Iterator[Fact]:
    for spellings in (("lat", "latitude"), ("long", "longitude")):
        yield from _present(parts, spellings)[:1]
