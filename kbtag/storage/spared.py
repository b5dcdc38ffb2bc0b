"""The files that a run reads, and so must not write over."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from grammars.files import STANDARD_INPUT
from tag.errors import KbtagError, Location


@dataclass(frozen=True)
class Spared:
    """A run's inputs: `files`, and corpora that it reads for `facts`, or for `texts` too."""

    files: Iterable[Path] = ()
    facts: Iterable[Path] = ()
    texts: Iterable[Path] = ()

    def check(self, target: Path) -> None:
        """Refuses a target that is one of the inputs, by any name or link."""
        if target.is_file() and self._has(target):
            message = "this is an input of the run, and would be lost; write to another path"
            raise KbtagError(message, Location(str(target)))

    @contextmanager
    def throughout(self) -> Iterator[None]:
        """Within this, `check_spared` knows these inputs."""
        token = _running.set((*_running.get(), self))
        try:
            yield
        finally:
            _running.reset(token)

    def _has(self, target: Path) -> bool:
        from corpora.reader import is_read_with  # only a run that replaces a file waits for it

        if any(is_same_file(each, target) for each in (*self.files, *self.facts, *self.texts)):
            return True
        return any(
            is_read_with(path, lambda each: is_same_file(each, target), with_texts)
            for paths, with_texts in ((self.facts, False), (self.texts, True))
            for path in paths
        )


_running: ContextVar[tuple[Spared, ...]] = ContextVar("spared", default=())


def check_spared(target: Path) -> None:
    for each in _running.get():
        each.check(target)


def is_same_file(path: Path, target: Path) -> bool:
    with suppress(OSError):
        return os.path.samestat(
            os.fstat(0) if path == STANDARD_INPUT else path.stat(), target.stat()
        )
    return False
