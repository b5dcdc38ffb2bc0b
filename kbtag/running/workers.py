"""Local worker processes that stop quietly at Ctrl-C, and do not outlive their parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from tag.errors import KbtagError

Result = TypeVar("Result")

_is_busy = _is_interrupted = False


@contextmanager
def workers(jobs: int, prepare: Callable[[], None] | None = None) -> Iterator[Executor]:
    """Each worker calls `prepare` once."""
    pool = _Pool(jobs, initializer=_start, initargs=(prepare,))
    try:
        yield pool
    except BrokenExecutor as error:
        message = "a worker process was killed; run the same command again, or with fewer --jobs"
        raise KbtagError(message) from error
    finally:
        pool.shutdown(cancel_futures=True)


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return super().submit(_interruptibly, partial(fn, *args, **kwargs))


def _start(prepare: Callable[[], None] | None) -> None:
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _interrupt(*_: object) -> None:
    """Raised between tasks, it would print a traceback, or cut off a result on its way back."""
    global _is_interrupted
    _is_interrupted = True
    if _is_busy:
        raise KeyboardInterrupt


def _interruptibly(task: Callable[[], Result]) -> Result:
    global _is_busy
    try:
        _is_busy = True
        if _is_interrupted:
            raise KeyboardInterrupt
        return task()
    finally:
        _is_busy = False
