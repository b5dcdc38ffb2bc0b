"""The order of a sentence's pieces: which ones are likely, and how the chart is held to one.

In any order, n pieces would make 2^n items. So each plan gives its facts an order, and a piece may
follow only the one before it. A fact that an adjective or a frame can say may be passed over.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import groupby
from math import log10
from operator import attrgetter

from corpora.attributes import slot_of
from corpora.scenario import Triple
from grammars.english.attributes.forms import (
    AFTER_VERB,
    CLAUSE,
    FINISHED,
    MAIN_VERB,
    NOTHING,
    NOUN,
    PieceKind,
)
from grammars.model.attribute_entries import form_in, one_of
from grammars.model.statistics import KEPT, SWAPPED, Table, order_key
from realiser.bounded import Bounded
from realiser.entries import Proposal
from tag.features import Value

_ASKED, _GIVEN, _FINAL, _WITH = "host.top.last", "n0.bot.last", "n0.top.last", "n0.top.with"
_STARTS = (NOUN, CLAUSE)
_ENDINGS = ("", AFTER_VERB, NOTHING)
_PRIOR_TEXTS = 4
_MOST_KEPT = 50_000


class PieceOrders:
    """Scores orders by how often the corpus kept the input's order of each two attributes."""

    def __init__(self, counts: Table) -> None:
        self._counts = counts
        kept, swapped = (sum(row.get(e, 0) for row in counts.values()) for e in (KEPT, SWAPPED))
        self._usual = (kept + 2) / (kept + swapped + 3)
        self.slots = {slot for key in counts for slot in key.split("\t")}
        self.best = lru_cache(maxsize=4096)(self._best)

    def _best(
        self, facts: tuple[Triple, ...], count: int
    ) -> list[tuple[float, tuple[Triple, ...]]]:
        """The likeliest orders of facts that are given in the input's order."""
        orders: list[tuple[float, tuple[Triple, ...]]] = [(0.0, ())]
        for fact in facts:
            longer = []
            for score, order in orders:
                chances = [self._kept(each, fact) for each in order]
                for at in range(len(order), -1, -1):
                    own = sum(log10(p if n < at else 1 - p) for n, p in enumerate(chances))
                    longer.append((round(score + own, 9), (*order[:at], fact, *order[at:])))
            orders = nlargest(count, longer, key=lambda each: each[0])
        # A longer sentence has more pairs, and is no less likely for that.
        return [(round(score - orders[0][0], 9), order) for score, order in orders]

    def _kept(self, first: Triple, second: Triple) -> float:
        a, b = slot_of(first.relation), slot_of(second.relation)
        own, other = (self._counts.get(order_key(*each), {}) for each in ((a, b), (b, a)))
        # Given the other way round, a swap is evidence for this order too.
        chance = _smoothed(other.get(SWAPPED, 0), other.get(KEPT, 0) / 2, self._usual)
        return _smoothed(own.get(KEPT, 0), own.get(SWAPPED, 0), chance)


def _smoothed(times: float, against: float, prior: float) -> float:
    return (times + _PRIOR_TEXTS * prior) / (times + against + _PRIOR_TEXTS)


class Chains:
    """Gives pieces their places. These are counted from the end, so that sentences share states."""

    def __init__(self) -> None:
        # With each are the entries that its key names by identity.
        self._placed: Bounded[object, tuple[list[Proposal], Sequence[Proposal]]] = Bounded(
            _MOST_KEPT
        )

    def in_order(self, entries: Sequence[Proposal], facts: Sequence[Triple]) -> list[Proposal]:
        by_relation = {(name, a, b): Triple(a, name, b) for a, name, b in facts}
        chained: dict[Triple, list[Proposal]] = {}
        found, optional = [], set[Triple]()
        for semantics, alike in groupby(entries, attrgetter("semantics")):
            literals = ((each.predicate, *each.arguments) for each in semantics)
            own = sorted(filter(None, map(by_relation.get, literals)), key=facts.index)
            for entry in alike:
                if (form := form_in(entry)) and form.part is not PieceKind.ADJECTIVE:
                    chained.setdefault(own[-1], []).append(entry)
                    optional.update(own[:-1])
                else:
                    found.append(entry)
                    optional.update(own)
        for subject in dict.fromkeys(each.subject for each in chained):
            chain = [
                each for each in reversed(facts) if each in chained and each.subject == subject
            ]
            finals = tuple(at for at, _ in _reached(chain, 0, optional) if at >= 0)
            for place, fact in enumerate(chain):
                before, pieces = tuple(_reached(chain, place + 1, optional)), chained[fact]
                key = place, before, finals, *map(id, pieces)
                if (known := self._placed.get(key)) is None:
                    placed = (_placed(each, place, before, finals) for each in pieces)
                    known = self._placed.keep(key, ([*filter(None, placed)], pieces), len(pieces))
                found += known[0]
        return found


def _reached(
    chain: Sequence[Triple], start: int, optional: Collection[Triple]
) -> Iterator[tuple[int, str]]:
    """The places and slots from here back to the first that must be said; -1 for the beginning."""
    for place in range(start, len(chain)):
        yield place, slot_of(chain[place].relation)
        if chain[place] not in optional:
            return
    yield -1, ""


def _placed(
    entry: Proposal, place: int, before: Sequence[tuple[int, str]], finals: Sequence[int]
) -> Proposal | None:
    equations, form = dict(entry.equations), form_in(entry)
    if form and not place and form.gives.get("list", "plain") not in FINISHED:
        return None  # nothing is left to end its list
    if form is MAIN_VERB:
        if before[-1][0] >= 0:
            return None
    elif allowed := _allowed(equations.get(_ASKED), before):
        equations[_ASKED] = one_of(allowed)
    else:
        return None
    given = str(equations.get(_GIVEN, NOTHING))
    equations[_GIVEN] = f"{place}{next(each for each in _ENDINGS[::-1] if given.endswith(each))}"
    equations[_FINAL] = one_of(f"{at}{e}" for at in finals for e in _ENDINGS)
    if _WITH in equations:
        equations[_WITH] = str(place)
    return entry.changed(equations=tuple(equations.items()))


def _allowed(asked: Value | None, before: Sequence[tuple[int, str]]) -> list[str]:
    """The states that a piece may follow, of those that its entry asks for."""
    states: Mapping[str, str] = {
        f"{at}{ending}" if at >= 0 else ending: slot + ending if ending != NOTHING else ending
        for at, slot in before
        for ending in (_ENDINGS if at >= 0 else _STARTS)
    }
    wanted = {asked} if isinstance(asked, str) else asked
    return [
        state
        for state, own in states.items()
        if not isinstance(wanted, set | frozenset) or own in wanted
    ]
