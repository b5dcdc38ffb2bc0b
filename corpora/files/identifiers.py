"""Unique ids for the entries of files that hold many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os.path import commonpath, realpath
from pathlib import Path

from corpora.files.spool import Seen
from corpora.scenario import Located
from grammars.files import STANDARD_INPUT, unpacked_name


def file_names(paths: Sequence[Path]) -> dict[Path, str]:
    """Each file's stem, after the folders that tell it from its namesakes."""
    namesakes: dict[str, list[Path]] = {}
    for path in paths:
        stem = "stdin" if path == STANDARD_INPUT else unpacked_name(path).stem
        namesakes.setdefault(stem, []).append(path)
    names = {}
    for stem, group in namesakes.items():
        common = commonpath([realpath(path.parent) for path in group])
        for path in group:
            names[path] = (Path(realpath(path.parent)).relative_to(common) / stem).as_posix()
    return names


def with_unique_ids(entries: Iterable[Located]) -> Iterator[Located]:
    """The entries with distinct ids: the second with an id becomes `id#2`, and so on."""
    taken = Seen()
    repeats: Counter[str] = Counter()
    for path, entry in entries:
        name = entry.id
        while not taken.is_new(name):
            repeats[entry.id] += 1
            name = f"{entry.id}#{repeats[entry.id] + 1}"
        yield path, entry if name == entry.id else replace(entry, id=name)
