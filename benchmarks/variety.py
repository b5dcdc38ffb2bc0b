"""How far an input's texts differ, and how good they are: python -m benchmarks.variety MODEL DEV"""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from sacrebleu.metrics import BLEU

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS, read

COUNT, _FEWEST_FACTS = 5, 3
_WAYS: dict[str, dict[str, Any]] = {
    "the best text": {},
    f"`--n-best {COUNT}`": {"n_best": COUNT},
    f"`--diverse {COUNT}`": {"diverse": COUNT},
    f"`--sample {COUNT}`": {"sample": COUNT},
    "the same, with `--temperature 10`": {"sample": COUNT, "temperature": 10},
}


def self_bleu(lists: Sequence[Sequence[str]]) -> float:
    """The mean BLEU of each text against the others of its list."""
    bleu = BLEU(lowercase=True, effective_order=True)
    return fmean(
        fmean(
            bleu.sentence_score(text, [*own[:at], *own[at + 1 :]]).score
            for at, text in enumerate(own)
        )
        for own in lists
        if own[1:]
    )


def table(model: kbtag.Model, corpus: Sequence[kbtag.Scenario]) -> Table:
    """BLEU and the share flagged are of all the texts, each with its input's references."""
    inputs, rows = [each for each in corpus if len(each.triples) >= _FEWEST_FACTS], []
    for name, options in _WAYS.items():
        results = model.realise(inputs, jobs=JOBS, **options)
        lists = [[each.text for each in own.candidates] for own in results]
        pairs = [(text, given) for given, own in zip(inputs, lists, strict=True) for text in own]
        texts, repeated = map(list, zip(*pairs, strict=True))
        scored = kbtag.score(texts, repeated, normalise="webnlg")
        alike = f"{self_bleu(lists):.1f}" if options else ""
        flagged = percent(scored.faithfulness.flagged)
        rows.append((name, len(texts), alike, f"{scored.scores.bleu:.1f}", flagged))
    return Table(("asked for", "texts", "self-BLEU", "BLEU", "flagged"), rows)


if __name__ == "__main__":
    print(table(kbtag.load(sys.argv[1]), read(Path(sys.argv[2]))))
