"""Reads the word lists in `word_lists/`, which has a TOML file for each topic.

A topic that is kept elsewhere is given as its whole path, without the ending.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _topic(topic: str | Path) -> dict[str, Any]:
    path = Path(__file__).with_name("word_lists") / f"{topic}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def word_list(topic: str | Path, name: str) -> tuple[str, ...]:
    """A list is a string of words, or an array where an item may have several."""
    items = _topic(topic)[name]
    return tuple(items.split() if isinstance(items, str) else items)


@cache
def word_set(topic: str | Path, name: str) -> frozenset[str]:
    return frozenset(word_list(topic, name))


def word_table(topic: str | Path, name: str) -> dict[str, str]:
    return dict(_topic(topic)[name])


def word_tables(topic: str | Path, name: str) -> list[dict[str, Any]]:
    return list(_topic(topic)[name])
