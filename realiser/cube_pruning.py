"""The best phrases of each chart item, by cube pruning (Huang and Chiang 2007)."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from math import inf
from operator import itemgetter

from realiser.forest import Item
from realiser.phrases import BOUNDARIES, COST, LABEL, TEXTS, Phrase, PhraseBuilder
from realiser.ranker import Ranker

# How far behind, in log10 probability, a phrase may be and still win by its context.
MARGIN = 4.0
# The candidates tried for an item: a share of the effort, between these bounds.
EFFORT = 12_000
MIN_WIDTH = 20
MAX_WIDTH = 100

_by_cost_and_words = itemgetter(COST, TEXTS)


class CubePruner:
    """Searches `items`, each of which must come after its parts."""

    def __init__(self, items: Sequence[Item], ranker: Ranker, k: int) -> None:
        self.model = ranker.language_model if ranker.lm_weight else None
        if self.model:
            self.model.trim_caches()
        self._builder = PhraseBuilder(ranker, self.model)
        self._k = k
        self._width = max(MIN_WIDTH, min(MAX_WIDTH, EFFORT // max(1, len(items)))) + 3 * (k - 1)
        self._margin = MARGIN * abs(ranker.lm_weight) if self.model else 0.0
        self._order_margin = self._order_spread(items, ranker)
        self.phrases: dict[Item | None, list[Phrase]] = {None: [self._builder.no_adjunction]}
        for item in items:
            self.phrases[item] = self._search(item)

    def _order_spread(self, items: Sequence[Item], ranker: Ranker) -> float:
        """The most that a modifier's label can gain on another's in one stacking."""
        if not ranker.order_score:
            return 0.0
        inner: set[str] = set()
        outer: set[str] = set()
        for item in items:
            if item.state.auxiliary:
                labels = {ranker.label(tree) for start in item.starts for tree in start.trees}
                outer |= labels
                if item.state.shape.open_root:
                    inner |= labels
        scores = [0.0] + [self._builder.order_score(one, other) for one in inner for other in outer]
        return max(scores) - min(scores)

    def _search(self, item: Item) -> list[Phrase]:
        fill = self._builder.fill
        grids = [
            (host.state, self.phrases[host], self.phrases[filler]) for host, filler in item.edges
        ]
        # Cost, words, then the edge (negative for a bare tree) and the ranks of its two parts.
        heap: list[tuple[float, tuple[str, ...], int, int, int, Phrase]] = []
        for edge, (state, hosts, fillers) in enumerate(grids):
            phrase = fill(state, hosts[0], fillers[0])
            heap.append((phrase[COST], phrase[TEXTS], edge, 0, 0, phrase))
        if item.starts:
            for number, phrase in enumerate(self._builder.bare_phrases(item, self._width)):
                heap.append((phrase[COST], phrase[TEXTS], -1, number, 0, phrase))
        heapify(heap)

        margin = self._margin
        if item.state.auxiliary:
            # A label counts against the tree within, and until the root is filled the one without.
            margin += self._order_margin * (2 if item.state.shape.open_root else 1)
        k = self._k
        distinct: set[tuple[str, ...]] = set()
        tried: list[Phrase] = []
        cutoff = inf
        while heap:
            cost, texts, edge, row, column, phrase = heappop(heap)
            if len(distinct) < k:
                distinct.add(texts)
                if len(distinct) == k:
                    cutoff = cost + margin
            elif cost > cutoff or len(tried) >= self._width:
                break
            tried.append(phrase)
            if edge >= 0:
                # Each cell of the grid has one predecessor, so none is made twice.
                state, hosts, fillers = grids[edge]
                if column + 1 < len(fillers):
                    phrase = fill(state, hosts[row], fillers[column + 1])
                    heappush(heap, (phrase[COST], phrase[TEXTS], edge, row, column + 1, phrase))
                if column == 0 and row + 1 < len(hosts):
                    phrase = fill(state, hosts[row + 1], fillers[0])
                    heappush(heap, (phrase[COST], phrase[TEXTS], edge, row + 1, 0, phrase))
        return self._recombine(tried) if len(tried) > 1 else tried

    def _recombine(self, phrases: list[Phrase]) -> list[Phrase]:
        """Of phrases that no context can tell apart, keep the k best distinct ones."""
        phrases.sort(key=_by_cost_and_words)
        kept = []
        rivals: dict[object, set[tuple[str, ...]]] = {}
        for phrase in phrases:
            key = phrase[BOUNDARIES], phrase[LABEL]
            texts = rivals.get(key)
            if texts is None:
                rivals[key] = {phrase[TEXTS]}
                kept.append(phrase)
            elif len(texts) < self._k and phrase[TEXTS] not in texts:
                texts.add(phrase[TEXTS])
                kept.append(phrase)
        return kept
