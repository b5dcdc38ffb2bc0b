"""The lines of an output so far, from which an interrupted run goes on."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeVar

from kbtag.storage.atomic import write_file
from tag.errors import KbtagError, Location

Item = TypeVar("Item")
Row = TypeVar("Row", bound=tuple[Any, ...])


def write_resuming(
    target: Path,
    settings: str,
    items: Iterable[Item],
    work: Callable[[Iterator[Item]], Iterable[Row]],
    line_of: Callable[[Any], str],
) -> None:
    """Writes a line for each item, whole or not at all. `work` gives a row of JSON for each.

    An earlier run's rows are used for as long as `settings` and the items are the same.
    """
    if target.is_dir():
        raise KbtagError("this is a folder; name the output's file", Location(str(target)))
    if target.exists() and not target.is_file():
        write_file(target, map(line_of, work(iter(items))))
        return
    path = target.with_name(f".{target.name}.kbtag-journal")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as journal:
            _complete(journal, settings, iter(items), work)
            journal.seek(0)
            write_file(target, (line_of(json.loads(row.partition(b" ")[2])) for row in journal))
    except OSError as error:
        message = f"cannot write here: {error.strerror or error}"
        raise KbtagError(message, Location(str(target))) from error
    path.unlink()


def _complete(
    journal: IO[bytes],
    settings: str,
    items: Iterator[Item],
    work: Callable[[Iterator[Item]], Iterable[Row]],
) -> None:
    keys: deque[bytes] = deque()

    def key_of(item: Item) -> bytes:
        return sha256(ascii((settings, item)).encode()).hexdigest()[:24].encode()

    def noted(item: Item) -> Item:
        keys.append(key_of(item))
        return item

    journal.seek(0)
    kept, rest = 0, []
    for item in items:
        row = journal.readline()
        if not (row.startswith(key_of(item)) and row.endswith(b"\n")):
            rest = [item]
            break
        kept += len(row)
    journal.truncate(kept)
    for made in work(map(noted, chain(rest, items))):
        journal.write(b"%s %s\n" % (keys.popleft(), json.dumps(made).encode()))
        journal.flush()
