"""Lets a user's own function, such as a neural model, rerank an input's candidates."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import isnan
from typing import Any, SupportsFloat, TypeAlias

from realiser.realisation import Candidate, Realisation
from tag.errors import KbtagError

# From an input and its candidates to a score for each. Higher is better.
Rescore: TypeAlias = Callable[[Any, Sequence[Candidate]], Iterable[SupportsFloat]]

# The function gets this many candidates, unless more are asked for.
RESCORED = 50


def rescored(
    result: Realisation, given: object, rescore: Rescore, n_best: int | None
) -> Realisation:
    """The result with its `n_best` candidates by the scores that `rescore` gives them."""
    if not result.candidates:
        return result
    returned = rescore(given, result.candidates)
    try:
        scores = [float(each) for each in returned]
    except (TypeError, ValueError):
        scores = []
    if len(scores) != len(result.candidates) or any(map(isnan, scores)):
        raise KbtagError(
            f"{result.id}: `rescore(input, candidates)` must return a number for each of the "
            f"{len(result.candidates)} candidates"
        )
    pairs = sorted(zip(scores, result.candidates, strict=True), key=lambda pair: -pair[0])
    best = tuple(replace(candidate, score=score) for score, candidate in pairs[:n_best])
    return replace(result, candidates=best, backed_off=best[0].backed_off)
