"""Learns the ranker's weights from the candidate lists of held-out training scenarios.

First each n-gram's chance of being in a reference, by logistic regression. Then the weights of all
features, for the BLEU that is expected if candidates are drawn by their scores: the corpus's with a
reranker, and otherwise the mean of the sentences', which is steadier on a small corpus.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from corpora.scenario import Scenario
from grammars.model.examples import Example
from kbtag.running import parallel
from realiser.ranking.neighbours import Matrix
from realiser.ranking.ngrams import LONGEST, ngrams_of, tokens_of
from realiser.ranking.reranker import CLUES, Clues, chance
from realiser.ranking.weights import (
    DEFAULT_WEIGHTS,
    FIXED,
    RERANKED_SHARPNESS,
    RERANKING_WEIGHTS,
    SHARPNESS,
)
from realiser.texts import TextRealiser

_STEPS, _STEP_SIZE = 250, 0.03
# Each has a sharpness, and a pull towards the default weights, in scenarios' worth of BLEU.
# A corpus too small for a reranker needs the cautious pair.
_BOLD, _CAUTIOUS = (RERANKED_SHARPNESS, 0.3), (SHARPNESS, 1.0)
_NEWTON_STEPS, _RIDGE = 8, 1.0
_NAMES = sorted(DEFAULT_WEIGHTS)


@dataclass(frozen=True)
class Ranking:
    """One input's candidates, with which of their n-grams the references have.

    `names` are those for which the texts have stand-ins.
    """

    id: str
    texts: Sequence[str]
    features: Matrix
    clues: Clues
    is_matched: NDArray[np.bool_]
    reference_lengths: Sequence[int]
    names: Mapping[str, str] = field(default_factory=dict)

    def scores(self, weights: Mapping[str, float], clues: Mapping[str, Sequence[float]]) -> Matrix:
        own = self.features @ [weights[name] for name in _NAMES]
        return own + self.clues.features(clues) @ [weights.get(n, 0.0) for n in RERANKING_WEIGHTS]

    @property
    def counts(self) -> Matrix:
        """For each candidate: its matches, its n-grams, and the nearest reference's length."""
        matches = self.clues.sums(self.is_matched.astype(float))
        totals = self.clues.sums(np.ones(len(self.is_matched)))
        lengths = np.array(sorted(self.reference_lengths))
        nearest = lengths[np.abs(totals[:, :1] - lengths).argmin(axis=1)]
        return np.column_stack([matches, totals, nearest])


def example_of(scenario: Scenario) -> Example:
    return Example(scenario.facts, tuple(each.text for each in scenario.references))


def rankings(
    realiser: TextRealiser, held_out: Sequence[tuple[int | None, Scenario]], jobs: int
) -> list[Ranking]:
    """The candidate list of each held-out scenario that has two or more candidates.

    Each scenario comes with its position among the model's examples, if it is one of them.
    """
    return [each for each in parallel.run(partial(_ranking, realiser), held_out, jobs) if each]


def _ranking(realiser: TextRealiser, held_out: tuple[int | None, Scenario]) -> Ranking | None:
    position, scenario = held_out
    candidates = realiser.listed(scenario)
    if len(candidates) < 2:
        return None
    texts, references = [c.text for c in candidates], [r.text for r in scenario.references]
    clues = realiser.reranker.clues(realiser.facts(scenario), texts, position)
    return Ranking(
        scenario.id,
        texts,
        np.array([[each.features.get(name, 0.0) for name in _NAMES] for each in candidates]),
        clues._replace(values=clues.values.astype(np.float32)),
        np.isin(clues.codes, ngrams_of(references, ()).columns()[0]),
        [len(tokens_of(each)) for each in references],
        realiser.stand_ins(scenario),
    )


def clue_weights(lists: Sequence[Ranking], unused: Collection[str] = ()) -> dict[str, list[float]]:
    """Each clue's weight for each length of n-gram, by ridge logistic regression (Newton's)."""
    if not lists:
        return {}
    used = np.array([name not in unused for name in CLUES])
    table = np.zeros((LONGEST, len(CLUES)))
    for length, weights in enumerate(table, 1):
        rows = [(each, each.clues.length == length) for each in lists]
        for _ in range(_NEWTON_STEPS):
            slope, bend = -_RIDGE * weights, _RIDGE * np.eye(len(CLUES))
            for each, at in rows:  # all lists in one table would be the peak of induction's memory
                own = (each.clues.values[at] * used).astype(float)
                chances = chance(own @ weights)
                slope += own.T @ (each.is_matched[at] - chances)
                bend += (own.T * (chances * (1 - chances))) @ own
            weights += np.linalg.solve(bend, slope)
    return dict(zip(CLUES, (table.T.round(3) + 0.0).tolist(), strict=True))


def tune(
    lists: Sequence[Ranking],
    clues: Mapping[str, Sequence[float]],
    unused: Collection[str] = (),
    start: Mapping[str, float] = DEFAULT_WEIGHTS,
) -> Mapping[str, float]:
    """The ranker's weights that maximise expected BLEU, by gradient ascent with Adam.

    Each weight moves in units of its own size, and keeps its sign. Without `clues` there is no
    reranker to tune. Features that are `unused` get no weight.
    """
    if not lists:
        return start
    defaults = {name: start[name] for name in _NAMES}
    features = np.concatenate([each.features for each in lists])
    if clues:
        defaults |= {name: start.get(name, each) for name, each in RERANKING_WEIGHTS.items()}
        features = np.hstack([features, np.vstack([each.clues.features(clues) for each in lists])])
    # The search sees "words" and not "length", so the reranker must not bargain with the former.
    still = FIXED | {*unused} | ({"words"} if clues else set())
    first = np.array([0.0 if name in unused else each for name, each in defaults.items()])
    units = np.maximum(np.abs(first), 1.0) * [name not in still for name in defaults]
    counts = np.concatenate([each.counts for each in lists])
    gains = sentence_bleus(counts)
    sizes = [len(each.texts) for each in lists]
    firsts = np.cumsum([0, *sizes[:-1]])

    def per_list(reduce: np.ufunc, values: Matrix) -> Matrix:
        return np.repeat(reduce.reduceat(values, firsts), sizes)

    sharpness, pull = _BOLD if clues else _CAUTIOUS
    moves, mean, spread = np.zeros((3, len(defaults)))
    for step in range(1, _STEPS + 1):
        scores = sharpness * (features @ (first + units * moves))
        odds = np.exp(scores - per_list(np.maximum, scores))
        chances = odds / per_list(np.add, odds)
        if clues:
            gains = len(lists) * (counts @ _log_bleu_slope(chances @ counts))
        advantages = chances * (gains - per_list(np.add, chances * gains))
        gradient = sharpness * units * (advantages @ features) - pull * moves
        mean = 0.9 * mean + 0.1 * gradient
        spread = 0.99 * spread + 0.01 * gradient**2
        moves += _STEP_SIZE * mean / (np.sqrt(spread / (1 - 0.99**step)) + 1e-8)
        flipped = (first + units * moves) * first < 0
        moves[flipped] = -first[flipped] / units[flipped]
    weights = (first + units * moves).round(2) + 0.0
    return dict(zip(defaults, weights.tolist(), strict=True))


def sentence_bleus(counts: Matrix) -> Matrix:
    """The BLEU of each row of `Ranking.counts`, with one added to the counts of longer n-grams."""
    added = np.minimum(np.arange(LONGEST), 1)
    precisions = (counts[:, :LONGEST] + added) / (counts[:, LONGEST:-1] + added)
    brevity = np.exp(np.minimum(0, 1 - counts[:, -1] / counts[:, LONGEST]))
    return np.asarray(precisions.prod(axis=1) ** (1 / LONGEST) * brevity)


def _log_bleu_slope(counts: Matrix) -> Matrix:
    """How log BLEU changes with each of a corpus's `Ranking.counts`."""
    slope: Matrix = np.array([*[1 / LONGEST] * LONGEST, *[-1 / LONGEST] * LONGEST, 0.0]) / (
        counts + 1
    )
    length, wanted = counts[LONGEST], counts[-1]
    if length < wanted:
        slope[LONGEST] += wanted / length**2
        slope[-1] -= 1 / length
    return slope
