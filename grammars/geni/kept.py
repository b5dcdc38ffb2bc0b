"""Keeps a parsed grammar in the cache folder, since parsing is most of the time of loading.

A kept file is named by the digest of the texts, so an edit takes effect at once. It is JSON: a
table of distinct values, each made of earlier ones.
"""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from grammars.cache_folder import cache_folder
from grammars.files import read_text
from tag.features import SchemaDisjunction, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

# Raise it when a text comes to be read in another way.
_VERSION = 1
_MOST_KEPT = 40
_RECORDS: tuple[Any, ...] = Variable, SchemaDisjunction, Literal, Node, Schema, Entry, Grammar
_MAKERS: dict[str, Callable[..., object]] = {
    "tuple": lambda *parts: parts,
    "frozenset": lambda *parts: frozenset(parts),
    **{each.__name__: each for each in (NodeKind, *_RECORDS)},
}


def kept_grammar(folder: Path, *, strict: bool = False, built_in: Sequence[Schema] = ()) -> Grammar:
    """The grammar that `load_grammar` gives, from the cache if these texts were parsed before."""
    trees, lexicon = read_text(folder / "trees"), read_text(folder / "lexicon")
    fields = [each.__slots__ for each in _RECORDS]
    families = [(each.family, len(each.parameters)) for each in built_in]
    key = "\0".join((repr((_VERSION, fields, strict, families)), trees, lexicon))
    path = cache_folder() / "grammars" / sha256(key.encode()).hexdigest()
    with suppress(OSError):
        digest, _, table = path.read_bytes().partition(b"\n")
        if digest.decode(errors="replace") == sha256(table).hexdigest():
            return _from_table(json.loads(table))
    from grammars.geni.reader import parse_grammar  # a kept grammar need not wait for Lark

    grammar, has_warned = parse_grammar(trees, lexicon, folder, strict, built_in)
    if not has_warned:
        with suppress(OSError):
            _keep(grammar, path)
    return grammar


def _keep(grammar: Grammar, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    table = json.dumps(_as_table(grammar), separators=(",", ":")).encode()
    path.write_bytes(sha256(table).hexdigest().encode() + b"\n" + table)
    for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()


def _as_table(grammar: Grammar) -> list[object]:
    numbers: dict[tuple[type, object], int] = {}

    def number(value: Any) -> int:
        parts: Sequence[object]
        if isinstance(value, str | int | None):
            return numbers.setdefault((type(value), value), len(numbers))
        if isinstance(value, tuple | frozenset):
            parts = value if isinstance(value, tuple) else sorted(value)
        elif isinstance(value, NodeKind):
            parts = [value.value]
        else:
            parts = [getattr(value, name) for name in value.__slots__]
        row = (type(value).__name__, *map(number, parts))
        return numbers.setdefault((tuple, row), len(numbers))

    number(grammar)
    return [row for _, row in numbers]


def _from_table(rows: list[Any]) -> Grammar:
    values: list[Any] = []
    for row in rows:
        is_made = isinstance(row, list)
        values.append(_MAKERS[row[0]](*map(values.__getitem__, row[1:])) if is_made else row)
    grammar: Grammar = values[-1]
    return grammar
