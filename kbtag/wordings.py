"""Adds to a model the wordings that it did not learn from its corpus: phrases, and frames."""

import logging
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias

from kbtag.sources import StrPath
from kbtag.storage.folder import Contents
from realiser.realisation import Realisation
from tag.errors import KbtagError

if TYPE_CHECKING:
    from grammars.english.relation_phrases import RelationPhrase

_log = logging.getLogger("kbtag")


class HasRoleRows(Protocol):
    """A `FrameModel`, as far as a TAG model uses it."""

    @property
    def role_rows(self) -> "tuple[RelationPhrase, ...]": ...


Frames: TypeAlias = StrPath | HasRoleRows


def rows_of(frames: Frames) -> "tuple[RelationPhrase, ...]":
    if not isinstance(frames, str | PathLike):
        if not hasattr(frames, "role_rows"):
            raise KbtagError("give `frames` as a model from `learn_frames`, or as its folder")
        return frames.role_rows
    # Imported here so that a hand-written grammar starts without English morphology.
    from kbtag.storage.frames_folder import read_model
    from realiser.frames.role_rows import role_rows

    return role_rows(read_model(Path(frames)).counts)


def with_wordings(contents: Contents, phrases: StrPath | None, frames: Frames | None) -> Contents:
    contents = contents if phrases is None else contents.with_phrases(Path(phrases))
    return contents if frames is None else contents.with_frames(rows_of(frames))


def warning_once(results: Iterable[Realisation]) -> Iterator[Realisation]:
    """Logs each warning about a user's phrases once, since a complete text shows none."""
    told: set[str] = set()
    for result in results:
        for warning in (each for each in result.warnings if result.complete and each not in told):
            told.add(warning)
            _log.warning("%s: %s", result.id, warning)
        yield result
