"""What a reader must remember of a long file, kept on disk so that memory does not grow."""

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from tag.errors import BrokenOffError

_MOST_IN_MEMORY, _BLOCK = 5_000, 200


@contextmanager
def _room() -> Iterator[None]:
    """Tells of a temporary folder that is full, or cannot be written."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise BrokenOffError(
            f"a long input cannot be indexed in the temporary folder ({error}); "
            "make room there, or name another in TMPDIR"
        ) from None


def scratch_database(owner: object, table: str) -> sqlite3.Connection:
    """A database on disk with one table, which lasts as long as `owner`.

    SQLite deletes a nameless database when it is closed, or its process is killed.
    """
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(f"PRAGMA journal_mode = OFF; CREATE TABLE {table}")
    weakref.finalize(owner, database.close)
    return database


class Seen:
    """A set of strings that moves to disk when it grows large."""

    def __init__(self) -> None:
        self._first: set[str] = set()
        self._rest: sqlite3.Connection | None = None

    def is_new(self, key: str) -> bool:
        """Whether the key was not in the set. It is afterwards."""
        if key in self._first:
            return False
        if len(self._first) < _MOST_IN_MEMORY:
            self._first.add(key)
            return True
        with _room():
            table = "seen (key PRIMARY KEY) WITHOUT ROWID"
            self._rest = self._rest or scratch_database(self, table)
            added = self._rest.execute("INSERT OR IGNORE INTO seen VALUES (?)", [ascii(key)])
        return bool(added.rowcount)


class Groups:
    """Values by their keys, in the order in which the keys first came. Values go through JSON."""

    @_room()
    def __init__(self, pairs: Iterable[tuple[object, object]]) -> None:
        self._database = scratch_database(self, "rows (key, value)")
        rows = ((ascii(key), json.dumps(value)) for key, value in pairs)
        self._database.executemany("INSERT INTO rows VALUES (?, ?)", rows)
        self._database.execute("CREATE INDEX keys ON rows (key)")

    def __iter__(self) -> Iterator[list[Any]]:
        query = "SELECT key FROM rows GROUP BY key ORDER BY min(rowid)"
        with _room():
            for (key,) in self._database.execute(query):
                yield self._values(key)

    def of(self, key: object, most: int = -1) -> list[Any]:
        """The key's values, or only the first so many."""
        return self._values(ascii(key), most)

    def _values(self, key: str, most: int = -1) -> list[Any]:
        query = "SELECT value FROM rows WHERE key = ? ORDER BY rowid LIMIT ?"
        with _room():  # reading may push other pages out to the disk
            return [json.loads(value) for (value,) in self._database.execute(query, [key, most])]


class Lines(Sequence[str]):
    """A file's lines, by their positions."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._length = 0
        self._block = lru_cache(maxsize=4)(Groups(self._blocks(iter(lines))).of)

    def _blocks(self, lines: Iterator[str]) -> Iterator[tuple[int, list[str]]]:
        while block := list(islice(lines, _BLOCK)):
            yield self._length // _BLOCK, block
            self._length += len(block)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        blocks = range(-(-self._length // _BLOCK))
        return chain.from_iterable(self._block(each)[0] for each in blocks)

    def __getitem__(self, position: Any) -> Any:
        if not 0 <= position < self._length:
            raise IndexError(position)
        return self._block(position // _BLOCK)[0][position % _BLOCK]
