"""Reads the JSON files that kbtag wrote. A manifest is one that holds a format version."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from grammars.files import read_text
from kbtag.storage.shapes import check_shape
from tag.errors import KbtagError, Location

Loaded = TypeVar("Loaded")
# Brings the settings of an older format version up to date.
Migration = Callable[[dict[str, Any], int], None]

VERSION_KEY = "format_version"


def read_manifest(
    path: Path, newest: int, convert: Callable[[Any], Loaded], migrate: Migration | None = None
) -> Loaded:
    def checked(data: Any) -> Loaded:
        if (version := data.pop(VERSION_KEY)) > newest:
            raise KbtagError(
                f"this model has format version {version}, and this kbtag reads up to version "
                f"{newest}; upgrade kbtag"
            )
        if migrate:
            migrate(data, version)
        return convert(data)

    return read_json(path, checked)


def read_json(path: Path, convert: Callable[[Any], Loaded], shape: object = None) -> Loaded:
    text = read_text(path)
    try:
        data = json.loads(text)
        if shape:
            check_shape(data, shape)
        return convert(data)
    except json.JSONDecodeError as error:
        place = Location(str(path), error.lineno, error.colno)
        line = text.split("\n")[error.lineno - 1]
        raise KbtagError(f"this is not valid JSON: {error.msg}", place, line) from None
    except KbtagError as error:
        raise KbtagError(error.message, Location(str(path))) from None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        message = f"this file is damaged ({error!r}); restore it, or make the model again"
        raise KbtagError(message, Location(str(path))) from None
