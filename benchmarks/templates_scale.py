"""Time and memory of learning templates: python -m benchmarks.templates_scale [DOCUMENTS...]

Each run has a generated graph of ten triples to a document (default: 10,000 and 100,000 documents),
and two jobs. Linux only.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import command_costs
from benchmarks.planted import write_corpus


def measure(size: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        graph, documents = write_corpus(folder, size, "en")
        command = ["templates", "learn", "--graph", graph, "--documents", documents]
        command += ["--language", "en", "--store", folder / "store", "-o", folder / "model"]
        costs = command_costs([*command, "--jobs", "2"], folder / "cache")
        stored = sum(each.stat().st_size for each in (folder / "store").rglob("*")) / 2**20
        triples = graph.read_bytes().count(b"\n")
    return f"{triples:>9,} triples {size:>7,} documents  {costs}  {stored:.0f} MB of store"


if __name__ == "__main__":
    for each in sys.argv[1:] or ("10000", "100000"):
        print(measure(int(each)), flush=True)
