"""Runs one function over many items, in order, on local processes, with a progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from tag.errors import KbtagError

Item = TypeVar("Item")
Result = TypeVar("Result")

_CHUNKS_PER_JOB = 16
_work: Callable[[Any], Any]


def run(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int = 1, label: str | None = None
) -> Iterator[Result]:
    """`work` goes to each process once, since it may carry a whole model."""
    if jobs < 1:
        raise KbtagError(f"cannot run {jobs} jobs; ask for 1 or more")
    if jobs == 1 or len(items) < 2:
        yield from progress(map(work, items), len(items), label)
        return
    from kbtag.running.workers import workers

    with workers(min(jobs, len(items)), partial(_receive, work)) as executor:
        chunk = max(1, len(items) // (jobs * _CHUNKS_PER_JOB))
        yield from progress(executor.map(_call, items, chunksize=chunk), len(items), label)


def progress(items: Iterable[Item], total: int | None, label: str | None) -> Iterable[Item]:
    """Shows a bar on standard error, if there is a label and a terminal to show it on."""
    if label is None or total in (0, 1) or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=label, total=total, leave=False)


def _receive(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work


def _call(item: Any) -> Any:
    return _work(item)
