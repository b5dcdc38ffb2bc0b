"""Runs one function over many items, in order, here or on a cluster, with a progress bar."""

import pickle
import sys
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from tag.errors import KbtagError

if TYPE_CHECKING:
    from concurrent.futures import Future

Item = TypeVar("Item")
Result = TypeVar("Result")

_CHUNKS_PER_JOB, _LARGEST_STREAMED_CHUNK = 16, 16
_work: Callable[[Any], Any]
# On a cluster's worker: the latest work, with the bytes that it came from.
_unpacked: dict[bytes, Callable[[Any], Any]] = {}
# A model's caches serve one thread at a time.
_busy = threading.Lock()


def run(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int = 1,
    label: str | None = None,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """The result of `work` for each item, in order.

    `work` goes to each process once, since it may carry a whole model. Items are taken only a
    little ahead of the results.
    """
    if jobs < 1:
        raise KbtagError(f"cannot run {jobs} jobs; ask for 1 or more")
    total = len(items) if isinstance(items, Sized) else None
    if not scheduler and (jobs == 1 or total in (0, 1)):
        yield from progress(map(work, items), total, label)
        return
    from kbtag.running.cluster import Cluster
    from kbtag.running.executors import capacity, executor
    from kbtag.running.workers import workers

    jobs = min(jobs, total or jobs)
    opened = executor(jobs, scheduler) if scheduler else workers(jobs, partial(_receive, work))
    with opened as pool:
        call: Callable[..., list[Result]] = _call
        shared = []
        if isinstance(pool, Cluster):
            call, shared = _call_packed, [pool.shared(zlib.compress(pickle.dumps(work), 1))]
        largest = _LARGEST_STREAMED_CHUNK
        if total and not scheduler:
            largest = max(1, total // (jobs * _CHUNKS_PER_JOB))
        futures = (
            pool.submit(partial(call, each), *shared) for each in _chunks(iter(items), largest)
        )
        yield from progress(_in_order(futures, capacity(pool, jobs)), total, label)


def progress(items: Iterable[Item], total: int | None, label: str | None) -> Iterable[Item]:
    """Shows a bar on standard error, if there is a label and a terminal to show it on."""
    if label is None or total in (0, 1) or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=label, total=total, leave=False)


def _chunks(items: Iterator[Item], largest: int) -> Iterator[list[Item]]:
    """The items in lists that grow to `largest`. The first are small, so results begin at once."""
    size = 1
    while chunk := list(islice(items, size)):
        yield chunk
        size = min(size + 1 + size // 2, largest)


def _in_order(futures: Iterable["Future[list[Result]]"], most: int) -> Iterator[Result]:
    pending: deque[Future[list[Result]]] = deque()
    for future in futures:
        pending.append(future)
        while pending and (len(pending) >= most or pending[0].done()):
            yield from pending.popleft().result()
    while pending:
        yield from pending.popleft().result()


def _receive(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work


def _call(chunk: list[Any]) -> list[Any]:
    return list(map(_work, chunk))


def _call_packed(chunk: list[Any], packed: bytes) -> list[Any]:
    with _busy:
        if packed not in _unpacked:
            _unpacked.clear()
            _unpacked[packed] = pickle.loads(zlib.decompress(packed))
        return list(map(_unpacked[packed], chunk))
