"""Digests of all that a result depends on, which are the same in every process."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from grammars.files import is_pipe
from tag.errors import KbtagError

_PACKAGES = ("corpora", "grammars", "kbtag", "realiser", "tag")


def of_value(value: object) -> str:
    return sha256(ascii(_spelt_out(value)).encode()).hexdigest()


def of_files(paths: Iterable[Path]) -> str:
    """By their names and content. A pipe cannot be read again, so it is like no other."""
    return of_value([(each.name, _of_file(each)) for each in paths])


def of_kbtag() -> str:
    """Of its code and its English, which change more often than its version."""
    found = (e for name in _PACKAGES for e in (Path(__file__).parents[2] / name).rglob("*.*"))
    return of_files(sorted(each for each in found if each.suffix != ".pyc" and each.is_file()))


def _of_file(path: Path) -> str:
    if is_pipe(path) or not path.is_file():
        return uuid4().hex
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _spelt_out(value: object) -> object:
    """With the fields that a `repr` hides, and with sets in order."""
    if value is None or isinstance(value, str | int | Enum):
        return value
    if isinstance(value, tuple | list):
        return list(map(_spelt_out, value))
    if isinstance(value, Mapping):
        return list(map(_spelt_out, value.items()))
    if isinstance(value, Set):
        return sorted(ascii(_spelt_out(each)) for each in value)
    if is_dataclass(value):
        return type(value).__name__, [_spelt_out(getattr(value, e.name)) for e in fields(value)]
    return str(value) if isinstance(value, KbtagError) else value
