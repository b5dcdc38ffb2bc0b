"""A chosen frame with an event's arguments in its slots, before any word is inflected."""

from dataclasses import dataclass

from corpora.kbgen.events import Argument
from grammars.model.frames import Frame, slots


@dataclass(frozen=True, slots=True)
class FramePlan:
    """A frame with its head, and in `fillers` the arguments of each of its slots.

    With `supported`, the head is a noun that a light verb makes into a sentence.
    """

    head: str
    frame: Frame
    fillers: tuple[tuple[Argument, ...], ...]
    score: float
    supported: bool = False

    @property
    def links(self) -> list[tuple[Argument, str]]:
        filled = zip(slots(self.frame), self.fillers, strict=True)
        return [(each, dependency) for dependency, arguments in filled for each in arguments]
