"""The trees that ship with kbtag."""

from functools import cache
from pathlib import Path

from grammars.files import read_text
from grammars.reader import parse_schemas
from tag.grammar import Schema


@cache
def builtin_schemas() -> tuple[Schema, ...]:
    path = Path(__file__).with_name("trees")
    return tuple(parse_schemas(read_text(path), str(path)))
