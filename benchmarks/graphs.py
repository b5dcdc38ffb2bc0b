"""Time and memory for whole graphs: python -m benchmarks.graphs GRAPH..."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from benchmarks.measuring import cost, costs_table
from benchmarks.tables import Table


def table(graphs: Iterable[Path]) -> Table:
    with tempfile.TemporaryDirectory() as cache:
        costs = {f"`{g.name}`": cost("realise", "english", g, cache=Path(cache)) for g in graphs}
    return costs_table("graph", costs).without("MB together")


if __name__ == "__main__":
    print(table(map(Path, sys.argv[1:])))
