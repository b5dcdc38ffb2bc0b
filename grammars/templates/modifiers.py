"""Modifiers turn a value into the words of a slot. Babel knows each language's forms."""

import re
from collections.abc import Callable, Iterable
from copy import copy
from decimal import Decimal
from functools import cache
from typing import NamedTuple, TypeAlias

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import format_decimal

from grammars.templates.literals import LiteralSort, LiteralValue
from grammars.xsd import xsd_date
from tag.errors import KbtagError

_BRACKETED_END = re.compile(r"(?<=\S) ?\([^()]*\)$")
# Besides its own style, any language may borrow these.
_COMMON_DATE_STYLES = ("d MMMM y", "MMMM d, y", "MMMM d y", "MMMM, d y", "d MMMM, y", "y-MM-dd")


class SlotModifier(NamedTuple):
    """One step from a value to a slot's words, such as `lcfirst` or `date(d MMMM y)`."""

    name: str
    argument: str | None = None

    def __str__(self) -> str:
        return self.name if self.argument is None else f"{self.name}({self.argument})"


Modifiers: TypeAlias = tuple[SlotModifier, ...]

REMOVE_BRACKETS = SlotModifier("rm", "")
CUT_LAST = SlotModifier("-1r")
LOWER_FIRST, UPPER_FIRST, LOWER, ANY_CASE = map(
    SlotModifier, ("lcfirst", "ucfirst", "lower", "case-i")
)
PREFIX, SUFFIX, ENDING = "+l", "+r", "ends"
YEAR, NUMBER, GROUPED = map(SlotModifier, ("YYYY", "number", "grouped"))
DATE = "date"


@cache
def locale_of(language: str) -> Locale:
    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise KbtagError(f"{language!r} is no known language; give a code like en or de") from None


@cache
def date_styles(language: str) -> tuple[SlotModifier, ...]:
    own = (locale_of(language).date_formats[length].pattern for length in ("long", "medium"))
    plain = (" ".join(pattern.split()) for pattern in own)
    return tuple(
        SlotModifier(DATE, style) for style in dict.fromkeys((*plain, *_COMMON_DATE_STYLES))
    )


def _lower_first(text: str, _: str) -> str:
    """The text with a small first letter, unless it has other capitals, as "Grana Padano" has."""
    return text.lower() if text[1:] == text[1:].lower() else text


def _lower(text: str, _: str) -> str:
    """The text in lower case if every word has a capital.

    "Mayor of Ulm" holds a name, and stays.
    """
    return text if any(word.islower() for word in text.split()) else text.lower()


_ON_TEXT: dict[str, Callable[[str, str], str | None]] = {
    "id": lambda text, _: text,
    ANY_CASE.name: lambda text, _: text,
    LOWER_FIRST.name: _lower_first,
    UPPER_FIRST.name: lambda text, _: text[:1].upper() + text[1:],
    LOWER.name: _lower,
    REMOVE_BRACKETS.name: lambda text, _: _BRACKETED_END.sub("", text),
    CUT_LAST.name: lambda text, _: text[:-1],
    PREFIX: lambda text, prefix: prefix + text,
    SUFFIX: lambda text, suffix: text + suffix,
    ENDING: lambda text, ending: text if text.endswith(ending) else None,
}
NAMES = (*_ON_TEXT, YEAR.name, NUMBER.name, GROUPED.name, DATE)


def modified(value: LiteralValue, modifiers: Iterable[SlotModifier], language: str) -> str | None:
    """A value's words after the modifiers, or None if one does not apply to such a value."""
    text: str | None = value.text
    for name, argument in modifiers:
        if not text:
            return None
        if name in _ON_TEXT:
            text = _ON_TEXT[name](text, argument or "")
        else:
            text = _typed(value, name, argument or "", language)
    return text or None


def _typed(value: LiteralValue, name: str, style: str, language: str) -> str | None:
    if name == YEAR.name:
        return (
            value.text[:4].lstrip("0")
            if value.sort in (LiteralSort.YEAR, LiteralSort.DATE)
            else None
        )
    locale = locale_of(language)
    if name == DATE:
        date = xsd_date(value.text) if value.sort is LiteralSort.DATE else None
        return format_date(date, style, locale) if date else None
    if value.sort is not LiteralSort.NUMBER:
        return None
    number = Decimal(value.text)
    if len(number.as_tuple().digits) > 24:  # more than Babel's arithmetic holds
        return value.text
    whole, _, decimals = value.text.lstrip("-").partition(".")
    if len(whole) > 1 and whole[0] == "0":  # "007" is a code
        return value.text
    pattern = copy(locale.decimal_formats[None])
    pattern.frac_prec = len(decimals), len(decimals)
    return format_decimal(number, pattern, locale, group_separator=name == GROUPED.name)
