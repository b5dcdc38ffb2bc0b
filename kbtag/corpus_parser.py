"""Gives a parse to each training sentence that came without a tree."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from induction.structures.material import Material
from kbtag.parsing import choose_parser, parse_sentences
from tag.errors import KbtagError

_log = logging.getLogger("kbtag")


class CorpusParser:
    """Parses the training sentences that have no tree.

    `used` names the parser, if one was needed.
    """

    def __init__(self, name: str | None, jobs: int, progress: bool) -> None:
        self._name = name
        self._jobs = jobs
        self._progress = progress
        self._has_told = False
        self.used: str | None = None

    def parsed(self, materials: Sequence[Material]) -> list[Material]:
        references = [reference for scenario, _ in materials for reference in scenario.references]
        raw = [each for each in references if not each.parses]
        if self._name and len(raw) < len(references) and not self._has_told:
            _log.info("sentences that have a tree beside them keep it, and are not parsed")
        self._has_told = True
        if not raw:
            return list(materials)
        try:
            self.used = self.used or choose_parser(self._name)
        except KbtagError as error:
            if self._name or len(raw) == len(references):
                raise KbtagError(error.message, raw[0].location) from None
            return list(materials)  # a few missing trees cost only their own scenarios
        wanted = [material.unparsed() for material in materials]
        sentences = [tokens for texts in wanted for text in texts for tokens in text]
        trees = iter(
            parse_sentences(sentences, self.used, jobs=self._jobs, progress=self._progress)
        )
        parsed = []
        for (scenario, passages), texts in zip(materials, wanted, strict=True):
            references = [
                replace(reference, parses=reference.parses or tuple(next(trees) for _ in text))
                for reference, text in zip(scenario.references, texts, strict=True)
            ]
            parsed.append(Material(replace(scenario, references=tuple(references)), passages))
        return parsed
