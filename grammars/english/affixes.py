"""What touches a phrase's slot, as in "£{object}", "the {object}th" and "{object}-based"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grammars.english import units
from grammars.english.clauses import OBJECT, OBJECTS, Clause, Words
from grammars.english.coordination import coordinated_words
from grammars.english.dates import ORDINAL_ENDING, ordinal
from grammars.english.markers import POSSESSIVE
from grammars.english.syntax import CLOSING_QUOTES, CURRENCY_SIGNS, OPENING_QUOTES
from grammars.english.values import Value
from grammars.english.words import ARTICLES, TOUCH

_ORDINAL = re.compile(rf"{ORDINAL_ENDING}\b")
_LAST_DIGITS = re.compile(r"[0-9]{1,2}$")
# The "mile" of "-mile-long", and the rest.
_FIRST_PART = re.compile(r"-?([^-,.;:\"]+)(.*)")
_SIGNS = "".join(sorted(CURRENCY_SIGNS))
_CURRENCY = re.compile(rf"[A-Z]{{0,3}}[{_SIGNS}]$")


def is_affixed(tokens: Sequence[str], at: int) -> bool:
    """Whether the slot is part of a longer word. A quotation that merely ends with it is none."""
    has_suffix = TOUCH in tokens[at + 1 : at + 2] and tokens[at + 2][0] not in CLOSING_QUOTES
    return has_suffix or (at > 0 and tokens[at - 1] == TOUCH)


def has_affixed_object(clause: Clause) -> bool:
    """Whether something touches its object, if only "'s", which a list as a whole cannot take."""
    if OBJECT not in (words := clause.words):
        return False
    at = words.index(OBJECT)
    return is_affixed(words, at) or POSSESSIVE in words[at + 1 : at + 2]


def with_affixes_suited(clause: Clause, values: Sequence[Value], unit: str = "") -> Clause:
    """The clause with "2nd" for "2th", and with no sign or unit for a value that has its own.

    `values` are those of its objects, in order. `unit` is the relation's, which will follow them.
    """
    if TOUCH not in clause.words:
        return clause
    words = list(clause.words)
    for slot, value in zip(OBJECTS, values, strict=False):
        if slot not in words:
            continue
        at = words.index(slot)
        if TOUCH in words[at + 1 : at + 2] and words[at + 2] not in OBJECTS:
            suffix = _suited_suffix(words[at + 2], value, unit)
            words[at + 1 : at + 3] = [TOUCH, suffix] * bool(suffix)
        if at and words[at - 1] == TOUCH and TOUCH not in words[max(at - 3, 0) : at - 2]:
            prefix = _suited_prefix(words[at - 2], value)
            words[at - 2 : at] = [prefix, TOUCH] * bool(prefix)
    return replace(clause, words=tuple(words))


def _suited_suffix(suffix: str, value: Value, unit: str) -> str:
    if found := _ORDINAL.match(suffix):
        last = _LAST_DIGITS.search(value.text)
        ending = ordinal(int(last[0]))[-2:] if last and not value.date else ""
        return ending + suffix[found.end() :]
    found = _FIRST_PART.match(suffix)
    if found and (value.unit or unit) and (units.unit_of(found[1]) or found[1] in CURRENCY_SIGNS):
        return found[2]
    is_repeat = (suffix[0] == "-" or not suffix.isalpha()) and value.text.endswith(suffix)
    return "" if is_repeat and suffix not in CLOSING_QUOTES and suffix != ")" else suffix


def _suited_prefix(prefix: str, value: Value) -> str:
    if value.quantity and (value.quantity.currency or _is_measured(value.quantity.unit)):
        prefix = _CURRENCY.sub("", prefix)
    is_sign = not (prefix.isalnum() or prefix in OPENING_QUOTES or prefix == "(")
    return "" if is_sign and value.text.startswith(prefix) else prefix


def _is_measured(unit: str) -> bool:
    """ "5 million" may still be pounds."""
    return not units.MULTIPLIERS.issuperset(unit.split())


def extent(words: Sequence[str], slot: int) -> tuple[int, int]:
    """The places of the first and the last token of a slot with all that touches it."""
    start = end = slot
    while start > 1 and words[start - 1] == TOUCH:
        start -= 2
    while TOUCH in words[end + 1 : end + 2]:
        end += 2
    return start, end + ((")" if words[start] == "(" else POSSESSIVE) in words[end + 1 : end + 2])


def with_plain_ordinals(phrase: str) -> str:
    """The phrase with "{object}th" where one value has made that "{object}rd"."""
    return re.sub(rf"(?<={re.escape(OBJECT)}){_ORDINAL.pattern}", "th", phrase)


def for_several(clause: Clause, count: int) -> Clause:
    """The clause with its affixed object so many times: "costs £A and £B"."""
    words = clause.words
    start, end = extent(words, words.index(OBJECT))
    start -= words[start - 1] in ARTICLES  # "has a £5 and a £7 fee"
    whole: Words = words[start : end + 1]
    copies = [tuple(slot if e == OBJECT else e for e in whole) for slot in OBJECTS[:count]]
    listed = coordinated_words(copies)
    clause = clause.with_noun_in(True) if clause.noun and start == 1 else clause
    return replace(clause, words=(*clause.words[:start], *listed, *words[end + 1 :]))
