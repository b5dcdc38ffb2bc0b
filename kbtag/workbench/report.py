"""The HTML report of an evaluation: one page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Protocol

from corpora.scenario import Scenario, Unreadable
from grammars.geni.writer import format_lexicon
from grammars.model.statistics import EntryStatistics
from kbtag.evaluation.faults.findings import KINDS
from kbtag.evaluation.results import Evaluation
from kbtag.sources import Inputs
from kbtag.storage.atomic import write_file
from kbtag.version import __version__
from kbtag.workbench.drawings.drawers import draw
from kbtag.workbench.drawings.drawing import Drawing
from kbtag.workbench.explaining.explanation import Explanation
from kbtag.workbench.pages import render
from realiser.realisation import Candidate, Realisation
from tag.errors import KbtagError, Location
from tag.grammar import Entry, Grammar

_N_BEST, _ENTRIES_SHOWN = 5, 5


class _Row(NamedTuple):
    explanation: Explanation
    n_best: Sequence[Candidate]
    triples: Sequence[tuple[str, str, str]]
    references: Sequence[str]
    category: str
    bleu: float | None
    remarks: Sequence[str]


class _Family(NamedTuple):
    name: str
    count_in_training: float
    entries: int
    commonest: Sequence[Entry]
    drawings: Sequence[Drawing]


class Reported(Protocol):
    """What the report asks of a `Model`."""

    @property
    def grammar(self) -> Grammar: ...

    @property
    def settings(self) -> dict[str, object]: ...

    @property
    def statistics(self) -> Mapping[str, EntryStatistics]: ...

    def explain(
        self,
        inputs: Inputs,
        *,
        unused: bool,
        n_best: int,
        jobs: int,
        scheduler: str | None,
        progress: bool,
    ) -> list[Explanation]: ...


class Report:
    """Gathers what one model says, or the model of each fold."""

    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise KbtagError("this is a folder; name the report's file", Location(str(path)))
        self._path = path
        self._said: dict[int, tuple[Explanation, Sequence[Candidate]]] = {}
        self._families: dict[str, _Family] = {}
        # A noun phrase is built anew for its input, and counts for the entry that named it.
        self._family_of: dict[str, str] = {}
        self._settings: list[dict[str, object]] = []

    def add(
        self,
        model: Reported,
        inputs: Sequence[Scenario | Unreadable],
        *,
        jobs: int,
        scheduler: str | None = None,
        progress: bool = False,
    ) -> list[Realisation]:
        """Realises as the model does."""
        explained = model.explain(
            inputs, unused=False, n_best=_N_BEST, jobs=jobs, scheduler=scheduler, progress=progress
        )
        for given, each in zip(inputs, explained, strict=True):
            self._said[id(given)] = each, each.realisation.candidates
        for family in _families(model):
            known = self._families.get(family.name, family)
            self._families[family.name] = max(known, family, key=lambda f: f.count_in_training)
        self._family_of |= {each.name: each.family for each in model.grammar.entries if each.name}
        self._settings.append(model.settings)
        results = (each.realisation for each in explained)
        return [replace(each, candidates=each.candidates[:1]) for each in results]

    def write(self, evaluation: Evaluation, inputs: Sequence[Scenario | Unreadable]) -> None:
        rows = list(self._rows(evaluation, inputs))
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
            families=sorted(self._families.values(), key=lambda f: (-f.count_in_training, f.name)),
            used=used,
            settings=self._settings,
            format_lexicon=format_lexicon,
            version=__version__,
        )
        write_file(self._path, page)

    def _rows(
        self, evaluation: Evaluation, inputs: Sequence[Scenario | Unreadable]
    ) -> Iterator[_Row]:
        checks = dict(zip(evaluation.sentence_bleus, evaluation.faithfulness.checks, strict=True))
        for at, given in enumerate(inputs):
            explanation, n_best = self._said[id(given)]
            if isinstance(given, Unreadable):
                yield _Row(explanation, (), (), (), "", None, [f"unreadable: {given.error}"])
                continue
            result, check = explanation.realisation, checks.get(at)
            faults = {
                "left out": result.uncovered,
                "backed off": result.backed_off,
                "not mentioned": check.missing if check else (),
                "foreign": check.foreign if check else (),
            }
            remarks = [f"{name}: {', '.join(found)}" for name, found in faults.items() if found]
            remarks += [f"flagged, {each}" for each in (check.findings if check else ())]
            yield _Row(
                explanation,
                n_best,
                given.readable_triples(),
                [reference.text for reference in given.references],
                given.category,
                evaluation.sentence_bleus.get(at),
                remarks,
            )


def _families(model: Reported) -> Iterator[_Family]:
    def count(entry: Entry) -> float:
        statistics = model.statistics.get(entry.name or "")
        return statistics.times if statistics else 0.0

    entries, drawings = defaultdict(list), defaultdict(list)
    for entry in sorted(model.grammar.entries, key=count, reverse=True):
        entries[entry.family].append(entry)
    for schema in model.grammar.schemas:
        drawings[schema.family].append(draw(schema))
    for name, drawn in drawings.items():
        own = entries[name]
        yield _Family(name, sum(map(count, own)), len(own), own[:_ENTRIES_SHOWN], drawn)
