"""Which currencies a sign, a code or a name may stand for. Babel knows them."""

import re
from collections import defaultdict
from functools import cache

from grammars.english.lists import word_set
from grammars.english.syntax import CURRENCY_SIGNS

_SIGNED = re.compile(rf"([{''.join(sorted(CURRENCY_SIGNS))}]) ?([-\d].*)")
_CODED = re.compile(r"([A-Z]{3}) ?([-\d][\d.,]*)")
_MULTIPLIERS = word_set("units", "multipliers")
_AMOUNT = re.compile(r"\d[\d.,]*")


@cache
def _english() -> tuple[dict[str, set[str]], dict[str, str]]:
    """The codes for each spelling, and each code's symbol, such as "CA$"."""
    from babel import Locale  # only an input with a unit waits for it

    locale, codes = Locale.parse("en"), defaultdict(set)
    symbols = dict(locale.currency_symbols)
    nouns = {code: name.lower().split()[-1] for code, name in locale.currencies.items()}
    signs = {nouns[code]: each for code, each in symbols.items() if each in CURRENCY_SIGNS}
    for code, name in locale.currencies.items():
        own = symbols.get(code, "")[-1:]
        sign = own if own in CURRENCY_SIGNS else signs.get(nouns[code], "")
        names = [each + ending for each in (name.lower(), nouns[code]) for ending in ("", "s")]
        marks = (sign, symbols.get(code, ""), code[0] + sign, code[:2] + sign) if sign else ()
        for spelling in (code, *names, *marks):
            codes[spelling.lower()].add(code)
    return dict(codes), symbols


def codes_of(spelling: str) -> set[str]:
    """ "GBP" is one currency, and "$" or "dollars" any of many."""
    return _english()[0].get(spelling.strip().lower(), set())


def as_sum(label: str, unit: str) -> str:
    """A sum as it is written in the currency that its relation names: "£5", "CA$5", "5 GBP"."""
    if (coded := _CODED.fullmatch(label)) and coded[1] in codes_of(unit):
        return f"{coded[2]} {coded[1]}"
    sign, *multipliers = unit.split()
    if sign in CURRENCY_SIGNS and _MULTIPLIERS.issuperset(multipliers) and _AMOUNT.fullmatch(label):
        return " ".join((sign + label, *multipliers))
    signed = _SIGNED.fullmatch(label)
    if signed and len(codes := codes_of(unit)) == 1 and codes <= codes_of(signed[1]):
        [code] = codes
        symbol = _english()[1].get(code, "")
        return symbol + signed[2] if symbol.endswith(signed[1]) else f"{signed[2]} {code}"
    return label
