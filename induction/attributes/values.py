"""Which values have wordings of their own, and which share their slot's."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import sqrt

from corpora.attributes import UNNAMED_VALUES
from grammars.english.clauses import Words
from grammars.model.attribute_entries import ANY_VALUE
from induction.attributes.lessons import Study
from induction.attributes.trust import Trust, Use

# A value has its own wordings if such a share of them depends on it,
_LEAST_DEPENDENT = 0.05
# or if they are this far from the rest, besides what chance gives.
_LEAST_DISTANCE, _CHANCE = 0.25, 1.5
# A wording suits any value if it was seen with so many, and such a share of a closed set.
_LEAST_VALUES, _LEAST_SHARE = 2, 0.8


class ValueKeys:
    """Gives the keys under which a use is counted: its value's, `ANY_VALUE`, both or neither."""

    def __init__(self, uses: Counter[Use], study: Study, trust: Trust) -> None:
        self._closed, self._named, self._trust = study.closed, study.cues.named, trust
        cores: dict[str, dict[str, Counter[Words]]] = defaultdict(lambda: defaultdict(Counter))
        dependent: Counter[tuple[str, str]] = Counter()
        self._values: dict[tuple[str, Words], set[str]] = defaultdict(set)
        for use, times in uses.items():
            self._values[use.slot, use.core].update(use.value.split(" & "))
            if use.value in self._closed.get(use.slot, ()) and use.value not in UNNAMED_VALUES:
                cores[use.slot][use.value][use.core] += times
                dependent[use.slot, use.value] += times * trust.depends_on_value(use)
        self._own = {
            (slot, value)
            for slot, by_value in cores.items()
            for value, own in by_value.items()
            if dependent[slot, value] > _LEAST_DEPENDENT * own.total() or _differs(value, by_value)
        }
        self._is_shared = {use.slot for use in uses if not self.is_own(use.slot, use.value)}

    def is_own(self, slot: str, value: str) -> bool:
        return value in UNNAMED_VALUES or (slot, value) in self._own

    def of(self, use: Use) -> tuple[str, ...]:
        is_own = self.is_own(use.slot, use.value)
        if self._trust.depends_on_value(use):
            return (use.value,) * is_own
        if not is_own:
            return (ANY_VALUE,)
        return use.value, *[ANY_VALUE] * (use.slot not in self._is_shared and self._suits_any(use))

    def _suits_any(self, use: Use) -> bool:
        seen, all_ = self._values[use.slot, use.core], self._closed[use.slot] - UNNAMED_VALUES
        names_slot = any(use.slot in self._named.get(each, ()) for each in use.core)
        return len(seen) >= max(1 if names_slot else _LEAST_VALUES, _LEAST_SHARE * len(all_))


def _differs(value: str, by_value: Mapping[str, Counter[Words]]) -> bool:
    own = by_value[value]
    rest = sum((each for other, each in by_value.items() if other != value), Counter[Words]())
    if not rest:
        return True
    distance = (
        sum(abs(own[e] / own.total() - rest[e] / rest.total()) for e in sorted(own + rest)) / 2
    )
    return distance > _LEAST_DISTANCE + _CHANCE / sqrt(min(own.total(), rest.total()))
