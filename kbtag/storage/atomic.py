"""Writes a file or a folder whole or not at all."""

import filecmp
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from corpora.files.lock import unwritable
from kbtag.storage.spared import check_spared
from tag.errors import KbtagError, Location

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def check_replaceable(target: Path, markers: tuple[str, ...], what: str) -> None:
    """Refuses to write over anything but an empty folder, or one that holds all `markers`."""
    recover(target)
    if target.exists() and not all((target / marker).is_file() for marker in markers):
        if target.is_dir() and not any(target.iterdir()):
            return
        message = f"this exists and is not {what}; give a new path, or remove it first"
        raise KbtagError(message, Location(str(target)))


def write_folder(target: Path, fill: Callable[[Path], None], own: tuple[str, ...] = ()) -> None:
    """Replaces the files that `fill` writes and those named in `own`; other files stay."""
    with _staging(target) as (final, staging):
        new = staging / "new"
        if final.exists():
            shutil.copytree(
                final, new, symlinks=True, ignore=lambda at, _: own if Path(at) == final else ()
            )
        else:
            new.mkdir()
        fill(new)
        for old in target.iterdir() if final.is_dir() else ():
            if old.is_file() and not _is_copy(new / old.name, old):
                check_spared(old)
        for file in new.iterdir():
            if file.is_file():
                _sync(file)
        if not final.exists():
            new.rename(final)
        elif not _exchange(new, final):
            _replace_in_steps(final, new)


def recover(target: Path) -> None:
    """Puts back a folder that a killed run had moved aside."""
    with suppress(OSError):
        if not target.exists():
            _aside(target.resolve()).rename(target.resolve())


def write_file(target: Path, text: str | Iterable[str]) -> None:
    if target.is_char_device() or target.is_fifo():
        # A rename would put a plain file in the place of /dev/null, or of a pipe.
        _write(target, text)
        return
    check_spared(target)
    with _staging(target) as (final, staging):
        put(staging / "new", text)
        _sync(staging / "new")
        (staging / "new").replace(final)


def put(path: Path, text: str | Iterable[str]) -> None:
    """Writes a file of a new folder. A link that was copied there is replaced, not followed."""
    path.unlink(missing_ok=True)
    _write(path, text)


def _is_copy(new: Path, old: Path) -> bool:
    return new.is_symlink() or (new.is_file() and filecmp.cmp(new, old))


def _write(path: Path, text: str | Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines([text] if isinstance(text, str) else text)


def _sync(file: Path) -> None:
    """Forces a file to disk. Some file systems tell of a full disk only then."""
    with file.open("rb") as opened:
        os.fsync(opened.fileno())


def _exchange(one: Path, other: Path) -> bool:
    """Swaps two folders in one step, if the system and the file system can."""
    import ctypes  # only a run that replaces a folder waits for it

    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    arguments = (_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE)
    return swap is not None and swap(*arguments) == 0


def _replace_in_steps(final: Path, new: Path) -> None:
    """Swaps two folders by renames. Meanwhile the old one lies where `recover` finds it."""
    aside = _aside(final)
    shutil.rmtree(aside, ignore_errors=True)
    try:
        final.rename(aside)
        new.rename(final)
    finally:
        recover(final)
    aside.rename(new)


def _aside(final: Path) -> Path:
    return final.parent / f".{final.name}.kbtag-old"


@contextmanager
def _staging(target: Path) -> Iterator[tuple[Path, Path]]:
    """A scratch folder beside the target, from where a rename is atomic."""
    final = target.resolve()
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{final.name}.", dir=final.parent) as staging:
            yield final, Path(staging)
    except OSError as error:
        raise unwritable(target, error) from error
