"""A latitude and a longitude as English writes them together: "54.6° N, 9.5° W"."""

from functools import lru_cache

from grammars.english import phrasebook
from grammars.english.sorts import Sort
from grammars.english.values import Value

# The greatest number of degrees, and the letters for a positive and a negative number.
_AXES = {"latitude": (90, "NS"), "longitude": (180, "EW")}


@lru_cache(maxsize=4096)
def axis_of(relation: str) -> str:
    return next((each for each in _AXES if phrasebook.is_among(relation, each)), "")


def in_degrees(axis: str, value: Value) -> Value | None:
    """None unless the value is a bare number that the axis has."""
    if value.sort is not Sort.NUMBER or not value.quantity or value.text != value.quantity.digits:
        return None
    is_possible = abs(value.quantity.value) <= _AXES[axis][0]
    return Value(Sort.TEXT, degrees(axis, value.text), is_literal=True) if is_possible else None


def degrees(axis: str, number: str) -> str:
    digits = number.lstrip("+-\u2212")
    return f"{digits}° {_AXES[axis][1][number.removeprefix('+') != digits]}"
