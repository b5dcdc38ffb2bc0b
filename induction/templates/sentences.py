"""Step 1: a document's sentences, found with no knowledge of its language."""

import re
from collections.abc import Iterator

from grammars.templates.modifiers import date_styles

# Those of Chinese and Japanese, Devanagari, Arabic and Urdu, Armenian, Ethiopic, Burmese and Khmer.
_MARKS = "\u3002\uff01\uff1f\u0964\u0965\u061f\u06d4\u0589\u1362\u1367\u104b\u17d4"
_CLOSERS = "[\"'\u201c\u201d\u00bb)\u300d\u300f\uff09]?"
_STOP = re.compile(rf"[.!?]{_CLOSERS}\s+|[{_MARKS}]{_CLOSERS}\s*")
_IS_CLOSED = re.compile(rf"[.!?{_MARKS}]{_CLOSERS}$")
_LAST_WORD = re.compile(r"\w+$")


def sentences_of(text: str, language: str) -> Iterator[str]:
    start = 0
    for stop in _STOP.finditer(text):
        before = text[max(start, stop.start() - 4) : stop.start()]
        is_abbreviation = stop[0][0] == "." and _is_short_form(before, language)
        if not is_abbreviation and not text[stop.end() : stop.end() + 1].islower():
            yield text[start : stop.end()].strip()
            start = stop.end()
    if _IS_CLOSED.search(rest := text[start:].strip()):
        yield rest


def _is_short_form(before: str, language: str) -> bool:
    """Whether a point ends an initial, a word like "St", or a day where dates have one."""
    found = _LAST_WORD.search(before)
    word = found[0] if found else ""
    if word.isdecimal():
        return len(word) <= 2 and "d." in str(date_styles(language)[0])
    return len(word) <= 2 and word.istitle()
