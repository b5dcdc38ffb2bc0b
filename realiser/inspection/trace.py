"""What the realiser did for one input, kept for `explain`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from realiser.realisation import Realisation
from realiser.search.hypotheses import Hypothesis
from realiser.selection.selector import Selection
from tag.features import Features


@dataclass(frozen=True)
class SentenceTrace:
    """One sentence of the best text: its chart's trees, and the wording that was chosen."""

    text: str
    selection: Selection
    root: Features
    hypothesis: Hypothesis | None
    is_complete: bool


@dataclass(frozen=True)
class Trace:
    """A realisation, with how it was reached.

    `sentences` are those of the best text, and `weights` those of the candidates' features.
    """

    realisation: Realisation
    sentences: Sequence[SentenceTrace]
    weights: Mapping[str, float]
