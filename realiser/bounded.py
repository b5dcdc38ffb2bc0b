"""A cache that cannot grow without end, since a stream of inputs may."""

from typing import TypeVar

_Key = TypeVar("_Key")
_Kept = TypeVar("_Kept")


class Bounded(dict[_Key, _Kept]):
    """A dictionary that starts afresh when the sizes of what it keeps would pass `most`."""

    def __init__(self, most: int) -> None:
        self._most, self._held = most, 0

    def clear(self) -> None:
        super().clear()
        self._held = 0

    def keep(self, key: _Key, value: _Kept, size: int = 1) -> _Kept:
        if size <= self._most:
            if self._held + size > self._most:
                self.clear()
            self[key] = value
            self._held += size
        return value
