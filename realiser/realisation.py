"""The result of realising one input."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from corpora.omissions import Omission
from realiser.spans import Spans

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Candidate:
    """A text with its score. `features`, each times its weight in the model, add up to it.

    `backed_off` are the facts that this text says by a back-off tree. `divided` is the text in its
    paragraphs, if it has several. `spans` tie its words to the input.
    """

    text: str
    score: float
    features: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    backed_off: tuple[str, ...] = field(default=(), compare=False, repr=False)
    divided: tuple[str, ...] = field(default=(), compare=False, repr=False)
    spans: Spans = field(default=Spans((), ()), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Realisation:
    """The texts for one input. `candidates` come best first; `text` is the first, or "".

    `uncovered` are the facts that the text leaves out, and `backed_off` those said by a back-off
    tree. `exhausted` means that the search hit its budget, so a better text may exist. `error`
    says why an input could not be read or, with `exhausted`, why its sentences were not listed.
    `left_out` is what the reader passed over, by default or by the user's choice. `subject` is the
    name of the thing that the input is about, if it has one. `guessed` are the relations whose
    reading nothing settled, so that the text may say them wrongly.
    """

    id: str
    candidates: tuple[Candidate, ...] = ()
    uncovered: tuple[str, ...] = ()
    backed_off: tuple[str, ...] = ()
    exhausted: bool = False
    warnings: tuple[str, ...] = ()
    error: str | None = None
    left_out: tuple[Omission, ...] = ()
    subject: str = ""
    guessed: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.candidates[0].text if self.candidates else ""

    @property
    def paragraphs(self) -> tuple[str, ...]:
        """The text, divided by topic if it is a long description."""
        return (self.candidates[0].divided or (self.text,)) if self.candidates else ()

    @property
    def complete(self) -> bool:
        """Whether every fact is expressed."""
        return bool(self.candidates) and not self.uncovered


def by_form(items: Iterable[Item], form: Callable[[Item], str]) -> dict[str, Item]:
    """The first item of each written form: the surface form evens out some differences."""
    first: dict[str, Item] = {}
    for each in items:
        first.setdefault(form(each), each)
    return first
