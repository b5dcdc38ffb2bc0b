"""A corpus file's text, able to point at a place in itself."""

from dataclasses import dataclass
from pathlib import Path

from grammars.files import read_text
from grammars.limits import LARGEST_FILE
from grammars.spelling import composed
from tag.errors import KbtagError, Location


@dataclass(frozen=True, slots=True)
class Source:
    path: str
    lines: tuple[str, ...]

    @classmethod
    def read(cls, path: Path, largest: int = LARGEST_FILE) -> "Source":
        return cls(str(path), tuple(composed(read_text(path, largest)).split("\n")))

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def error(self, message: str, line: int = 1, column: int | None = None) -> KbtagError:
        return KbtagError(message, Location(self.path, line, column), self.lines[line - 1])
