"""Recursion on the heap, for derivations that are deeper than Python's stack."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
# A generator that yields the calls that it would make, and is sent their results.
Call: TypeAlias = Generator[Any, Any, Result]


def run(call: Call[Result]) -> Result:
    callers: list[Call[Any]] = []
    result: Any = None
    while True:
        try:
            callee = call.send(result)
        except StopIteration as stop:
            result = stop.value
            if not callers:
                finished: Result = result
                return finished
            call = callers.pop()
        else:
            callers.append(call)
            call, result = callee, None
