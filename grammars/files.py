"""Reading a user's text file, with errors that say how to mend it."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, cast

from grammars.limits import LARGEST_FILE, LARGEST_UNSTREAMED, LONGEST_LINE, MOST_UNPACKING
from grammars.pipes import Pipe
from tag.errors import BrokenOffError, KbtagError, Location

STANDARD_INPUT = Path("-")
_START = 2**16  # bytes
_NUL = "the file holds a NUL character, so it is UTF-16 or not text; save it as UTF-8"
_GZIP_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)
_READ_ERRORS = (OSError, *_GZIP_ERRORS)
_ESCAPED = re.compile("[\udc80-\udcff]")
_JSON_LINE = re.compile(rb"(\xef\xbb\xbf)?\s*\{.*\}\r?\n")
_piped: ContextVar[dict[Path, Pipe]] = ContextVar("piped")


class UnendedLine(str):
    """A file's last line, which has no line end. The file may have been cut in it."""


class _Unpacked(gzip.GzipFile):
    """A gzip's content, refused once it is far larger than any real file's could be."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._path, self._left = path, max(LARGEST_UNSTREAMED, MOST_UNPACKING * path.stat().st_size)
        self._is_measured = path.is_file()

    def read(self, size: int | None = -1) -> bytes:
        return self._counted(super().read(size))

    def read1(self, size: int = -1) -> bytes:
        return self._counted(super().read1(size))

    def _counted(self, chunk: bytes) -> bytes:
        self._left -= len(chunk) * self._is_measured
        if self._left < 0:
            message = f"this unpacks to over the limit of {MOST_UNPACKING} times its size"
            raise BrokenOffError(f"{message}; unpack it, and check it", Location(str(self._path)))
        return chunk


def unpacked_name(path: Path) -> Path:
    """A file's name once it is unpacked: `train.csv` for `train.csv.gz`."""
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def is_pipe(path: Path) -> bool:
    return path == STANDARD_INPUT or path.is_fifo()


def is_long(path: Path) -> bool:
    """Whether an input should be streamed. A pipe or a gzip does not show its size."""
    is_large = path.is_file() and path.stat().st_size > LARGEST_UNSTREAMED
    return is_large or is_pipe(path) or unpacked_name(path) != path


@contextmanager
def rereading() -> Iterator[None]:
    """Within this, a pipe keeps what it gave, so that its kind can be told before it is read."""
    token = _piped.set({})
    try:
        yield
    finally:
        _piped.reset(token)


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """The text of a UTF-8 file, without its byte order mark and with `\\n` ending each line.

    A file that ends in `.gz` is unpacked, and `-` is standard input.
    """
    try:
        text = io.TextIOWrapper(_bytes_of(path, largest), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        line = len((before + b".").splitlines())
        raise KbtagError(
            f"the file is not UTF-8 (byte 0x{error.object[error.start]:02x}); save it as UTF-8",
            Location(str(path), line),
        ) from None
    except _READ_ERRORS as error:
        raise _unreadable(error, path) from None
    if (offset := text.find("\0")) >= 0:
        raise KbtagError(_NUL, Location(str(path), text.count("\n", 0, offset) + 1))
    return text


def read_bytes(path: Path) -> io.BytesIO:
    """The content of a file that is no text."""
    try:
        return _bytes_of(path, LARGEST_FILE)
    except _READ_ERRORS as error:
        raise _unreadable(error, path) from None


def read_start(path: Path) -> str:
    """Enough of a file to tell its kind by. What is wrong with it is left for `read_text`."""
    start = b""
    with suppress(*_READ_ERRORS), open_bytes(path) as file:
        # In pieces, so that a gzip that is cut short still shows how it starts.
        while len(start) < _START and (piece := file.read1(_START)):
            start += piece
            if is_pipe(path) and _JSON_LINE.match(start):
                break  # its writer may wait for this line's output
    return start.decode("utf-8-sig", "replace").replace("\0", "")


def open_bytes(path: Path, *, is_last: bool = False) -> io.BufferedIOBase:
    """The file's content, unpacked. A pipe keeps nothing more for its last reader."""
    if unpacked_name(path) != path:
        return _Unpacked(path)
    if not is_pipe(path):
        return path.open("rb")
    if path == STANDARD_INPUT and sys.stdin is None:
        raise KbtagError("standard input is closed; name a file", Location(str(path)))
    piped = _piped.get({})
    if path not in piped:
        piped[path] = Pipe(sys.stdin.buffer if path == STANDARD_INPUT else path.open("rb"))
    return piped[path].reader(keeps=not is_last)


def input_lines(path: Path) -> Iterator[str | KbtagError]:
    """The lines of a file of any size, or of a pipe. One that is not text gives its error."""
    try:
        content = cast(IO[bytes], open_bytes(path, is_last=True))
        with io.TextIOWrapper(content, "utf-8-sig", "surrogateescape") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
                if len(line) == LONGEST_LINE:
                    message = f"a line may have {LONGEST_LINE:,} characters; give one item a line"
                    raise KbtagError(message, Location(str(path), number))
                if "\0" in line:
                    raise KbtagError(_NUL, Location(str(path), number))
                if not line.isascii() and _ESCAPED.search(line):
                    message = "the file is not UTF-8; save it as UTF-8"
                    yield KbtagError(message, Location(str(path), number))
                else:
                    yield line[:-1] if line[-1] == "\n" else UnendedLine(line)
    except _READ_ERRORS as error:
        raise _unreadable(error, path) from None


def split_lines(text: str) -> list[str]:
    """The lines of a whole text, as `input_lines` gives them."""
    *lines, last = text.split("\n")
    return [*lines, UnendedLine(last)] if last else lines


def sound_lines(path: Path) -> Iterator[str]:
    """The lines of `input_lines`, but a bad one is raised: its loss could falsify any input."""
    for line in input_lines(path):
        if isinstance(line, KbtagError):
            raise line
        yield line


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """A UTF-8 file of any size, which may be gzipped."""
    try:
        with _opened(path) as file:
            yield file
    except UnicodeDecodeError:
        with _opened(path, errors="replace") as file:
            line = next((at for at, text in enumerate(file, 1) if "\ufffd" in text), None)
        raise KbtagError(
            "the file is not UTF-8; save it as UTF-8", Location(str(path), line)
        ) from None
    except _READ_ERRORS as error:
        if not isinstance(error, _GZIP_ERRORS) and error.filename != str(path):
            raise  # it comes from the caller's own work
        raise _unreadable(error, path) from None


def stream_lines(path: Path, longest: int) -> Iterator[tuple[int, str]]:
    """Each line of a file of any size, with its number. Any that is not text stops the reading."""
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(longest), ""), 1):
            if "\0" in line:
                raise KbtagError(_NUL, Location(str(path), number))
            if len(line) == longest:
                message = f"a line may have {longest:,} characters; give one item a line"
                raise KbtagError(message, Location(str(path), number))
            yield number, line.rstrip("\n")


def _bytes_of(path: Path, largest: int) -> io.BytesIO:
    """The file's content. Bytes are counted as they come, since a pipe or a gzip has no size."""
    content = io.BytesIO()
    with open_bytes(path) as file:
        while content.tell() <= largest and (chunk := file.read(2**20)):
            content.write(chunk)
    if content.tell() > largest:
        message = f"the file is over the limit of {largest / 1e6:g} MB; split it"
        raise KbtagError(message, Location(str(path)))
    content.seek(0)
    return content


def _opened(path: Path, errors: str = "strict") -> IO[str]:
    if path.suffix.lower() == ".gz":
        return io.TextIOWrapper(_Unpacked(path), "utf-8-sig", errors)
    return path.open(encoding="utf-8-sig", errors=errors)


def _unreadable(error: OSError | EOFError | zlib.error, path: Path) -> KbtagError:
    place = Location(str(path))
    if isinstance(error, _GZIP_ERRORS):
        kind = KbtagError if "Not a gzipped" in str(error) else BrokenOffError
        return kind(f"cannot read this as gzip ({error}); get the whole file again", place)
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return KbtagError("no such file; check the path", place)
    if isinstance(error, IsADirectoryError):
        return KbtagError("this is a folder; name a file", place)
    cause = error.strerror or error
    return KbtagError(f"cannot read the file ({cause}); check the path and its permissions", place)
