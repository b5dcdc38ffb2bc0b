"""The sorts of term that a triple's end may be."""

from enum import Enum


class Sort(Enum):
    """What a typed value is."""

    NAME = "name"
    TEXT = "text"  # said exactly as it was typed: a code, an address, a version
    NUMBER = "number"
    QUANTITY = "quantity"  # a number with a unit, or a duration
    YEAR = "year"
    DATE = "date"
    TRUTH = "truth"

    __hash__ = object.__hash__  # an Enum's own is slow

    @property
    def is_time(self) -> bool:
        return self in (Sort.YEAR, Sort.DATE)

    @property
    def is_amount(self) -> bool:
        return self in (Sort.NUMBER, Sort.QUANTITY)

    @property
    def value_class(self) -> str:
        """What a model's statistics call it: "date", "number" or "name"."""
        if self is Sort.DATE:
            return "date"
        return "number" if self.is_amount or self is Sort.YEAR else "name"
