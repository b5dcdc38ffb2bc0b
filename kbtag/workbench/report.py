"""The HTML report of an evaluation: one page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from grammars.geni.writer import format_lexicon
from grammars.model.statistics import EntryStatistics
from kbtag.evaluation.assessment import Scoring
from kbtag.evaluation.faults.findings import KINDS
from kbtag.evaluation.metrics import TITLES
from kbtag.evaluation.outputs import Entries, inputs_of
from kbtag.evaluation.results import Evaluation
from kbtag.storage.atomic import write_file
from kbtag.version import __version__
from kbtag.workbench.drawings.drawers import draw
from kbtag.workbench.drawings.drawing import Drawing
from kbtag.workbench.error_analysis import FAULTS, Row, relation_costs, row_of
from kbtag.workbench.explaining.explanation import Explanation
from kbtag.workbench.pages import check_page, render
from kbtag.workbench.phrase_listing import PhraseRow
from tag.grammar import Entry, Grammar

CANDIDATES_SHOWN, _ENTRIES_SHOWN = 5, 5


class _Family(NamedTuple):
    name: str
    count_in_training: float
    entries: int
    commonest: Sequence[Entry]
    drawings: Sequence[Drawing]


class Report:
    """An HTML report in the making: it gathers what one model says, or the model of each fold."""

    def __init__(self, path: Path, corpus: str, scoring: Scoring) -> None:
        check_page(path)
        self._path, self._corpus, self._scoring = path, corpus, scoring
        self._model = ""
        self._said: dict[int, Explanation] = {}
        self._phrases: dict[str, list[PhraseRow]] = {}
        self._families: dict[str, _Family] = {}
        # A noun phrase is built anew for its input, and counts for the entry that named it.
        self._family_of: dict[str, str] = {}
        self._settings: list[dict[str, object]] = []

    def add_model(
        self,
        name: str,
        grammar: Grammar,
        statistics: Mapping[str, EntryStatistics],
        settings: dict[str, object],
    ) -> None:
        self._model = name
        for family in _families(grammar, statistics):
            known = self._families.get(family.name, family)
            self._families[family.name] = max(known, family, key=lambda f: f.count_in_training)
        self._family_of |= {each.name: each.family for each in grammar.entries if each.name}
        self._settings.append(settings)

    def add_outputs(
        self, inputs: Entries, explained: Sequence[Explanation], phrases: Sequence[PhraseRow]
    ) -> None:
        self._said.update(zip(map(id, inputs), explained, strict=True))
        self._phrases |= {k: list(own) for k, own in groupby(phrases, attrgetter("relation"))}

    def write(self, evaluation: Evaluation, entries: Entries) -> None:
        rows = self._rows(evaluation, entries)
        sentences = (each for row in rows for each in row.explanation.sentences)
        used = Counter(
            self._family_of.get(tree.entry or "", tree.family)
            for each in sentences
            for tree in each.trees
        )
        page = render(
            "report.html",
            evaluation=evaluation,
            kinds=KINDS,
            rows=rows,
            titles=TITLES,
            model=self._model,
            corpus=self._corpus,
            faults={name: sum(name in row.faults for row in rows) for name in FAULTS},
            sources=dict(sorted(Counter(each for row in rows for each in row.sources).items())),
            relations=relation_costs(rows, self._phrases),
            families=sorted(self._families.values(), key=lambda f: (-f.count_in_training, f.name)),
            used=used,
            settings=self._settings,
            format_lexicon=format_lexicon,
            version=__version__,
        )
        write_file(self._path, page)

    def _rows(self, evaluation: Evaluation, entries: Entries) -> list[Row]:
        positions = evaluation.sentence_bleus
        checks = dict(zip(positions, evaluation.faithfulness.checks, strict=True))
        measured = self._scoring.measurer(entries, [each.text for each in evaluation.realisations])
        bleus = dict(zip(positions, measured.texts.smoothed_bleus, strict=True))
        return [
            row_of(given, self._said[id(given)], checks.get(at), bleus.get(at))
            for at, given in enumerate(inputs_of(entries))
        ]


def _families(grammar: Grammar, statistics: Mapping[str, EntryStatistics]) -> Iterator[_Family]:
    def count(entry: Entry) -> float:
        seen = statistics.get(entry.name or "")
        return seen.times if seen else 0.0

    entries, drawings = defaultdict(list), defaultdict(list)
    for entry in sorted(grammar.entries, key=count, reverse=True):
        entries[entry.family].append(entry)
    for schema in grammar.schemas:
        drawings[schema.family].append(draw(schema))
    for name, drawn in drawings.items():
        own = entries[name]
        yield _Family(name, sum(map(count, own)), len(own), own[:_ENTRIES_SHOWN], drawn)
