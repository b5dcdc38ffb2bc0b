"""Gives a file or a folder one writer at a time."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from os.path import realpath
from pathlib import Path

from tag.errors import KbtagError, Location

# The system's lock belongs to a whole process, so it does not keep threads apart.
_held: dict[Path, object] = {}


@contextmanager
def sole_writer(target: Path) -> Iterator[None]:
    """Refuses if another run is writing the target, by whatever path.

    The system frees the lock when its process ends, and a forked worker does not inherit it.
    """
    final, own = Path(realpath(target)), object()
    if final.is_symlink():
        raise KbtagError("this link leads in a circle; give another path", Location(str(target)))
    lock = final.parent / f".{final.name}.kbtag-lock"
    if _held.setdefault(lock, own) is not own:
        raise _taken(target)
    with ExitStack() as stack:
        stack.callback(_held.pop, lock)
        try:
            for folder in [each for each in reversed(lock.parents) if not each.exists()]:
                folder.mkdir(exist_ok=True)
                stack.callback(_remove_if_empty, folder)
            if hasattr(os, "lockf"):  # Windows has none
                stack.callback(os.close, _locked(lock, target))
                stack.callback(lock.unlink, missing_ok=True)
        except OSError as error:
            raise unwritable(target, error) from None
        yield


def unwritable(target: Path, error: OSError) -> KbtagError:
    return KbtagError(f"cannot write here: {error.strerror or error}", Location(str(target)))


def _locked(lock: Path, target: Path) -> int:
    """The descriptor of the lock's file, which a run that ends meanwhile may have removed."""
    while True:
        descriptor = os.open(lock, os.O_WRONLY | os.O_CREAT, 0o666)
        try:
            os.lockf(descriptor, os.F_TLOCK, 0)
        except OSError as error:
            # Any other error is of a file system without locks, where writing must still work.
            if error.errno in (errno.EACCES, errno.EAGAIN):
                os.close(descriptor)
                raise _taken(target) from None
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), lock.stat()):
                return descriptor
        os.close(descriptor)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _taken(target: Path) -> KbtagError:
    message = "another run is writing this; wait for it to end, or give another path"
    return KbtagError(message, Location(str(target)))
