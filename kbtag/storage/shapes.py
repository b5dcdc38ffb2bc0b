"""Checks that JSON, which people may edit, has the shape that its reader counts on.

A shape is a `Scalar`, a list with the shape of every item, a tuple with the shape of each, or a
dict by key, in which `str` stands for any key.
"""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, NamedTuple

from tag.errors import KbtagError

_LARGEST = 1e12
_NUMBERS = (int, float)


class Scalar(NamedTuple):
    """The shape of a single JSON value: what a message calls it, and a test for it."""

    called: str
    fits: Callable[[Any], bool]


TEXT = Scalar("a string", lambda value: isinstance(value, str))
TRUTH = Scalar("true or false", lambda value: isinstance(value, bool))
COUNT = Scalar(
    "a count, from 0 up", lambda value: type(value) in _NUMBERS and 0 <= value < _LARGEST
)
WHOLE = Scalar("a whole number, from 0 up", lambda value: type(value) is int and COUNT.fits(value))
WEIGHT = Scalar("a finite number", lambda value: type(value) in _NUMBERS and abs(value) < _LARGEST)


def check_shape(value: Any, shape: Any, keys: tuple[object, ...] = ()) -> None:
    """Refuses a value that lacks the shape. The error names the keys that lead to the fault."""
    if isinstance(shape, Scalar):
        if not shape.fits(value):
            raise _wrong(keys, f"should be {shape.called}, and is {value!r:.40}")
    elif isinstance(shape, dict):
        if not isinstance(value, dict):
            raise _wrong(keys, "should be an object, in { }")
        for key, each in value.items():
            if (inner := shape.get(key) or shape.get(str)) is None:
                raise _wrong((*keys, key), f"is unknown{nearest(key, shape)}")
            if not (isinstance(inner, Scalar) and inner.fits(each)):
                check_shape(each, inner, (*keys, key))
    else:
        if not isinstance(value, list) or (isinstance(shape, tuple) and len(value) != len(shape)):
            size = f" of {len(shape)}" if isinstance(shape, tuple) else ""
            raise _wrong(keys, f"should be a list{size}, in [ ]")
        for at, each in enumerate(value):
            inner = shape[at % len(shape)]
            if not (isinstance(inner, Scalar) and inner.fits(each)):
                check_shape(each, inner, (*keys, at))


def nearest(name: str, known: Any) -> str:
    """A suggestion of the known name nearest to a misspelt one, to end a message with."""
    found = get_close_matches(name.lower(), sorted(map(str, known)), n=1, cutoff=0)
    return f" (did you mean {found[0]!r}?)" if found else ""


def _wrong(keys: tuple[object, ...], problem: str) -> KbtagError:
    place = " > ".join(map(repr, keys)) or "the whole"
    return KbtagError(f"{place} {problem}; mend it, or make the model again")
