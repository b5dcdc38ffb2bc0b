"""The two spellings of a meaning representation's slots: `river[Wend]` and `river=Wend`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grammars.english.acts import UNKNOWN_VALUE

# Round brackets in an attribute are a unit, as in `height (m)[12]`.
_NAME = r"(?:[^\[\](),;=]|\([^\[\]()=]*+\))++"
_OPENING = re.compile(r" ?((?:[^\[\](),;]|\([^\[\]()]*+\))++)\[")
_SEPARATOR = re.compile(r" ?(?:,|$)")
_SQUARE_BRACKET = re.compile(r"[\[\]]")
_ASSIGNED = re.compile(rf"[ ;,]*+({_NAME})(?:(=) ?|(?=[;,]|$))")
# A quotation mark closes a value only at its end, so that it may have an apostrophe.
_QUOTED = re.compile(r"""(['"])(.*?)\1 ?(?=;|$|, ?\w[\w -]{0,40}(?:[=;,]|$))""")
_UNQUOTED = re.compile(r".*?(?=;|$|, ?\w[\w-]{0,40} ?=)")
_NEXT_ACT = re.compile(r"\) ?[&|,;@+]? ?\??\w+\(")


class GivenSlot(NamedTuple):
    """An attribute and its value, which is empty if none is given."""

    attribute: str
    value: str


class SlotError(Exception):
    """What is wrong with the slots, as the rest of a sentence about them."""


def is_assigned(text: str) -> bool:
    """Whether the slots are written as `river=Wend;owner`, and not as `river[Wend], owner[]`."""
    start, bracket, _ = text.partition("[")
    return not bracket or "=" in start


def bracketed(text: str) -> Iterator[GivenSlot]:
    at = 0
    while at < len(text):
        opening = _OPENING.match(text, at)
        if not opening or not (attribute := opening[1].strip()):
            raise SlotError(f"has no attribute[value] at {_shown(text, at)}")
        end = _closing_bracket(text, opening.end())
        if end is None:
            raise SlotError(f"never closes the [ after {attribute[:40]!r}")
        separator = _SEPARATOR.match(text, end + 1)
        if not separator:
            raise SlotError(f"has no comma before {_shown(text, end + 1)}")
        yield GivenSlot(attribute, text[opening.end() : end].strip())
        at = separator.end()


def assigned(text: str) -> Iterator[GivenSlot]:
    at, text = 0, text.rstrip(" ;,")
    while at < len(text):
        start = _ASSIGNED.match(text, at)
        if not start or not (attribute := start[1].strip()):
            raise SlotError(f"has no attribute=value at {_shown(text, at)}")
        if attribute[-1] in "!<>":
            raise SlotError(f"compares {attribute[:-1].strip()[:40]!r}, where only = is read")
        value, at = _value(text, start.end()) if start[2] else ("", start.end())
        yield GivenSlot(attribute, "" if value.lower() == UNKNOWN_VALUE else value)


def _value(text: str, at: int) -> tuple[str, int]:
    """The value that starts here, and its end."""
    is_quoted = text[at : at + 1] in ("'", '"')
    found = (_QUOTED if is_quoted else _UNQUOTED).match(text, at)
    if _NEXT_ACT.search(found[0] if found else text[at:]):
        raise SlotError("has several acts, and each needs an input of its own")
    if not found:
        raise SlotError(f"never closes the quotation at {_shown(text, at)}")
    value = found[2] if is_quoted else found[0].strip()
    is_stray = value.count("'") == 1 and re.search(r"[a-rt-z]'$", value) and not is_quoted
    return (value[:-1] if is_stray else value).strip(), found.end()


def _shown(text: str, at: int) -> str:
    return repr(text[at : at + 40].strip())


def _closing_bracket(text: str, start: int) -> int | None:
    depth = 1
    for bracket in _SQUARE_BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "[" else -1
        if not depth:
            return bracket.start()
    return None
