"""`english` on DART, by the source of the entries: python -m benchmarks.dart FILE"""

import sys
from pathlib import Path

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.unseen import listed_share
from benchmarks.working import JOBS, read


def table(file: Path) -> Table:
    entries = read(file)
    evaluation = kbtag.evaluate(kbtag.load("english"), entries, jobs=JOBS)
    rows = []
    for source, scores in (*evaluation.by_category.items(), (None, evaluation.scores)):
        own = [at for at, each in enumerate(entries) if source in (None, each.category)]
        listed = listed_share(entries[at] for at in own)
        complete = sum(evaluation.realisations[at].complete for at in own) / len(own)
        cells = len(own), percent(listed), percent(complete), f"{scores.bleu:.1f}"
        rows.append(("all" if source is None else f"`{source}`", *cells, f"{scores.chrf:.1f}"))
    return Table(("source", "inputs", "listed", "complete", "BLEU", "chrF++"), rows)


if __name__ == "__main__":
    print(table(Path(sys.argv[1])))
