"""The one base error, and the place in a file that it points at."""

from dataclasses import dataclass

_EXCERPT_WIDTH = 100


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a user's file. Lines and columns count from 1."""

    path: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.path, self.line, self.column) if part)


class KbtagError(Exception):
    """A mistake that the user can mend. With `source_line` and a column it shows a caret."""

    def __init__(
        self, message: str, location: Location | None = None, source_line: str | None = None
    ) -> None:
        super().__init__(message, location, source_line)
        self.message = message
        self.location = location
        self.source_line = source_line

    def __str__(self) -> str:
        if self.location is None:
            return self.message
        headline = f"{self.location}: {self.message}"
        if self.source_line is None or self.location.column is None:
            return headline
        offset = self.location.column - 1
        start = max(0, offset - _EXCERPT_WIDTH + 20)
        excerpt = self.source_line[start : start + _EXCERPT_WIDTH]
        printable = "".join(char if char.isprintable() else " " for char in excerpt)
        return f"{headline}\n    {printable.rstrip()}\n    {' ' * (offset - start)}^"


class BrokenOffError(KbtagError):
    """A file stops, or cannot be read on, so that an unknown number of its inputs is lost."""

    @classmethod
    def of(cls, error: KbtagError) -> "BrokenOffError":
        return cls(error.message, error.location, error.source_line)
