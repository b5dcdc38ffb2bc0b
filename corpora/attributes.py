"""A scenario seen as subjects with attributes, and with its dialogue act as one more fact."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from corpora.scenario import NO_VALUE, ONLY_ACT, Instance, Kind, Scenario, Triple
from grammars.english import markers
from grammars.english.acts import is_indifferent, is_statement
from grammars.model.attribute_entries import ACT_PREFIX, INDIFFERENT

_TRUTHS = {True: markers.AFFIRMATION, False: markers.DENIAL}
TRUTH_VALUES = frozenset(_TRUTHS.values())
# These have no name that a text could show.
UNNAMED_VALUES = TRUTH_VALUES | {INDIFFERENT, NO_VALUE}


class Attribute(NamedTuple):
    """One attribute of a subject: each of its values as a key, and the triples that give them.

    `names` are the values as they are printed; an attribute with an unnamed value has none.
    """

    values: tuple[str, ...]
    names: tuple[str, ...]
    triples: tuple[Triple, ...]

    @property
    def relation(self) -> str:
        return self.triples[0].relation

    @property
    def value(self) -> str:
        return " & ".join(self.values)


def attributes_of(scenario: Scenario, subject: str = "") -> dict[str, Attribute]:
    """The attributes of a subject, by default the first, under their slots."""
    subject, subjects = subject or scenario.triples[0].subject, set(subjects_of(scenario))
    by_slot: dict[str, list[Triple]] = {}
    for triple in scenario.triples:
        if triple.subject == subject and triple.object not in subjects:
            by_slot.setdefault(slot_of(triple.relation), []).append(triple)
    found = {}
    for slot, triples in by_slot.items():
        instances = [scenario.instances[each.object] for each in triples]
        values = tuple(map(_key, instances))
        names = tuple(each.type for each in instances) * UNNAMED_VALUES.isdisjoint(values)
        found[slot] = Attribute(values, names, tuple(triples))
    return found


def subjects_of(scenario: Scenario) -> list[str]:
    return list(dict.fromkeys(each.subject for each in scenario.triples))


def _key(instance: Instance) -> str:
    if (truth := instance.value.truth) is not None:
        return _TRUTHS[truth]
    return INDIFFERENT if is_indifferent(instance.type) else instance.type.lower()


@lru_cache(maxsize=4096)
def slot_of(relation: str) -> str:
    """The same for `wheelSize`, `wheel size` and `wheelsize`."""
    return re.sub(r"[\W_]", "", relation).lower() or relation


def act_of(scenario: Scenario) -> str:
    """The scenario's dialogue act, or "" for a plain statement."""
    return "" if not scenario.act or is_statement(scenario.act) else scenario.act


def act_fact(scenario: Scenario) -> Triple | None:
    """The act as a fact about the first subject: `act.confirm(A confirm)`."""
    if not (act := act_of(scenario)) or not scenario.triples:
        return None
    variable = act + "'" * (act in scenario.instances)
    return Triple(scenario.triples[0].subject, ACT_PREFIX + act, variable)


def with_act(scenario: Scenario) -> Scenario:
    """The scenario with its act among its triples."""
    if not (fact := act_fact(scenario)):
        return scenario
    triples = fact, *(each for each in scenario.triples if each[1:] != (ONLY_ACT, NO_VALUE))
    instances = {**scenario.instances, fact.object: Instance(scenario.act, "", Kind.PROPERTY)}
    used = {end: instances[end] for each in triples for end in each[::2]}
    return replace(scenario, triples=triples, instances=used)
