"""Plans a text as the corpus does: which triples share a sentence, and in what order."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import inf, log10
from typing import NamedTuple

from corpora.graph import Graph, ends
from corpora.scenario import Triple
from grammars.model.statistics import Statistics, pair_keys, size_key

# A longer description is planned as usual: no corpus shows how to order so many facts.
MOST_PLANNED = 7
_LONGEST_SENTENCE = 4
# Wording seldom makes up for a plan that is further behind than this for each plan asked for.
_MARGIN = 1.5
_FEATURES = ("grouping", "sentence order", "sentence size")


class Plan(NamedTuple):
    """The graph of each sentence, in order, with the plan's features for the ranker.

    The sentence that has one of the `breaks` begins a paragraph.
    """

    sentences: tuple[Graph, ...]
    features: Mapping[str, float]
    breaks: frozenset[Triple] = frozenset()


# A score, its features in the order of `_FEATURES`, and each sentence's triples as a bit set.
_Partial = tuple[float, tuple[float, ...], tuple[int, ...]]


class LearntPlans:
    """Scores plans by how often the corpus grouped and ordered each two relations so."""

    def __init__(
        self, statistics: Statistics, weights: Mapping[str, float], has_attributes: bool = False
    ) -> None:
        # Inputs of attributes often have the very same relations.
        self._divisions = lru_cache(4096)(self._best) if has_attributes else self._best
        self._statistics = statistics
        self._weights = [weights.get(name, 0.0) for name in _FEATURES]
        self._sentence_weight = weights.get("sentences", 0.0)
        self._size_scores, self._chance = cache(self._by_size), lru_cache(20_000)(self._log_chance)

    @cached_property
    def has_learnt(self) -> bool:
        """Whether the corpus had texts of several sentences."""
        return any("apart" in row for row in self._statistics.pairs.values())

    def _by_size(self, left: int, is_first: bool) -> list[float]:
        """The log probability of each number of facts in a sentence, when so many are left."""
        sizes = self._statistics.sizes.get(size_key(left, is_first), {})
        total = sum(sizes.values()) + _LONGEST_SENTENCE
        return [log10((sizes.get(str(n), 0) + 1) / total) for n in range(_LONGEST_SENTENCE + 1)]

    def _log_chance(self, keys: Sequence[str], outcome: str, opposite: str) -> float:
        chance = 0.5
        for key in keys:
            row = self._statistics.pairs.get(key, {})
            times = row.get(outcome, 0)
            chance = (times + 3 * chance) / (times + row.get(opposite, 0) + 3)
        return log10(max(chance, 1e-3))

    def leading_score(self, own: Sequence[int], facts: Sequence[Triple]) -> float:
        """By how often the facts at these places, a main clause's, came before the others."""
        pairs = ((facts[a], each) for a in own for b, each in enumerate(facts) if b not in own)
        return sum(self._chance(pair_keys(*each), "before", "after") for each in pairs)

    def plans(self, graph: Graph, count: int, is_first: bool) -> list[Plan]:
        """The likeliest ways to divide a connected graph into a sequence of sentences."""
        return [
            Plan(tuple(map(graph.keeping, sentences)), features)
            for sentences, features in self._divisions(graph.triples, count, is_first)
        ]

    def _best(
        self, triples: tuple[Triple, ...], count: int, is_first: bool
    ) -> list[tuple[list[list[Triple]], Mapping[str, float]]]:
        whole = (1 << len(triples)) - 1
        keys = [[pair_keys(a, b) for b in triples] for a in triples]
        same, apart, before = (
            [[self._chance(each, *outcomes) for each in row] for row in keys]
            for outcomes in (("same", "apart"), ("apart", "same"), ("before", "after"))
        )
        groups = {
            sum(1 << at for at in members): (
                members,
                sum(same[a][b] for a, b in combinations(members, 2)),
            )
            for size in range(1, _LONGEST_SENTENCE + 1)
            for members in combinations(range(len(triples)), size)
            if _is_connected([triples[at] for at in members])
        }

        best: dict[int, list[_Partial]] = {0: [(0.0, (0.0, 0.0, 0.0), ())]}
        places = [[at for at in range(len(triples)) if bits >> at & 1] for bits in range(whole + 1)]
        first, second, third = self._weights
        # The likeliest plans for each set of triples that may be left, from the smallest up.
        for left in range(1, whole + 1):
            sizes = self._size_scores(left.bit_count(), is_first and left == whole)
            options: list[tuple[float, float, tuple[float, float, float], int]] = []
            for bits, (members, inside) in groups.items():
                if bits & left == bits:
                    parted = ordered = 0.0
                    for a in members:
                        for b in places[left ^ bits]:
                            parted += apart[a][b]
                            ordered += before[a][b]
                    own = inside + parted, ordered, sizes[len(members)]
                    score = own[0] * first + own[1] * second + own[2] * third
                    score += self._sentence_weight
                    options.append((score + best[left ^ bits][0][0], score, own, bits))
            # Each first sentence has a best plan, so none behind that many of these is needed.
            least = sorted(options)[-count][0] if len(options) >= count else -inf
            likeliest = [
                (score + rest, (own[0] + a, own[1] + b, own[2] + c), (bits, *later))
                for highest, score, own, bits in options
                if highest >= least
                for rest, (a, b, c), later in best[left ^ bits]
                if score + rest >= least
            ]
            best[left] = [*sorted(likeliest, reverse=True)[:count]]
        return [
            (
                [[triples[at] for at in groups[bits][0]] for bits in sentences],
                dict(zip(_FEATURES, sums, strict=True)),
            )
            for score, sums, sentences in best[whole]
            if score >= best[whole][0][0] - _MARGIN * count
        ]


def _is_connected(triples: list[Triple]) -> bool:
    reached = set(ends(triples.pop()))
    while linked := [each for each in triples if not reached.isdisjoint(ends(each))]:
        reached.update(end for each in linked for end in ends(each))
        triples = [each for each in triples if each not in linked]
    return not triples
