"""The table of methods and ablations: python -m benchmarks.ablation CORPUS TEXT"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import kbtag
from corpora.scenario import Scenario
from grammars.model.methods import Stage, names_of
from kbtag.running import parallel

# KBGen has one sentence for each scenario, neither names nor attributes, and too few to rerank.
IDLE = {Stage.RERANKING, Stage.PLANNING, Stage.PHRASEBOOK, Stage.ATTRIBUTES}
STAGES = names_of(frozenset(Stage) - IDLE)[::-1]
SETTINGS: dict[str, dict[str, Any]] = {
    "`full`": {},
    **{f"without `{stage}`": {"without": [stage]} for stage in STAGES},
    "without `--lm-text`": {"lm_text": None},
    "`--parser spacy`, no trees": {"parser": "spacy"},
    "`expanded`": {"method": "expanded"},
    "`base`": {"method": "base"},
}
HEADER = (
    "| system | any output | complete | mentioned | foreign | BLEU | chrF++ | mean sentence BLEU "
    "| BLEU, by event |\n" + "|---" * 9 + "|"
)


def without_trees(scenario: Scenario) -> Scenario:
    return replace(scenario, references=tuple(replace(r, parses=()) for r in scenario.references))


def row(name: str, corpus: Path, text: Path) -> str:
    options = {"lm_text": text, **SETTINGS[name]}
    scenarios = [each for each in kbtag.read_corpus(corpus) if isinstance(each, Scenario)]
    if "parser" in options:
        scenarios = list(map(without_trees, scenarios))
    plain = kbtag.crossval(scenarios, **options)
    grouped = kbtag.crossval(scenarios, group_by="event", **options)
    scores, faithfulness = plain.scores, plain.faithfulness
    shares = (scores.coverage, plain.complete, faithfulness.mentioned, faithfulness.foreign)
    cells = [
        name,
        *(f"{share:.1%}" for share in shares),
        f"{scores.bleu:.1f}",
        f"{scores.chrf:.1f}",
    ]
    cells += [f"{scores.sentence_bleu_all:.2f}", f"{grouped.scores.bleu:.1f}"]
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    print(HEADER)
    work = partial(row, corpus=Path(sys.argv[1]), text=Path(sys.argv[2]))
    for line in parallel.run(work, list(SETTINGS), jobs=2):
        print(line, flush=True)
