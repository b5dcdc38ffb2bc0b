"""Distinct phrases in order of cost, made only as they are asked for (Huang and Chiang 2005)."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import count

from realiser.search.network import Node
from realiser.search.phrases import PhrasePath, compose
from realiser.search.trampoline import Call, run
from realiser.search.viterbi import Context, Visit, Viterbi

# Costs that differ only by the order of their sums are ties, which the words decide.
_TIE_DIGITS = 9
_TIE = 10.0**-_TIE_DIGITS

_Ranks = tuple[int, ...]


class _Vertex:
    """The k-best list for one node of the network, between two language model states.

    A candidate is an edge, with the rank of the phrase taken for each of its parts.
    """

    __slots__ = ("edges", "found", "last", "texts", "unworded", "worded")

    def __init__(self, viterbi: Viterbi, visit: Visit, after: Context | None) -> None:
        self.edges = list(viterbi.edges(visit, after))
        self.unworded: list[tuple[float, int, _Ranks]] = []
        for number, (cost, parts, _) in enumerate(self.edges):
            for part, state in parts:
                cost += viterbi.tables[part][state]
            self.unworded.append((cost, number, (0,) * len(parts)))
        heapify(self.unworded)
        self.worded: list[tuple[float, str, int, _Ranks, float, PhrasePath]] = []
        self.last: tuple[int, _Ranks] | None = None
        self.found: list[tuple[float, PhrasePath]] = []
        self.texts: set[str] = set()


class KBest:
    """Reads sentences off solved Viterbi tables, cheapest first."""

    def __init__(self, viterbi: Viterbi) -> None:
        self._viterbi = viterbi
        self._vertices: dict[tuple[Visit, Context | None], _Vertex] = {}

    def sentences(self, node: Node, start: Context | None) -> Iterator[PhrasePath]:
        visit = node, start, True
        if visit not in self._viterbi.tables:
            run(self._viterbi.solve(visit))
        for rank in count():
            found = run(self._find((visit, None), rank))
            if found is None:
                return
            yield found[1]

    def _find(
        self, key: tuple[Visit, Context | None], rank: int
    ) -> Call[tuple[float, PhrasePath] | None]:
        vertex = self._vertices.get(key)
        if vertex is None:
            vertex = self._vertices[key] = _Vertex(self._viterbi, *key)
        unworded, worded = vertex.unworded, vertex.worded
        while len(vertex.found) <= rank:
            if vertex.last is not None:
                yield from self._add_successors(vertex, *vertex.last)
                vertex.last = None
            while unworded and (not worded or unworded[0][0] <= worded[0][0] + _TIE):
                cost, number, ranks = heappop(unworded)
                edge = vertex.edges[number]
                parts = []
                for part, own in zip(edge.parts, ranks, strict=True):
                    known = self._vertices.get(part)
                    if known is not None and own < len(known.found):
                        parts.append(known.found[own][1])
                    else:
                        parts.append((yield self._find(part, own))[1])
                phrase = compose(key[0][0], edge.rule, parts)
                heappush(
                    worded, (round(cost, _TIE_DIGITS), phrase.text, number, ranks, cost, phrase)
                )
            if not worded:
                return None
            _, text, number, ranks, cost, phrase = heappop(worded)
            vertex.last = number, ranks
            if text not in vertex.texts:
                vertex.texts.add(text)
                vertex.found.append((cost, phrase))
        return vertex.found[rank]

    def _add_successors(self, vertex: _Vertex, number: int, ranks: _Ranks) -> Call[None]:
        edge = vertex.edges[number]
        for place in reversed(range(len(ranks))):
            successor = (*ranks[:place], ranks[place] + 1, *ranks[place + 1 :])
            cost = edge.cost
            for part, rank in zip(edge.parts, successor, strict=True):
                known = self._vertices[part].found
                found = known[rank] if rank < len(known) else (yield self._find(part, rank))
                if found is None:
                    break
                cost += found[0]
            else:
                heappush(vertex.unworded, (cost, number, successor))
            # Earlier parts advance only while later ones are at their best, so none comes twice.
            if ranks[place]:
                break
