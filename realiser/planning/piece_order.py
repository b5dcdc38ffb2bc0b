"""The order of a sentence's pieces: which ones are likely, and how the chart is held to one.

In any order, n pieces would make 2^n items. So each plan gives its facts an order, and a piece may
follow only the one before it. A fact that an adjective or a frame can say may be passed over.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from math import log10

from corpora.attributes import slot_of
from corpora.scenario import Triple
from grammars.english.attributes.forms import AFTER_VERB, CLAUSE, MAIN_VERB, NOTHING, NOUN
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
        # With each is the entry that its key names by identity.
        self._placed: Bounded[object, tuple[Proposal | None, Proposal]] = Bounded(_MOST_KEPT)

    def in_order(self, entries: Sequence[Proposal], facts: Sequence[Triple]) -> list[Proposal]:
        by_literal = {(name, (a, b)): Triple(a, name, b) for a, name, b in facts}
        chained: dict[Triple, list[Proposal]] = {}
        found, optional = [], set[Triple]()
        for entry in entries:
            literals = ((each.predicate, each.arguments) for each in entry.semantics)
            own = [by_literal[each] for each in literals if each in by_literal]
            if any(path == _GIVEN for path, _ in entry.equations):
                last = max(own, key=facts.index) if own[1:] else own[0]
                chained.setdefault(last, []).append(entry)
                own.remove(last)
            else:
                found.append(entry)
            optional.update(own)
        for subject in dict.fromkeys(each.subject for each in chained):
            chain = [
                each for each in reversed(facts) if each in chained and each.subject == subject
            ]
            finals = tuple(_reached(chain, 0, optional))
            for place, fact in enumerate(chain):
                before = tuple(_reached(chain, place + 1, optional))
                found += filter(None, (self._at(e, place, before, finals) for e in chained[fact]))
        return found

    def _at(
        self,
        entry: Proposal,
        place: int,
        before: Sequence[tuple[int, str]],
        finals: Sequence[tuple[int, str]],
    ) -> Proposal | None:
        key = id(entry), place, before, len(finals), finals[-1][0]
        if (known := self._placed.get(key)) is None:
            known = self._placed.keep(key, (_placed(entry, place, before, finals), entry))
        return known[0]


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
    entry: Proposal,
    place: int,
    before: Sequence[tuple[int, str]],
    finals: Sequence[tuple[int, str]],
) -> Proposal | None:
    equations = dict(entry.equations)
    if form_in(entry) is MAIN_VERB:
        if before[-1][0] >= 0:
            return None
    elif allowed := _allowed(equations.get(_ASKED), before):
        equations[_ASKED] = one_of(allowed)
    else:
        return None
    given = str(equations[_GIVEN])
    equations[_GIVEN] = f"{place}{next(each for each in _ENDINGS[::-1] if given.endswith(each))}"
    equations[_FINAL] = one_of(f"{at}{e}" for at, _ in finals if at >= 0 for e in _ENDINGS)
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
