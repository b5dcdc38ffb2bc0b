"""Writes a file or a folder whole or not at all."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tag.errors import KbtagError, Location


def check_replaceable(target: Path, markers: tuple[str, ...], what: str) -> None:
    """Only an empty folder, or one that holds all `markers`, may be written over."""
    if target.exists() and not all((target / marker).is_file() for marker in markers):
        if target.is_dir() and not any(target.iterdir()):
            return
        message = f"this exists and is not {what}; give a new path, or remove it first"
        raise KbtagError(message, Location(str(target)))


def write_folder(target: Path, fill: Callable[[Path], None], own: tuple[str, ...] = ()) -> None:
    """Replaces the files that `fill` writes and those named in `own`; other files stay."""
    with _staging(target) as (final, staging):
        new, old = staging / "new", staging / "old"
        if final.exists():
            shutil.copytree(
                final, new, symlinks=True, ignore=lambda at, _: own if Path(at) == final else ()
            )
        else:
            new.mkdir()
        fill(new)
        if final.exists():
            final.rename(old)
        try:
            new.rename(final)
        finally:
            if old.exists() and not final.exists():
                old.rename(final)


def write_file(target: Path, text: str) -> None:
    if target.is_char_device() or target.is_fifo():
        # A rename would put a plain file in the place of /dev/null, or of a pipe.
        put(target, text)
        return
    with _staging(target) as (final, staging):
        put(staging / "new", text)
        (staging / "new").replace(final)


def put(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


@contextmanager
def _staging(target: Path) -> Iterator[tuple[Path, Path]]:
    """A scratch folder beside the target, from where a rename is atomic."""
    final = target.resolve()
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{final.name}.", dir=final.parent) as staging:
            yield final, Path(staging)
    except OSError as error:
        message = f"cannot write here: {error.strerror or error}"
        raise KbtagError(message, Location(str(target))) from error
