"""Tunes the ranker's weights for expected BLEU on n-best lists of held-out training scenarios."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray
from sacrebleu.metrics.bleu import BLEU

from corpora.scenario import Scenario
from kbtag.running import parallel
from realiser.induced import InducedRealiser
from realiser.ranking.weights import DEFAULT_WEIGHTS, FIXED

_N_BEST = 30
_STEPS = 300
_STEP_SIZE = 0.02
# The pull towards the default weights, in scenarios' worth of BLEU.
_PULL = 1.0
_NAMES = sorted(DEFAULT_WEIGHTS)

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Ranking:
    """One input's candidates: a row of features and a sentence BLEU for each."""

    features: Vector
    gains: Vector


def rankings(realiser: InducedRealiser, scenarios: Sequence[Scenario], jobs: int) -> list[Ranking]:
    found = parallel.run(partial(_ranking, realiser), scenarios, jobs)
    return [each for each in found if len(each.gains) > 1]


@cache
def _metric() -> BLEU:
    return BLEU(lowercase=True, effective_order=True, smooth_method="add-k")


def _ranking(realiser: InducedRealiser, scenario: Scenario) -> Ranking:
    candidates = dict(reversed(realiser.featured(scenario, _N_BEST)))
    references = [each.text for each in scenario.references]
    return Ranking(
        np.array([[sums.get(name, 0.0) for name in _NAMES] for sums in candidates.values()], float),
        np.array([_metric().sentence_score(text, references).score / 100 for text in candidates]),
    )


def tune(lists: Sequence[Ranking]) -> Mapping[str, float]:
    """Gradient ascent with Adam. Each weight moves in units of its own size, and keeps its sign."""
    if not lists:
        return DEFAULT_WEIGHTS
    start = np.array([DEFAULT_WEIGHTS[name] for name in _NAMES])
    units = np.maximum(np.abs(start), 1.0) * [name not in FIXED for name in _NAMES]
    features = np.concatenate([each.features for each in lists])
    gains = np.concatenate([each.gains for each in lists])
    sizes = [len(each.gains) for each in lists]
    firsts = np.cumsum([0, *sizes[:-1]])

    def per_list(reduce: np.ufunc, values: Vector) -> Vector:
        return np.repeat(reduce.reduceat(values, firsts), sizes)

    moves, mean, spread = np.zeros((3, len(_NAMES)))
    for step in range(1, _STEPS + 1):
        scores = (features * (start + units * moves)).sum(axis=1)
        odds = np.exp(scores - per_list(np.maximum, scores))
        chances = odds / per_list(np.add, odds)
        advantages = chances * (gains - per_list(np.add, chances * gains))
        gradient = units * (advantages[:, None] * features).sum(axis=0) - _PULL * moves
        mean = 0.9 * mean + 0.1 * gradient
        spread = 0.99 * spread + 0.01 * gradient**2
        moves += _STEP_SIZE * mean / (np.sqrt(spread / (1 - 0.99**step)) + 1e-8)
        flipped = (start + units * moves) * start < 0
        moves[flipped] = -start[flipped] / units[flipped]
    weights = start + units * moves
    return {
        name: round(float(weight), 2) + 0.0 for name, weight in zip(_NAMES, weights, strict=True)
    }
