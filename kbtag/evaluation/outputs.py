"""Lines up systems' outputs with a corpus's inputs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from corpora.reader import Unpaired
from corpora.scenario import Scenario, Unreadable
from corpora.tables.system_output import read_output
from kbtag.sources import StrPath
from tag.errors import KbtagError, Location

Entries: TypeAlias = Sequence[Scenario | Unreadable]
Output: TypeAlias = StrPath | Sequence[str]
Systems: TypeAlias = Mapping[str, Output] | Sequence[StrPath]


def inputs_of(entries: Entries) -> list[Scenario | Unreadable]:
    return [each for each in entries if not isinstance(each, Unpaired)]


def scored_inputs(entries: Entries) -> dict[int, Scenario]:
    """The inputs that have a reference, by their position among all inputs."""
    inputs = enumerate(inputs_of(entries))
    return {at: each for at, each in inputs if isinstance(each, Scenario) and each.references}


def output_texts(output: Output, entries: Entries) -> Sequence[str]:
    is_file = isinstance(output, str | PathLike)
    texts = read_output(Path(output)) if isinstance(output, str | PathLike) else output
    if len(texts) != len(inputs_of(entries)):
        raise KbtagError(
            f"the output has {len(texts)} lines and the corpus {len(inputs_of(entries))} inputs; "
            "give one line for each input, in order, empty where nothing was said",
            Location(str(output)) if is_file else None,
        )
    return texts


def system_texts(systems: Systems, entries: Entries) -> list[tuple[str, Sequence[str]]]:
    """Each system's name and texts. One that is given as a file is named by its path."""
    if isinstance(systems, str | PathLike) or not systems:
        raise KbtagError("give the systems as a list of files, or as their outputs by name")
    named = systems.items() if isinstance(systems, Mapping) else ((str(s), s) for s in systems)
    return [(name, output_texts(output, entries)) for name, output in named]
