"""A cache that cannot grow without end, since a stream of inputs may."""

from typing import TypeVar

_Key = TypeVar("_Key")
_Kept = TypeVar("_Kept")


class Bounded(dict[_Key, _Kept]):
    """A dictionary that starts afresh when it is full."""

    def __init__(self, most: int) -> None:
        self.most = most

    def keep(self, key: _Key, value: _Kept) -> _Kept:
        if len(self) >= self.most:
            self.clear()
        self[key] = value
        return value
