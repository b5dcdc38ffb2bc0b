"""Charts and grammars are many small objects, which the collector would scan over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")

_THRESHOLDS = (3_000_000, 50, 100)


@contextmanager
def collected_rarely() -> Iterator[None]:
    """Makes the garbage collector run rarely, within a block or a function."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def each_collected_rarely(items: Iterator[Item]) -> Iterator[Item]:
    """The items, each made under `collected_rarely`. The caller's work between them is not."""
    while True:
        with collected_rarely():
            taken = list(islice(items, 1))
        if not taken:
            return
        yield taken[0]
