"""Reading a user's text file, with errors that say how to mend it."""

from pathlib import Path

from tag.errors import KbtagError, Location


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, without its byte order mark and with `\\n` ending each line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        line = len((before + b".").splitlines())
        raise KbtagError(
            f"the file is not UTF-8 (byte 0x{error.object[error.start]:02x}); save it as UTF-8",
            Location(str(path), line),
        ) from None
    except OSError as error:
        raise KbtagError(_unreadable(error), Location(str(path))) from None
    if (offset := text.find("\0")) >= 0:
        raise KbtagError(
            "the file holds a NUL character, so it is UTF-16 or not text; save it as UTF-8",
            Location(str(path), text.count("\n", 0, offset) + 1),
        )
    return text


def _unreadable(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "no such file; check the path"
    if isinstance(error, IsADirectoryError):
        return "this is a folder; name a file"
    return f"cannot read the file ({error.strerror or error}); check the path and its permissions"
