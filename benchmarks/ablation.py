"""The table of methods and ablations: python -m benchmarks.ablation CORPUS TEXT"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS, PARSER, read, side_by_side
from corpora.scenario import Scenario
from grammars.model.methods import Stage, names_of

# KBGen has one sentence for each scenario, neither names nor attributes, and too few to rerank.
IDLE = {Stage.RERANKING, Stage.PLANNING, Stage.ATTRIBUTES}
STAGES = names_of(frozenset(Stage) - IDLE)[::-1]
SETTINGS: dict[str, dict[str, Any]] = {
    "`full`": {},
    "with `--frames`": {"frames": True},
    "with `--frames`, without `phrasebook`": {"frames": True, "without": ["phrasebook"]},
    **{f"without `{stage}`": {"without": [stage]} for stage in STAGES},
    "without `--lm-text`": {"lm_text": None},
    "`--parser spacy`, no trees": {"parser": PARSER},
    "`expanded`": {"method": "expanded"},
    "`base`": {"method": "base"},
}
_SHARES = ("any output", "complete", "mentioned", "foreign")
_SCORES = ("BLEU", "chrF++", "sentence BLEU", "by event")


def without_trees(scenario: Scenario) -> Scenario:
    return replace(scenario, references=tuple(replace(r, parses=()) for r in scenario.references))


def row(name: str, corpus: Path, text: Path, frames: Path) -> list[str]:
    options = {"lm_text": text, **SETTINGS[name]}
    if "frames" in options:
        options["frames"] = frames
    scenarios = read(corpus)
    if "parser" in options:
        scenarios = list(map(without_trees, scenarios))
    plain = kbtag.crossval(scenarios, **options)
    grouped = kbtag.crossval(scenarios, group_by="event", **options)
    scores, faithfulness = plain.scores, plain.faithfulness
    shares = (scores.coverage, plain.complete or 0, faithfulness.mentioned, faithfulness.foreign)
    cells = [name, *map(percent, shares), f"{scores.bleu:.1f}", f"{scores.chrf:.1f}"]
    return [*cells, f"{scores.sentence_bleu_all:.2f}", f"{grouped.scores.bleu:.1f}"]


def table(corpus: Path, text: Path) -> Table:
    with TemporaryDirectory() as scratch:
        frames = Path(scratch, "frames")
        kbtag.learn_frames(text, events=corpus, parser=PARSER, jobs=JOBS).save(frames)
        rows = side_by_side(partial(row, name, corpus, text, frames) for name in SETTINGS)
    return Table(("system", *_SHARES, *_SCORES), rows)


if __name__ == "__main__":
    print(table(Path(sys.argv[1]), Path(sys.argv[2])))
