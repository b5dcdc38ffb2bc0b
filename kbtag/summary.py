"""What an induction used and made, and how well that went."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from corpora.scenario import Unreadable

if TYPE_CHECKING:
    from induction.align.fit import TextFit

MOST_SHOWN = 3


class HeldOutScore(NamedTuple):
    """The BLEU of the model and of `english`, on so many of the inputs that it was tuned on."""

    inputs: int
    bleu: float
    english: float


@dataclass(frozen=True)
class Summary:
    """What an induction used and made."""

    used: int
    left_out: tuple[Unreadable, ...]
    schemas: int
    entries: int
    learnt_from: str = "parses"  # or "attributes"
    fit: "TextFit | None" = None
    score: Callable[[], HeldOutScore] | None = field(default=None, compare=False, repr=False)

    @cached_property
    def held_out(self) -> HeldOutScore | None:
        """None for a model that was not tuned. It is measured when it is first read."""
        return self.score() if self.score else None

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield from (f"scenarios used      {self.used}", f"scenarios left out  {len(self.left_out)}")
        for each in self.left_out[:MOST_SHOWN]:
            yield f"  {each.id}: {each.error.location}: {each.error.message}"
        if more := len(self.left_out[MOST_SHOWN:]):
            yield f"  and {more} more"
        yield from (f"schemas             {self.schemas}", f"entries             {self.entries}")
        yield f"learnt from         {self.learnt_from}"
        if self.fit:
            yield f"facts found         {self.fit.found:.0%}  have their object in their text"
            yield f"wordy texts         {self.fit.wordy:.0%}  say much more than their facts"
        if own := self.held_out:
            yield f"held-out BLEU       {own.bleu:.1f}  on {own.inputs} inputs that tuned it"
            yield f"BLEU of `english`   {own.english:.1f}  on the same"
