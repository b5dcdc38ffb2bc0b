"""A map over shards that survives an interruption: each result is kept as it is made."""

import hashlib
import json
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Shard = TypeVar("Shard")


def map_shards(
    work: Callable[[Shard], Any],
    shards: Iterable[Shard],
    executor: Executor,
    checkpoints: Path | None,
    key: str,
    in_flight: int = 16,
) -> Iterator[Any]:
    """Each shard's result, in order, as it reads back from JSON.

    A checkpoint is named by `key`, which stands for the work, and by the shard's `repr`.
    """
    pending: deque[tuple[Path | None, Future[str] | str]] = deque()
    for shard in shards:
        digest = hashlib.sha256(f"{key}\n{shard!r}".encode(errors="replace")).hexdigest()
        path = checkpoints / f"{digest}.json" if checkpoints else None
        pending.append((path, _kept(path) or executor.submit(_as_json, work, shard)))
        while pending and (len(pending) >= in_flight or _is_done(pending[0][1])):
            yield _finished(*pending.popleft())
    while pending:
        yield _finished(*pending.popleft())


def _as_json(work: Callable[[Shard], Any], shard: Shard) -> str:
    return json.dumps(work(shard))


def _is_done(result: Future[str] | str) -> bool:
    return isinstance(result, str) or result.done()


def _kept(path: Path | None) -> str:
    """A damaged checkpoint is as good as none."""
    with suppress(OSError, ValueError):
        text = path.read_text("utf-8") if path else ""
        json.loads(text)
        return text
    return ""


def _finished(path: Path | None, result: Future[str] | str) -> Any:
    if isinstance(result, str):
        return json.loads(result)
    text = result.result()
    # A checkpoint that cannot be written costs only time, and only after an interruption.
    with suppress(OSError):
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            handle, temporary = tempfile.mkstemp(dir=path.parent, suffix=".part")
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(text)
            Path(temporary).replace(path)
    return json.loads(text)
