"""How well a corpus's texts fit their facts, by their words alone."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from unidecode import unidecode

from corpora.scenario import NO_VALUE, Instance, Kind, Scenario
from grammars.english.acts import is_indifferent
from grammars.english.dates import MONTHS
from grammars.english.words import FUNCTION_WORDS, name_words

_WORD = re.compile(r"[a-z]{2,}|\d+")
_STEM = 4
# A text says more than its facts if it has more other content words than so many, and so many
# for each fact.
_SPARE, _SPARE_FOR_A_FACT = 2, 2
_LEAST_FOUND, _MOST_WORDY = 0.7, 0.15
_MONTHS = frozenset(each.lower()[:_STEM] for each in MONTHS)


class TextFit(NamedTuple):
    """`found` is the share of the facts whose object is in their text, and `wordy` that of the
    texts that say much else. `example` is the id of the input whose text fits worst.
    """

    found: float
    wordy: float
    example: str

    @property
    def faults(self) -> list[str]:
        """What is wrong, if the texts fit badly."""
        lacking = f"{1 - self.found:.0%} of the facts are not found in their texts"
        wordy = f"{self.wordy:.0%} of the texts say much more than their facts"
        return [lacking] * (self.found < _LEAST_FOUND) + [wordy] * (self.wordy > _MOST_WORDY)


def fit_of(scenarios: Iterable[Scenario]) -> TextFit:
    facts = found = texts = wordy = 0
    worst = 0, ""
    for scenario in scenarios:
        names = {variable: _of_name(*each.labels) for variable, each in scenario.instances.items()}
        relations = _of_name(scenario.act, *(each.relation for each in scenario.triples))
        known = _MONTHS.union(relations, *names.values())
        objects = (each.object for each in scenario.triples)
        sought = [names[e] for e in objects if names[e] and _has_words(scenario.instances[e])]
        spare = _SPARE + _SPARE_FOR_A_FACT * (len(scenario.triples) + bool(scenario.act))
        for reference in scenario.references:
            own = _stems(reference.text)
            missing = sum(own.isdisjoint(each) for each in sought)
            excess = max(len(own - known) - spare, 0)
            facts, found = facts + len(sought), found + len(sought) - missing
            texts, wordy = texts + 1, wordy + bool(excess)
            if missing + excess > worst[0]:
                worst = missing + excess, scenario.id
    return TextFit(found / facts if facts else 1.0, wordy / max(texts, 1), worst[1])


def _has_words(value: Instance) -> bool:
    """A truth value, for one, is said by its relation's words."""
    is_blank = value.type == NO_VALUE or is_indifferent(value.type)
    return not (is_blank or value.kind is Kind.PROPERTY or value.value.truth is not None)


@lru_cache(maxsize=4096)
def _of_name(*names: str) -> frozenset[str]:
    return _stems(" ".join(word for each in names for word in (each, *name_words(each))))


def _stems(text: str) -> frozenset[str]:
    words = _WORD.findall(unidecode(text).lower().replace(",", ""))
    return frozenset(each[:_STEM] for each in words if each not in FUNCTION_WORDS)
