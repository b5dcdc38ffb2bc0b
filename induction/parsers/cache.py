"""Parses on disk, a row a sentence, in an SQLite file that several runs may share."""

import hashlib
import json
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from corpora.phrase import Phrase

Tokens = tuple[str, ...]

_log = logging.getLogger("kbtag")

_SECONDS_TO_WAIT_FOR_LOCK = 60
_KEYS_PER_QUERY = 500
_SCHEMA = "CREATE TABLE IF NOT EXISTS parses (key BLOB PRIMARY KEY, tree TEXT NOT NULL)"


class ParseCache:
    """One parser's parses on disk.

    It never fails: after one warning it holds nothing more, and sentences are parsed again. No
    connection outlives a call, since SQLite's must not be carried into a forked worker.
    """

    def __init__(self, path: Path, parser_version: str) -> None:
        self._path = path
        self._parser_version = parser_version
        self._has_failed = False

    def read(self, sentences: Iterable[Tokens]) -> dict[Tokens, Phrase]:
        """The parses of those sentences that have one."""
        by_key = {self._key(tokens): tokens for tokens in sentences}
        keys, rows = list(by_key), []
        with self._warning_on_failure(), self._connected() as connection:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                some = keys[start : start + _KEYS_PER_QUERY]
                query = f"SELECT key, tree FROM parses WHERE key IN ({','.join('?' * len(some))})"
                rows += connection.execute(query, some).fetchall()
        parses = {}
        for key, text in rows:
            with suppress(ValueError, TypeError, LookupError):
                parses[by_key[key]] = _decode(text, by_key[key])
        if damaged := len(rows) - len(parses):
            _log.warning("%s: %d cached parses are damaged; parsing again", self._path, damaged)
        return parses

    def write(self, parses: Mapping[Tokens, Phrase]) -> None:
        """Stores the parses in one transaction."""
        if self._has_failed:
            return
        rows = [(self._key(tokens), _encode(parse)) for tokens, parse in parses.items()]
        with self._warning_on_failure(), self._connected() as connection, connection:
            connection.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)

    def _key(self, tokens: Tokens) -> bytes:
        return hashlib.sha256(json.dumps([self._parser_version, tokens]).encode()).digest()

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT_FOR_LOCK)) as connection:
            connection.execute(_SCHEMA)
            yield connection

    @contextmanager
    def _warning_on_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self._has_failed = True
            _log.warning(
                "%s: cannot use the parse cache (%s), so new parses are not kept; "
                "delete it, or set KBTAG_CACHE to a folder that can be written",
                self._path,
                error,
            )


def _encode(parse: Phrase) -> str:
    """The parse as JSON: a phrase is [label, child...], and a word just its tag."""

    def shape(phrase: Phrase) -> object:
        return [phrase.label, *map(shape, phrase.children)] if phrase.children else phrase.label

    return json.dumps(shape(parse), separators=(",", ":"))


@lru_cache(maxsize=1 << 16)
def _leaf(tag: str, word: str) -> Phrase:
    """A shared leaf. Most words recur, so this halves what a large corpus has to build."""
    return Phrase(tag, word=word)


def _decode(text: str, tokens: Tokens) -> Phrase:
    unused = list(reversed(tokens))

    def build(shape: Any) -> Phrase:
        if isinstance(shape, str):
            return _leaf(shape, unused.pop())
        if not isinstance(shape[0], str) or len(shape) < 2:
            raise ValueError("not a phrase")
        return Phrase(shape[0], tuple(map(build, shape[1:])))

    parse = build(json.loads(text))
    if unused:
        raise ValueError("the tree has too few words")
    return parse
