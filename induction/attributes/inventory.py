"""Which relations have few values, and whether a corpus is one of attributes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from corpora.attributes import UNNAMED_VALUES, attributes_of, subjects_of
from corpora.scenario import Scenario
from tag.errors import KbtagError

_MOST_VALUES = 16
_LEAST_USES = 5  # of each value, on average
_LEAST_TEXTS = 200
_LEAST_STARS, _LEAST_CLOSED = 0.95, 0.25


def closed_values(scenarios: Sequence[Scenario]) -> dict[str, set[str]]:
    """The values of each slot that has few, and has each of them often."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for scenario in scenarios:
        for slot, attribute in attributes_of(scenario).items() if scenario.triples else ():
            uses[slot].update(attribute.values)
    return {
        slot: set(each)
        for slot, each in uses.items()
        if len(each.keys() - UNNAMED_VALUES) <= _MOST_VALUES
        and each.total() >= _LEAST_USES * len(each)
    }


def is_attribute_corpus(scenarios: Sequence[Scenario]) -> bool:
    """Whether there are many texts, with dialogue acts or else with many closed values."""
    if sum(len(each.references) for each in scenarios) < _LEAST_TEXTS:
        return False
    if sum(bool(each.act) for each in scenarios) > len(scenarios) / 2:
        return True
    stars = [each for each in scenarios if each.named_facts and len(subjects_of(each)) == 1]
    if len(stars) < _LEAST_STARS * len(scenarios):
        return False
    closed = closed_values(stars)
    slots = [slot for each in stars for slot in attributes_of(each)]
    has_several = len(slots) >= 2 * len(stars)
    return has_several and sum(each in closed for each in slots) >= _LEAST_CLOSED * len(slots)


def why_not_attributes(scenario: Scenario) -> KbtagError | None:
    """What keeps a scenario from being learnt as attribute-value data, if anything does."""
    if not scenario.references:
        return KbtagError("there is no sentence to learn from; add one", scenario.location)
    if not scenario.named_facts:
        message = "these facts are no attributes of a named thing; learn from parses instead"
        return KbtagError(message, scenario.location)
    return None
