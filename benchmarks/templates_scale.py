"""Time and memory of learning templates: python -m benchmarks.templates_scale [DOCUMENTS...]

Each run has a generated graph of ten triples to a document (default: 10,000 and 100,000 documents),
and two jobs. Linux only.
"""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from benchmarks.measuring import Cost, cost, costs_table
from benchmarks.planted import write_corpus
from benchmarks.tables import Table
from benchmarks.working import JOBS


def measure(size: int) -> tuple[Cost, int]:
    """With the store's size in megabytes."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        graph, documents = write_corpus(folder, size, "en")
        command = ["templates", "learn", "--graph", graph, "--documents", documents]
        command += ["--language", "en", "--store", folder / "store", "-o", folder / "model"]
        spent = cost(*command, "--jobs", JOBS, cache=folder / "cache")
        stored = sum(each.stat().st_size for each in (folder / "store").rglob("*"))
    return spent, round(stored / 2**20)


def table(sizes: Iterable[int]) -> Table:
    runs = {f"{size:,}": measure(size) for size in sizes}
    costs = costs_table("documents", {size: spent for size, (spent, _) in runs.items()})
    return costs.with_column("MB stored", [stored for _, stored in runs.values()])


if __name__ == "__main__":
    print(table(list(map(int, sys.argv[1:])) or [10_000, 100_000]))
