"""Time and memory for whole graphs: python -m benchmarks.graphs GRAPH..."""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import command_costs

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        for graph in sys.argv[1:]:
            print(
                f"{Path(graph).name:20}{command_costs(['realise', 'english', graph], Path(cache))}"
            )
