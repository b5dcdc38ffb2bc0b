"""Gives a parse to each training sentence that came without a tree."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from corpora.scenario import Reference, Scenario
from grammars.english.words import tokenise
from kbtag.parsing import choose_parser, parse_sentences
from tag.errors import KbtagError

_log = logging.getLogger("kbtag")


class CorpusParser:
    """`used` is the parser that was needed, if any."""

    def __init__(self, name: str | None, jobs: int, progress: bool) -> None:
        self._name = name
        self._jobs = jobs
        self._progress = progress
        self._has_told = False
        self.used: str | None = None

    def parsed(self, scenarios: Sequence[Scenario]) -> list[Scenario]:
        references = [reference for each in scenarios for reference in each.references]
        raw = [each for each in references if not each.parses]
        if self._name and len(raw) < len(references) and not self._has_told:
            _log.info("sentences that have a tree beside them keep it, and are not parsed")
        self._has_told = True
        if not raw:
            return list(scenarios)
        try:
            self.used = self.used or choose_parser(self._name)
        except KbtagError as error:
            if self._name or len(raw) == len(references):
                raise KbtagError(error.message, raw[0].location) from None
            return list(scenarios)  # a few missing trees cost only their own scenarios
        texts = list(dict.fromkeys(each.text for each in raw))
        tokens = [tokenise(text) for text in texts]
        trees = parse_sentences(tokens, self.used, jobs=self._jobs, progress=self._progress)
        parses = dict(zip(texts, trees, strict=True))

        def with_parse(reference: Reference) -> Reference:
            return replace(reference, parses=reference.parses or (parses[reference.text],))

        return [
            replace(each, references=tuple(map(with_parse, each.references))) for each in scenarios
        ]
