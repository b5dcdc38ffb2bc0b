"""Which relations have few values, and whether a corpus is one of attributes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from corpora.attributes import attributes_of
from corpora.scenario import Scenario

_MOST_VALUES = 16
_LEAST_USES = 5  # of each value, on average
_LEAST_TEXTS = 200
_LEAST_STARS, _LEAST_CLOSED = 0.95, 0.25


def closed_values(scenarios: Sequence[Scenario]) -> dict[str, set[str]]:
    """The values of each slot that has few, and has each of them often."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for scenario in scenarios:
        for attribute in attributes_of(scenario).values():
            uses[attribute.slot].update(attribute.value.split(" & "))
    return {
        slot: set(each)
        for slot, each in uses.items()
        if len(each) <= _MOST_VALUES and each.total() >= _LEAST_USES * len(each)
    }


def is_attribute_corpus(scenarios: Sequence[Scenario]) -> bool:
    """Whether there are many texts, each about one named thing, and many closed values."""
    if sum(len(each.references) for each in scenarios) < _LEAST_TEXTS:
        return False
    stars = [each for each in scenarios if len({t.subject for t in each.named_facts}) == 1]
    if len(stars) < _LEAST_STARS * len(scenarios):
        return False
    closed = closed_values(stars)
    slots = [slot for each in stars for slot in attributes_of(each)]
    has_several = len(slots) >= 2 * len(stars)
    return has_several and sum(each in closed for each in slots) >= _LEAST_CLOSED * len(slots)
