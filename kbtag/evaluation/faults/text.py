"""A text beside its input: where each term stands, and where clauses and sentences end."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from corpora.scenario import Scenario, Triple
from grammars.english.dates import date_places
from grammars.english.sorts import Sort
from grammars.english.values import Value
from kbtag.evaluation.faults.vocabulary import listed, tells
from kbtag.evaluation.name_mentions import FoldedText, own_places
from kbtag.evaluation.shown_values import shown_places

_OPENERS = listed("clause_openers")
_SENTENCE_END = re.compile(r"[.!?][\"')]*\s")
_CLAUSE_END = re.compile(r"[,;:]|\band\b|\s[-\u2013\u2014]\s")


class CheckedText(FoldedText):
    """A text with the places where it mentions each term of its input.

    Terms are found by their own labels alone, since a model's names may have lost something.
    """

    def __init__(self, text: str, scenario: Scenario) -> None:
        super().__init__(text)
        self.scenario = scenario
        self.mentions = {variable: self._mentions(variable) for variable in scenario.instances}
        self.in_terms = {at for found in self.mentions.values() for place in found for at in place}

    def _mentions(self, variable: str) -> list[range]:
        instance = self.scenario.instances[variable]
        found = own_places(instance, self) or shown_places(variable, self.scenario, self)
        if instance.value.date:
            for start, stop in date_places(instance.value.date, self.text):
                inside = [at for at in range(len(self.words)) if start <= self.span(at)[0] < stop]
                found += [range(inside[0], inside[-1] + 1)] if inside else []
        return [] if instance.value.sort is Sort.TRUTH else found

    @cached_property
    def references(self) -> list["CheckedText"]:
        return [CheckedText(each.text, self.scenario) for each in self.scenario.references]

    def facts(self) -> Iterator[tuple[Triple, Value]]:
        """Each triple, with the value of its object."""
        for triple in self.scenario.triples:
            yield triple, self.scenario.instances[triple.object].value

    def label(self, variable: str) -> str:
        return self.scenario.instances[variable].type

    def before(self, at: int) -> str:
        """The marks, and any "the" or "and", between a word and the one before it."""
        start = self.span(at - 1)[1] if at else 0
        return self.text[start : self.span(at)[0] if at < len(self.words) else None]

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    @cached_property
    def free(self) -> list[int]:
        """The positions of the words that are in no term."""
        return [at for at in range(len(self.words)) if at not in self.in_terms]

    def telling(self, relation: str) -> list[int]:
        return [at for at in self.free if tells(self.words[at], relation)]

    @cached_property
    def _joined(self) -> set[int]:
        """Words that go on with a term, whose own commas and stops end nothing."""
        return {at for found in self.mentions.values() for place in found for at in place[1:]}

    @cached_property
    def sentences(self) -> list[int]:
        """The number of each word's sentence."""
        return self._numbered(_SENTENCE_END)

    @cached_property
    def clauses(self) -> list[int]:
        """The number of each word's clause. A conjunct or an aside counts as one."""
        opened = accumulate(
            word in _OPENERS and at not in self.in_terms for at, word in enumerate(self.words)
        )
        counts = zip(self.sentences, self._numbered(_CLAUSE_END), opened, strict=True)
        return list(map(sum, counts))

    def _numbered(self, end: re.Pattern[str]) -> list[int]:
        return list(
            accumulate(
                int(at not in self._joined and bool(end.search(self.before(at))))
                for at in range(len(self.words))
            )
        )
