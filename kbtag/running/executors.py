"""Where shards are worked on: in this process, in local ones, or on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from kbtag.running.workers import workers
from tag.errors import KbtagError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_CONNECTION_SECONDS = 10


class InProcess(Executor):
    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def executor(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    if jobs < 1:
        raise KbtagError(f"cannot run {jobs} jobs; ask for 1 or more")
    if scheduler:
        with _dask(scheduler) as remote:
            yield remote
    elif jobs == 1:
        yield InProcess()
    else:
        with workers(jobs) as local:
            yield local


@contextmanager
def _dask(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise KbtagError(
            "a scheduler needs Dask; in kbtag's folder, run: pip install '.[dask]'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECTION_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise KbtagError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
