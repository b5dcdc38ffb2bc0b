"""The best ways to take one wording of each sentence of a text."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Protocol, TypeVar


class _Scored(Protocol):
    @property
    def score(self) -> float: ...


_Wording = TypeVar("_Wording", bound=_Scored)
_score = itemgetter(0)


def best_products(
    start: float, sentences: Sequence[Sequence[_Wording]], count: int | None
) -> list[tuple[float, tuple[_Wording, ...]]]:
    """Each with its scores added to `start`. A sentence's wordings come best first."""
    texts: list[tuple[float, tuple[_Wording, ...]]] = [(start, ())]
    for sentence in sentences:
        # The i-th text with the j-th wording has i * j - 1 others before it.
        longer = [
            (score + last.score, (*wordings, last))
            for rank, (score, wordings) in enumerate(texts, 1)
            for last in sentence[: count and count // rank]
        ]
        texts = sorted(longer, key=_score, reverse=True)[:count]
    return texts
