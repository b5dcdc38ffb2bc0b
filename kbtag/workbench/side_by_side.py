"""A page with several systems' outputs side by side."""

import re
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

# Punctuation at a word's edge is a token of its own, as it is in a tokenised output.
_TOKEN = re.compile(
    r"""(\s*)(['\u2019]s\b|[,.;:!?()"]|\S+?(?=(?:['\u2019]s)?[,.;:!?()"]*(?!\S)))"""
)


class _Output(NamedTuple):
    """One system's text for an input. Each token has the gap before it, and whether it differs."""

    words: Sequence[tuple[str, str, bool]]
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
        tokens = [_TOKEN.findall(texts[at].strip()) for _, texts in systems]
        first, *later = ([e if scoring.cased else e.lower() for _, e in own] for own in tokens)
        marks = [_differing(first, later), *(_differing(each, [first]) for each in later)]
        outputs = [
            _Output([(gap, e, n in marked) for n, (gap, e) in enumerate(own)], scores[rank])
            for own, marked, scores in zip(tokens, marks, bleus, strict=True)
        ]
        rows.append(_Row(scenario, outputs, any(marks)))
    names = [name for name, _ in systems]
    write_file(
        path, render("comparison.html", names=names, corpus=corpus, rows=rows, tables=tables)
    )


def _differing(words: Sequence[str], others: Sequence[Sequence[str]]) -> set[int]:
    """The positions of the words that any of the other texts lacks in that place."""
    shared = set(range(len(words)))
    for other in others:
        blocks = SequenceMatcher(None, words, other).get_matching_blocks()
        shared &= {at for start, _, size in blocks for at in range(start, start + size)}
    return set(range(len(words))) - shared
