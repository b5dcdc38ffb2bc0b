"""The kernel knows things by their numbers."""

from collections.abc import Hashable, Iterable
from itertools import count
from typing import TypeVar

_Thing = TypeVar("_Thing", bound=Hashable)


class Numbering(dict[_Thing, int]):
    """Gives a thing the next number when it is first looked up. `at` has the things by number."""

    def __init__(self, first: Iterable[_Thing] = ()) -> None:
        self.at = dict(enumerate(first))
        super().__init__({thing: number for number, thing in self.at.items()})
        self._next = count(len(self.at))

    def __missing__(self, thing: _Thing) -> int:
        # Threads that meet here agree on one number, and the other is never used.
        self.at[number := next(self._next)] = thing
        return self.setdefault(thing, number)
