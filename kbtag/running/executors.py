"""Where shards are worked on: in this process, in local ones, or on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

from kbtag.running.cluster import Cluster, cluster
from kbtag.running.workers import workers
from tag.errors import KbtagError

Result = TypeVar("Result")

_FEWEST_IN_FLIGHT = 16


class InProcess(Executor):
    """An executor that runs each task at once, in this process."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def executor(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    if jobs < 1:
        raise KbtagError(f"cannot run {jobs} jobs; ask for 1 or more")
    if scheduler:
        with cluster(scheduler) as remote:
            yield remote
    elif jobs == 1:
        yield InProcess()
    else:
        with workers(jobs) as local:
            yield local


def capacity(pool: Executor, jobs: int) -> int:
    """How many tasks to have under way: enough to keep all busy, and few enough for flat memory."""
    return max(_FEWEST_IN_FLIGHT, 2 * (pool.threads if isinstance(pool, Cluster) else jobs))
