"""How time grows with one input's triples: python -m benchmarks.growth [MODEL]"""

import gc
import sys
import time
from collections.abc import Callable

import kbtag
from benchmarks.measuring import hardware
from benchmarks.tables import Table

RELATIONS = ("location", "owner", "architect", "operator", "river", "patron", "keeper")
SIZES = (100, 1000)
SHAPES: dict[str, Callable[[int], tuple[str, str, str]]] = {
    "star": lambda at: ("Tarn Mill", f"{RELATIONS[at % 7]}{_word(at // 7)}", f"Holt {_word(at)}"),
    "chain": lambda at: (f"Holt {_word(at)}", RELATIONS[at % 7], f"Holt {_word(at + 1)}"),
    "list": lambda at: ("Tarn Mill", "owner", f"Holt {_word(at)}"),
}


def _word(number: int) -> str:
    return "".join(
        ("Ba", "ko", "mi", "ru", "te", "lo", "sa", "ni", "fe", "du")[int(each)]
        for each in str(number)
    ).title()


def seconds(model: kbtag.Model, shape: str, size: int, start: int) -> float:
    """`start` gives each run names of its own, which no cache has."""
    triples = [SHAPES[shape](at) for at in range(start, start + size)]
    gc.collect()  # or a scan of all that the process holds might fall into a short run
    before = time.process_time()
    [result] = model.realise(triples)
    assert result.complete
    return time.process_time() - before


def table(folder: str) -> Table:
    model, rows = kbtag.load(folder), []
    for shape in SHAPES:
        seconds(model, shape, 20, 1000)
        few, many = seconds(model, shape, SIZES[0], 2000), seconds(model, shape, SIZES[1], 3000)
        rows.append((shape, f"{few:.2f}", f"{many:.2f}", f"{many / few:.1f}"))
    return Table(("shape", *(f"{size:,} triples" for size in SIZES), "ratio"), rows, hardware())


if __name__ == "__main__":
    print(table(sys.argv[1] if sys.argv[1:] else "english"))
