"""Finds a date or a number in a text, however it is written."""

import re
from decimal import Decimal
from functools import lru_cache

from rapidfuzz.distance import OSA

from grammars.english.values import MONTHS, Date, Quantity
from grammars.english.words import FUNCTION_WORDS, NUMBER_WORDS
from induction.align.naming.spans import Span

_NUMBER = re.compile(
    r"(?<![\w/])(?<!\d[-.,:])(?P<sign>[-\u2212] ?|minus |\+)?[$£€]?"
    r"(?P<digits>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?)"
    r"(?!\d|[-.,/:]\d|st\b|nd\b|rd\b|th\b|[A-Z]\b)"
)
_UNIT_WORD = re.compile(r"(?:[ (/]{0,2}|(?<=sq)\. ?|-)([^\W\d_]+[23]?)")
_UNIT_SYMBOLS = {
    "km": "kilometres",
    "kms": "kilometres",
    "kg": "kilograms",
    "cm": "centimetres",
    "mm": "millimetres",
    "ft": "feet",
    "mins": "minutes",
    "sqm": "metres",
}


def find_date(text: str, variable: str, date: Date) -> list[Span]:
    if f"{date.year % 100:02}" not in text:
        return []
    return [
        Span(found.start(), found.end(), variable, len(found[0]) + 1)
        for found in _date_pattern(date).finditer(text)
    ]


@lru_cache(maxsize=4096)
def _date_pattern(date: Date) -> re.Pattern[str]:
    month = rf"{MONTHS[date.month - 1][:3]}[a-z]*\.?"
    gap = r"[ ,.-]*(?:(?:of|in|the) )?"
    forms = [f"{month}{gap}{date.year}"]
    if date.day:
        day = rf"0?{date.day}(?: ?(?:st|nd|rd|th))?"
        year = rf"(?:{date.year}|{date.year % 100:02})"
        day_digits, month_digits, mark = f"0?{date.day}", f"0?{date.month}", "[-/. ]+"
        forms = [
            f"{month}{gap}{day}{gap}{date.year}",
            f"{day}{gap}{month}{gap}{year}",
            f"{date.year}{gap}{month}{gap}{day}",
            mark.join((str(date.year), month_digits, day_digits)),
            mark.join((day_digits, month_digits, year)),
            mark.join((month_digits, day_digits, year)),
        ]
    return re.compile(rf"(?<!\w)(?:{'|'.join(forms)})(?!\w)", re.IGNORECASE)


def find_number(text: str, variable: str, quantity: Quantity) -> list[Span]:
    value = quantity.value
    places = [
        found.span()
        for found in _NUMBER.finditer(text)
        if Decimal(found["digits"].replace(",", "")) == abs(value)
        and (value < 0) == (found["sign"] not in (None, "+"))
    ]
    if not places and value in range(len(NUMBER_WORDS)):
        word = rf"\b{NUMBER_WORDS[int(value)]}\b(?! of\b|-)"
        places = [found.span() for found in re.finditer(word, text, re.IGNORECASE)]
    spans = []
    for start, digits_end in places:
        end = _unit_end(text, digits_end, quantity.unit)
        # Of two equal values, the one that is written the same way has the better claim.
        weight = end - start + (text[start:digits_end] == quantity.digits) / 2
        spans.append(Span(start, end, variable, weight))
    return spans


def _unit_end(text: str, start: int, unit: str) -> int:
    own = unit.lower().split()
    end = at = start
    while own and (found := _UNIT_WORD.match(text, at)):
        word, at = found[1].lower(), found.end()
        if word != "per" and any(_is_unit_word(word, each) for each in own):
            end = at
        elif "per" not in own or not (word == "per" or text.startswith(" per ", at)):
            break
    return end + ("(" in text[start:end] and text.startswith(")", end))


def _is_unit_word(word: str, own: str) -> bool:
    word = word.rstrip("23²³")
    word = _UNIT_SYMBOLS.get(word, word)
    own = _UNIT_SYMBOLS.get(own, own)
    if word in FUNCTION_WORDS:
        return word == own
    if own.startswith(word) or (word.startswith(own) and (len(own) > 2 or word.endswith("s"))):
        return len(own) > 2 or word == own or word.endswith(("ms", "res", "ers"))
    return len(own) > 4 and OSA.distance(word, own) <= 2
