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
    """A pool of `jobs` processes, each of which calls `prepare` once."""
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
        with _interrupts_held():
            return super().submit(_interruptibly, partial(fn, *args, **kwargs))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Delays Ctrl-C until the block ends.

    `submit` may start workers, which would wait for ever if it were interrupted half-way. They
    inherit the blocked signal, and take it once they have their own handler.
    """
    caught: list[object] = []
    is_main = threading.current_thread() is threading.main_thread()
    handler = signal.getsignal(signal.SIGINT) if is_main else None
    if callable(handler):
        signal.signal(signal.SIGINT, lambda _, frame: caught.append(frame))
    _block(True)
    try:
        yield
    finally:
        _block(False)
        if callable(handler):
            signal.signal(signal.SIGINT, handler)
            if caught:
                handler(signal.SIGINT, None)


def _block(is_blocked: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows has none
        change = signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK
        signal.pthread_sigmask(change, [signal.SIGINT])


def _start(prepare: Callable[[], None] | None) -> None:
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
    _block(False)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _interrupt(*_: object) -> None:
    """A worker's handler of Ctrl-C, which raises only inside a task.

    Between tasks it would print a traceback, or cut off a result on its way back.
    """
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
