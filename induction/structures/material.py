"""A training scenario, with its texts divided into sentences if its genre needs that."""

from collections.abc import Sequence
from typing import NamedTuple

from corpora.scenario import Scenario
from grammars.english.words import tokenise
from induction.structures.passage import Passage


class Material(NamedTuple):
    """A scenario ready for parsing. Only one about named things has `passages`, one a text."""

    scenario: Scenario
    passages: Sequence[Passage] = ()

    def sentences(self) -> list[str]:
        split = [" ".join(sentence.words) for passage in self.passages for sentence in passage]
        return split or [reference.text for reference in self.scenario.references]

    def unparsed(self) -> list[list[Sequence[str]]]:
        """For each text, the tokens of the sentences that need a parse."""
        if self.passages:
            return [[each.parser_words for each in text if each.triples] for text in self.passages]
        return [[] if each.parses else [tokenise(each.text)] for each in self.scenario.references]
