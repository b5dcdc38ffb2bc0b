"""A number, a time or a missing value of Python's, as a file would have it."""

from datetime import date, datetime, time
from decimal import Decimal
from numbers import Integral, Real

_MISSING_TYPES = ("NAType", "NaTType")  # of pandas
_EXACT = 2**53


def as_scalar(value: object) -> object:
    """Its text, a truth value or None. A value of any other type stays as it is."""
    if value is None or type(value).__name__ in _MISSING_TYPES:
        return None
    if isinstance(value, bool):
        return value
    if isinstance(value, Integral):
        return format(Decimal(int(value)), "f")
    if isinstance(value, Real):
        number = float(value)
        # One gap in a data frame's column turns its years into floats.
        is_whole = number.is_integer() and abs(number) < _EXACT
        value = Decimal(int(number) if is_whole else repr(number))
    if isinstance(value, Decimal):
        return None if value.is_nan() else format(value, "f")
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return value.isoformat() if isinstance(value, date | time) else value
