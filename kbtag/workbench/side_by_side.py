"""A page with several systems' outputs side by side."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from corpora.scenario import Scenario
from kbtag.evaluation.assessment import Scoring
from kbtag.evaluation.outputs import Entries, scored_inputs
from kbtag.storage.atomic import write_file
from kbtag.workbench.explaining.blocks import Table
from kbtag.workbench.pages import check_page, render


class _Output(NamedTuple):
    """One system's text for an input. Each word comes with whether it differs."""

    words: Sequence[tuple[str, bool]]
    bleu: float


class _Row(NamedTuple):
    scenario: Scenario
    outputs: Sequence[_Output]
    differs: bool


def write_side_by_side(
    path: Path,
    systems: Sequence[tuple[str, Sequence[str]]],
    entries: Entries,
    corpus: str,
    scoring: Scoring,
    tables: Sequence[tuple[Table, str]],
) -> None:
    check_page(path)
    bleus = [scoring.measurer(entries, texts).texts.smoothed_bleus for _, texts in systems]
    rows = []
    for rank, (at, scenario) in enumerate(scored_inputs(entries).items()):
        first, *later = (texts[at].split() for _, texts in systems)
        marked = [_marked(first, later), *(_marked(each, [first]) for each in later)]
        outputs = [_Output(words, own[rank]) for words, own in zip(marked, bleus, strict=True)]
        rows.append(_Row(scenario, outputs, any(each != first for each in later)))
    names = [name for name, _ in systems]
    write_file(
        path, render("comparison.html", names=names, corpus=corpus, rows=rows, tables=tables)
    )


def _marked(words: Sequence[str], others: Sequence[Sequence[str]]) -> list[tuple[str, bool]]:
    """Each word, with whether any of the other texts lacks it in that place."""
    shared = set(range(len(words)))
    for other in others:
        blocks = SequenceMatcher(None, words, other).get_matching_blocks()
        shared &= {at for start, _, size in blocks for at in range(start, start + size)}
    return [(word, at not in shared) for at, word in enumerate(words)]
