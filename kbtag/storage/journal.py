"""The lines of an output so far, from which an interrupted run goes on."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeVar

from corpora.files.lock import unwritable
from kbtag.storage.atomic import write_file
from kbtag.storage.fingerprints import of_value
from tag.errors import KbtagError, Location

Item = TypeVar("Item")
Row = TypeVar("Row", bound=tuple[Any, ...])


def write_resuming(
    target: Path,
    settings: str,
    items: Iterable[Item],
    work: Callable[[Iterator[Item]], Iterable[Row]],
    lines_of: Callable[[Iterable[Any]], Iterable[str]],
    is_worth_keeping: Callable[[], bool],
) -> None:
    """Writes a line for each item, whole or not at all. `work` gives a row of JSON for each.

    An earlier run's rows are used for as long as `settings` and the items are the same. The
    caller is the target's only writer. After an error, the rows stay if that `is_worth_keeping`.
    """
    if target.is_dir():
        raise KbtagError("this is a folder; name the output's file", Location(str(target)))
    if target.exists() and not target.is_file():
        write_file(target, lines_of(work(iter(items))))
        return
    final = target.resolve()
    path = final.with_name(f".{final.name}.kbtag-journal")
    try:
        with path.open("a+b") as journal:
            _complete(journal, settings, iter(items), work)
            journal.seek(0)
            write_file(target, lines_of(json.loads(row.partition(b" ")[2]) for row in journal))
    except OSError as error:
        raise unwritable(target, error) from error
    except KbtagError:
        if not is_worth_keeping():
            path.unlink()
        raise
    path.unlink()


def _complete(
    journal: IO[bytes],
    settings: str,
    items: Iterator[Item],
    work: Callable[[Iterator[Item]], Iterable[Row]],
) -> None:
    keys: deque[str] = deque()

    def noted(item: Item) -> Item:
        keys.append(of_value((settings, item)))
        return item

    journal.seek(0)
    kept, rest = 0, []
    for item in items:
        row = journal.readline()
        if row != _signed(of_value((settings, item)), row.partition(b" ")[2][:-1]):
            rest = [item]
            break
        kept += len(row)
    journal.truncate(kept)
    for made in work(map(noted, chain(rest, items))):
        journal.write(_signed(keys.popleft(), json.dumps(made).encode()))
        journal.flush()


def _signed(key: str, row: bytes) -> bytes:
    """The row after a digest of it and of its key, so that damage shows as a change does."""
    return b"%s %s\n" % (sha256(key.encode() + row).hexdigest()[:24].encode(), row)
