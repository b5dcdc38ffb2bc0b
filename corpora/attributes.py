"""A scenario seen as one subject with attributes, each of which has a value or a list of them."""

import re
from functools import lru_cache
from typing import NamedTuple

from corpora.scenario import NO_VALUE, Scenario, Triple
from grammars.english import markers
from grammars.english.lists import word_set
from grammars.english.words import name_words

_TRUTHS = {True: markers.AFFIRMATION, False: markers.DENIAL}
TRUTH_VALUES = frozenset(_TRUTHS.values())


class Attribute(NamedTuple):
    """One attribute of a subject: its slot, its value as a key, and the triples that give it.

    `names` are its values as they are printed. A truth value has none, nor has an empty one.
    """

    slot: str
    value: str
    names: tuple[str, ...]
    triples: tuple[Triple, ...]


def attributes_of(scenario: Scenario) -> dict[str, Attribute]:
    """The attributes of the first triple's subject, by slot."""
    subjects = {each.subject for each in scenario.triples}
    by_slot: dict[str, list[Triple]] = {}
    for triple in scenario.triples:
        if triple.subject == scenario.triples[0].subject and triple.object not in subjects:
            slot = _slot(triple.relation, scenario.instances[triple.object].type == NO_VALUE)
            by_slot.setdefault(slot, []).append(triple)
    found = {}
    for slot, triples in by_slot.items():
        values = [scenario.instances[each.object].value for each in triples]
        keys = [each.text.lower() if each.truth is None else _TRUTHS[each.truth] for each in values]
        names = [each.text for each in values if each.truth is None and each.text != NO_VALUE]
        found[slot] = Attribute(slot, " & ".join(keys), tuple(names), tuple(triples))
    return found


def act_of(scenario: Scenario) -> str:
    """The scenario's dialogue act, or "" for a plain statement."""
    return "" if scenario.act in word_set("attributes", "statements") else scenario.act


def slot_words(slot: str) -> list[str]:
    return re.findall(r"[^\W_]+", slot)


@lru_cache(maxsize=4096)
def _slot(relation: str, is_empty: bool) -> str:
    """The slot of a relation: `{price_range}` for `priceRange`, `{price_range?}` if it is empty."""
    name = "_".join(slot_words(" ".join(name_words(relation)).lower())) or "_"
    reserved = "_" * (name in ("subject", "value"))
    return f"{{{name}{reserved}{'?' * is_empty}}}"
