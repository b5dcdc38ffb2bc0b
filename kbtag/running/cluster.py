"""A Dask cluster as an executor, with its failures told plainly."""

import logging
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import Any, TypeVar

from kbtag.version import __version__
from tag.errors import KbtagError

Result = TypeVar("Result")

_CONNECTION_SECONDS, _WORKER_SECONDS = 10, 30
_VERSION = "kbtag.version:__version__"
_log = logging.getLogger("kbtag")


class Cluster(Executor):
    """An executor that runs its tasks on the workers of a Dask cluster."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor: Executor = client.get_executor(pure=False)

    @property
    def threads(self) -> int:
        return int(sum(self._client.nthreads().values()))

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._executor.submit(partial(_plainly, fn), *args, **kwargs)

    def shared(self, content: bytes) -> object:
        """A future to pass in place of `content`, which then goes to each worker only once.

        The scheduler keeps it, so it survives the loss of any worker.
        """
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(bytes, content, pure=False)


@contextmanager
def cluster(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError:
        raise KbtagError(
            "a scheduler needs Dask; in kbtag's folder, run: pip install '.[dask]'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECTION_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise KbtagError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        with client:
            _await_worker(client, address)
            _check_installed(client)
            yield Cluster(client)
    except KilledWorker:
        message = f"one task killed several workers of {address}; give them more memory"
        raise KbtagError(message) from None
    except (CommClosedError, CancelledError):
        message = f"the Dask scheduler at {address} is gone; start it, and run the command again"
        raise KbtagError(message) from None


def _await_worker(client: Any, address: str) -> None:
    deadline = time.monotonic() + _WORKER_SECONDS
    cure = f"start one with: dask worker {address}"
    if not client.nthreads():
        _log.warning("the cluster has no workers; waiting %d s, so %s", _WORKER_SECONDS, cure)
    while not client.nthreads():
        if time.monotonic() > deadline:
            raise KbtagError(f"the cluster still has no workers; {cure}")
        time.sleep(0.2)


def _check_installed(client: Any) -> None:
    try:
        found = client.run(resolve_name, _VERSION, on_error="return")
        found["the scheduler"] = client.run_on_scheduler(resolve_name, _VERSION)
    except ImportError:
        found = {"the scheduler": None}
    for where, version in found.items():
        if version != __version__ and not isinstance(version, OSError):
            raise KbtagError(
                f"{where} lacks kbtag {__version__}; install it for the scheduler and every worker"
            )


def _plainly(work: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Result:
    try:
        return work(*args, **kwargs)
    except KbtagError:
        raise
    except Exception as error:
        message = f"a worker failed with {type(error).__name__}: {error}; check what it has"
        raise KbtagError(f"{message} installed, and the files that it can read") from None
