"""The JSON files of a model folder, of whichever kind, and its format version."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from grammars.files import read_text
from kbtag.storage.atomic import recover
from tag.errors import KbtagError, Location

Loaded = TypeVar("Loaded")

# The file that marks each kind of model, with the commands that make and use it.
_KINDS = {
    "trees": ("TAG model", "induce", "realise"),
    "frames.json": ("frames model", "frames learn", "frames realise"),
    "templates.json": ("templates model", "templates learn", "templates realise"),
}


def check_kind(folder: Path, marker: str) -> None:
    recover(folder)
    if (folder / marker).is_file():
        return
    wanted, maker, _ = _KINDS[marker]
    message = f"this is no model folder, as it has no `{marker}`; make one with `kbtag {maker}`"
    for other, (kind, _, user) in _KINDS.items():
        if (folder / other).is_file():
            message = f"this is a {kind}, not a {wanted}; use it with `kbtag {user}`"
    raise KbtagError(message if folder.exists() else "no such folder", Location(str(folder)))


def read_manifest(path: Path, newest: int, convert: Callable[[Any], Loaded]) -> Loaded:
    def checked(data: Any) -> Loaded:
        if (version := data.pop("format_version")) > newest:
            raise KbtagError(
                f"this model has format version {version}, and this kbtag reads up to version "
                f"{newest}; upgrade kbtag"
            )
        return convert(data)

    return read_json(path, checked)


def read_json(path: Path, convert: Callable[[Any], Loaded]) -> Loaded:
    text = read_text(path)
    try:
        return convert(json.loads(text))
    except json.JSONDecodeError as error:
        place = Location(str(path), error.lineno, error.colno)
        line = text.split("\n")[error.lineno - 1]
        raise KbtagError(f"this is not valid JSON: {error.msg}", place, line) from None
    except KbtagError as error:
        raise KbtagError(error.message, Location(str(path))) from None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        message = f"this file is damaged ({error!r}); restore it, or make the model again"
        raise KbtagError(message, Location(str(path))) from None
