"""Finds a value in a sentence, and the modifiers that turn the one into the other."""

import re
from collections.abc import Iterator
from decimal import Context, Decimal
from typing import NamedTuple

from babel.numbers import get_group_symbol

from grammars.name_matching import offsets_of
from grammars.spelling import fold_in_place
from grammars.templates import modifiers
from grammars.templates.literals import LiteralSort, LiteralValue
from grammars.templates.modifiers import Modifiers, SlotModifier, modified

SHORTEST_STEM = 4
LONGEST_AFFIX = 4
_MOST_CUT = 2
_CASES = ((), (modifiers.LOWER_FIRST,), (modifiers.UPPER_FIRST,), (modifiers.LOWER,))
_LETTERS = re.compile(r"[^\W\d_]*")
_ORDINAL = re.compile(r"\b([0-9]{1,2})([^\W\d_]{1,2})\b")
_IN_NUMBER_BEFORE = re.compile(r"(\w|[0-9][.,:/-])$")
_NUMBER_END = re.compile(r"(?:[.,]0{1,2})?(?![0-9]|[.,:/-][0-9])")
_NEXT_GROUP = re.compile(" [0-9]{3}(?![0-9])")
# Babel groups digits with marks that keyboards lack.
_AS_TYPED = str.maketrans("\u00a0\u202f\u2009\u2019\u2212", "   '-")
_EXACT = Context(prec=60)
# Scripts from here on are written without spaces, so a letter beside a name is no affix.
_FIRST_UNSPACED = "\u2e80"


class ValueMatch(NamedTuple):
    """A stretch of a sentence, and the modifiers that make it from a value."""

    start: int
    end: int
    modifiers: Modifiers


def probe_of(value: LiteralValue) -> str:
    """A string that the lower-case sentence must hold if the value matches: a quick first test."""
    if value.sort is LiteralSort.STRING:
        return _stem(modified(value, [modifiers.REMOVE_BRACKETS], "") or value.text)
    if value.sort is LiteralSort.NUMBER:
        return value.text.partition(".")[0].lstrip("-0")[-3:]
    return value.text[:4].lstrip("0")


def find(value: LiteralValue, sentence: str, language: str) -> list[ValueMatch]:
    if value.sort is LiteralSort.STRING:
        lists: tuple[Modifiers, ...] = ((), (modifiers.REMOVE_BRACKETS,))
        return next(filter(None, (_strings(value, each, sentence) for each in lists)), [])
    found: dict[tuple[int, int], ValueMatch] = {}
    sentence = sentence.translate(_AS_TYPED)
    for form, modifier in _typed_forms(value, sentence, language):
        text = form.translate(_AS_TYPED)
        for start in offsets_of(text, sentence):
            end = _NUMBER_END.match(sentence, start + len(text))
            if end and not _is_inside_number(sentence, start, end.end(), value, language):
                found.setdefault((start, end.end()), ValueMatch(start, end.end(), (modifier,)))
    return list(found.values())


def _typed_forms(
    value: LiteralValue, sentence: str, language: str
) -> Iterator[tuple[str, SlotModifier]]:
    if value.sort is LiteralSort.NUMBER:
        # A document may write 12.50 as 12.5.
        shortest = value._replace(text=f"{Decimal(value.text).normalize(_EXACT):f}")
        for each in dict.fromkeys((value, shortest)):
            for modifier in (modifiers.NUMBER, modifiers.GROUPED):
                yield modified(each, [modifier], language) or each.text, modifier
        yield value.text, modifiers.NUMBER
        return
    date_styles = modifiers.date_styles(language) if value.sort is LiteralSort.DATE else ()
    for style in (modifiers.YEAR, *date_styles):
        text = modified(value, [style], language) or value.text
        yield text, style
        for day, ending in _ORDINAL.findall(sentence):
            yield re.sub(rf"\b{day}\b", day + ending, text), style


def _is_inside_number(
    sentence: str, start: int, end: int, value: LiteralValue, language: str
) -> bool:
    before = sentence[max(0, start - 2) : start]
    is_number = value.sort is LiteralSort.NUMBER
    if is_number and get_group_symbol(modifiers.locale_of(language)).isspace():
        text, is_last_group = sentence[start:end], re.fullmatch("[0-9] ", before)
        if is_last_group and re.match("[0-9]{3}(?![0-9])", text):
            return True
        if re.fullmatch("[0-9]{1,3}( [0-9]{3})*", text) and _NEXT_GROUP.match(sentence, end):
            return True
    return before[-1:] < _FIRST_UNSPACED and bool(_IN_NUMBER_BEFORE.search(before))


def _stem(text: str) -> str:
    return fold_in_place(text[: max(SHORTEST_STEM, len(text) - _MOST_CUT)])


def _strings(value: LiteralValue, first: Modifiers, sentence: str) -> list[ValueMatch]:
    text = modified(value, first, "") or ""
    starts = offsets_of(_stem(text), fold_in_place(sentence))
    found = (_string(text, sentence, start) for start in starts)
    return [ValueMatch(each.start, each.end, first + each.modifiers) for each in found if each]


def _string(text: str, sentence: str, start: int) -> ValueMatch | None:
    whole, cut = text, 0
    while fold_in_place(sentence[start : start + len(text)]) != fold_in_place(text):
        text, cut = text[:-1], cut + 1
    end = start + len(text)
    prefix, suffix = _affix(sentence[:start][::-1], text[0]), _affix(sentence[end:], text[-1])
    if prefix is None or suffix is None or (cut and not whole[-cut - 1 :].isalpha()):
        return None
    written = sentence[start:end]
    cases = (each for each in _CASES if modified(LiteralValue(text), each, "") == written)
    used = (modifiers.CUT_LAST,) * cut + next(cases, (modifiers.ANY_CASE,))
    for name, letters in ((modifiers.PREFIX, prefix[::-1]), (modifiers.SUFFIX, suffix)):
        used += (SlotModifier(name, letters),) if letters else ()
    if used and len(text) < SHORTEST_STEM:
        return None
    return ValueMatch(start - len(prefix), end + len(suffix), used)


def _affix(beyond: str, edge: str) -> str | None:
    """The rest of the word that `edge` is in. None if that makes it another word or number."""
    if not edge.isalnum() or max(edge, beyond[:1]) >= _FIRST_UNSPACED:
        return ""
    letters = next(_LETTERS.finditer(beyond))[0]
    after = beyond[len(letters) :]
    is_number = after[:1].isdecimal() or (
        edge.isdecimal() and (letters or re.match("[.,][0-9]", after))
    )
    return None if is_number or len(letters) > LONGEST_AFFIX else letters
