"""Adds to a model the wordings that it did not learn from its corpus: phrases, and frames."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias

from corpora.scenario import Scenario
from kbtag.sources import Input, StrPath
from kbtag.storage.folder import Contents
from realiser.realisation import Realisation
from tag.errors import KbtagError, Location

if TYPE_CHECKING:
    from grammars.english.relation_phrases import RelationPhrase
    from realiser.row_fits import RowFits
    from realiser.texts import TextRealiser

_log = logging.getLogger("kbtag")


class HasRoleRows(Protocol):
    """A `FrameModel`, as far as a TAG model uses it."""

    @property
    def role_rows(self) -> "tuple[RelationPhrase, ...]": ...


Frames: TypeAlias = StrPath | HasRoleRows
_Telling: TypeAlias = Callable[[Iterable[Realisation]], Iterator[Realisation]]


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
    if phrases is not None:
        lent = (*contents.lent_phrases, str(Path(phrases)))
        contents = replace(contents.with_phrases(Path(phrases)), lent_phrases=lent)
    return contents if frames is None else contents.with_frames(rows_of(frames))


class RowWatch:
    """Warns of a model's phrases that its runs do not use."""

    def __init__(self, contents: Contents, realiser: Callable[[], "TextRealiser | None"]) -> None:
        self._rows = contents.knowledge.phrases if contents.knowledge else ()
        self._lent, self._realiser = contents.lent_phrases, realiser
        self._told: set[Location] = set()

    def of_run(self, inputs: Iterable[Input]) -> tuple[Iterable[Input], _Telling]:
        """The inputs to realise, and what their results must pass through.

        The inputs are looked at in this process, so that the workers have nothing to report.
        """
        if not self._rows:
            return inputs, iter
        from kbtag.unused_rows import UnusedRows  # a model without phrases does not wait for it

        unused = UnusedRows(self._rows, self._lent, self._fits)

        def seen(given: Input) -> Input:
            if isinstance(given, Scenario):
                unused.see(given)
            return given

        def told(results: Iterable[Realisation]) -> Iterator[Realisation]:
            count = 0
            for result in warning_once(results):
                count += 1
                yield result
            # A program that says one input at a time hears of a row once.
            for place, warning in unused.warnings():
                if count > 1 or place not in self._told:
                    self._told.add(place)
                    _log.warning("%s: %s", place, warning)

        return list(map(seen, inputs)) if isinstance(inputs, Sized) else map(seen, inputs), told

    def _fits(self) -> "RowFits":
        realiser = self._realiser()
        assert realiser
        return realiser.row_fits


def warning_once(results: Iterable[Realisation]) -> Iterator[Realisation]:
    """Logs each warning about a user's phrases once, since a complete text shows none."""
    told: set[str] = set()
    for result in results:
        for warning in (each for each in result.warnings if result.complete and each not in told):
            told.add(warning)
            _log.warning("%s: %s", result.id, warning)
        yield result
