"""What the realiser did for one input, kept for `explain`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from realiser.realisation import Realisation
from realiser.search.hypotheses import Hypothesis
from realiser.selection.selector import Selection
from tag.elementary import ElementaryTree
from tag.features import Features

if TYPE_CHECKING:
    from grammars.english.relation_phrases import RelationPhrase


@dataclass(frozen=True)
class SentenceTrace:
    """One sentence of the best text: its chart's trees, and the wording that was chosen.

    `rows_of` gives the rows of phrases that a tree was made from.
    """

    text: str
    selection: Selection
    root: Features
    hypothesis: Hypothesis | None
    is_complete: bool
    rows_of: Callable[[ElementaryTree], Sequence["RelationPhrase"]] = lambda _: ()


@dataclass(frozen=True)
class Trace:
    """A realisation, with how it was reached.

    `sentences` are those of the best text, and `weights` those of the candidates' features.
    """

    realisation: Realisation
    sentences: Sequence[SentenceTrace]
    weights: Mapping[str, float]
