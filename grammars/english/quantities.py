"""Finds a number, and the unit after it, in an English text: "1,500 km", "two metres"."""

import re
from decimal import Decimal

from rapidfuzz.distance import OSA

from grammars.english.dates import ORDINAL_ENDING
from grammars.english.lists import word_list, word_table
from grammars.english.words import FUNCTION_WORDS, NUMBER_WORDS

_NUMBER = re.compile(
    r"(?<![\w/])(?<!\d[-.,:])(?P<sign>[-\u2212] ?|minus |\+)?[$£€]?"
    r"(?P<digits>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?)"
    rf"(?!\d|[-.,/:]\d|{ORDINAL_ENDING}\b|[A-Z]\b)"
)
_UNIT_WORD = re.compile(r"(?:[ (/]{0,2}|(?<=sq)\. ?|-)([^\W\d_]+[23]?)")
_UNIT_SYMBOLS = word_table("units", "symbols")
_SPELT_OUT_ENDINGS = word_list("units", "spelt_out_endings")


def number_places(value: Decimal, text: str) -> list[tuple[int, int]]:
    """The start and end of each place where the value stands in digits, or else as a word."""
    places = [
        found.span()
        for found in _NUMBER.finditer(text)
        if Decimal(found["digits"].replace(",", "")) == abs(value)
        and (value < 0) == (found["sign"] not in (None, "+"))
    ]
    if not places and value in range(len(NUMBER_WORDS)):
        word = rf"\b{NUMBER_WORDS[int(value)]}\b(?! of\b|-)"
        places = [found.span() for found in re.finditer(word, text, re.IGNORECASE)]
    return places


def unit_end(text: str, start: int, unit: str) -> int:
    """Where the unit ends, in any of its spellings, after a number that ends at `start`."""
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
        return len(own) > 2 or word == own or word.endswith(_SPELT_OUT_ENDINGS)
    return len(own) > 4 and OSA.distance(word, own) <= 2
