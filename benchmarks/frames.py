"""Frames, and the cost of learning them: python -m benchmarks.frames CORPUS TEXT [TIMES...]

Each TIMES is a run on that many copies of the text (default: 1 and 10), with two jobs. Linux only.
The first run's model is scored, if CORPUS holds a `roles.tsv`.
"""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import kbtag
from benchmarks.measuring import Cost, cost, costs_table
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS


def learn(corpus: Path, text: Path, times: int, model: Path, *options: str) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        copies = Path(scratch, text.name)
        with copies.open("wb") as file:
            file.writelines(text.read_bytes() for _ in range(times))
        command = "frames", "learn", copies, "--events", corpus, "-o", model, "--jobs", JOBS
        return cost(*command, *options, cache=Path(scratch, "cache"))


def accuracy(model: Path, corpus: Path) -> Table:
    evaluation = kbtag.evaluate_frames(kbtag.load_frames(model), corpus, roles=corpus / "roles.tsv")
    rows = [
        (f"`{name}`", *("" if share is None else percent(share) for share in scores))
        for name, scores in evaluation.scores.items()
    ]
    return Table(("scoring", "coverage", "1-best", "5-best"), rows)


def tables(corpus: Path, text: Path, copies: Sequence[int], *options: str) -> dict[str, Table]:
    """`options` are for `kbtag frames learn`."""
    with tempfile.TemporaryDirectory() as scratch:
        costs = {str(n): learn(corpus, text, n, Path(scratch, str(n)), *options) for n in copies}
        found = {"frames-costs": costs_table("copies", costs)}
        if (corpus / "roles.tsv").exists():
            found["frames"] = accuracy(Path(scratch, str(copies[0])), corpus)
    return found


if __name__ == "__main__":
    copies = list(map(int, sys.argv[3:])) or [1, 10]
    print(*tables(Path(sys.argv[1]), Path(sys.argv[2]), copies).values(), sep="\n\n")
