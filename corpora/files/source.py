"""A corpus file's text, able to point at a place in itself."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, repeat
from pathlib import Path

from corpora.files.spool import Lines
from grammars.files import UnendedLine, read_text, sound_lines
from grammars.limits import LARGEST_FILE
from grammars.spelling import composed
from tag.errors import KbtagError, Location


@dataclass(frozen=True, slots=True)
class Source:
    """A file's lines, from which an error can show the line at fault."""

    path: str
    lines: Sequence[str]

    @classmethod
    def read(cls, path: Path, largest: int = LARGEST_FILE) -> "Source":
        return cls(str(path), tuple(composed(read_text(path, largest)).split("\n")))

    @classmethod
    def spooled(cls, path: Path) -> "Source":
        """The lines of a file of any size, kept on disk."""
        return cls(str(path), Lines(_as_split(sound_lines(path))))

    @property
    def is_spooled(self) -> bool:
        return isinstance(self.lines, Lines)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def lines_but(self, skipped: re.Pattern[str]) -> Iterator[tuple[int, str]]:
        """The lines that do not match, by their positions. A spreadsheet may save a million."""
        at = 0
        for line, run in groupby(self.lines):
            count = len(list(run))
            if not skipped.match(line):
                yield from zip(range(at, at + count), repeat(line))
            at += count

    def error(self, message: str, line: int = 1, column: int | None = None) -> KbtagError:
        shown = self.lines[line - 1] if line <= len(self.lines) else None
        return KbtagError(message, Location(self.path, line, column), shown)


def _as_split(lines: Iterable[str]) -> Iterator[str]:
    """The lines as splitting their text would give them: an empty one follows the last line end."""
    line = ""
    for line in lines:
        yield line and composed(line)
    if not isinstance(line, UnendedLine):
        yield ""
