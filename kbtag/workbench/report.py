"""The HTML report of an evaluation: one page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from grammars.geni.writer import format_lexicon
from grammars.model.catalogue import Catalogue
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
from tag.grammar import Entry

CANDIDATES_SHOWN, _ENTRIES_SHOWN = 5, 5


class _Family(NamedTuple):
    """`key` is the same for the same trees, which two folds may name differently."""

    name: str
    key: object
    count_in_training: int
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
        self._learnt: set[str] = set()
        self._families: dict[object, _Family] = {}
        self._used = Counter[object]()
        self._settings: list[dict[str, object]] = []

    def add_outputs(
        self,
        name: str,
        catalogue: Catalogue,
        settings: dict[str, object],
        inputs: Entries,
        explained: Sequence[Explanation],
        phrases: Sequence[PhraseRow],
    ) -> None:
        self._model = name
        self._settings.append(settings)
        self._said.update(zip(map(id, inputs), explained, strict=True))
        self._phrases |= {k: list(own) for k, own in groupby(phrases, attrgetter("relation"))}
        self._learnt |= {each for own in catalogue.entries for each in own.relations}
        keys = {}
        for family in _families(catalogue):
            keys[family.name], known = family.key, self._families.get(family.key, family)
            self._families[family.key] = max(known, family, key=lambda f: f.count_in_training)
        # A noun phrase is built anew for its input, and counts for the entry that named it.
        named = {each.name: each.family for each in catalogue.grammar.entries if each.name}
        trees = (tree for each in explained for own in each.sentences for tree in own.trees)
        self._used.update(keys.get(named.get(each.entry or "", each.family)) for each in trees)

    def write(self, evaluation: Evaluation, entries: Entries) -> None:
        rows = self._rows(evaluation, entries)
        page = render(
            "report.html",
            evaluation=evaluation,
            kinds=KINDS,
            rows=rows,
            titles=TITLES,
            model=self._model,
            corpus=self._corpus,
            faults={name: sum(name in row.faults for row in rows) for name in FAULTS},
            scored_faults=Counter(e for row in rows if row.bleu is not None for e in row.faults),
            sources=dict(sorted(Counter(each for row in rows for each in row.sources).items())),
            relations=relation_costs(rows, self._phrases, self._learnt),
            families=sorted(self._families.values(), key=lambda f: (-f.count_in_training, f.name)),
            used=self._used,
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


def _families(catalogue: Catalogue) -> Iterator[_Family]:
    schemas = defaultdict(list)
    for each in catalogue.grammar.schemas:
        schemas[each.family].append(each)
    for name, own in schemas.items():
        entries = catalogue.by_family.get(name, [])
        commonest = [each.entry for each in entries[:_ENTRIES_SHOWN]]
        is_learnt = any(each.entry.name for each in entries)
        key = tuple((each.root, each.parameters) for each in own) if is_learnt else name
        count = sum(each.count for each in entries)
        yield _Family(name, key, count, len(entries), commonest, list(map(draw, own)))
