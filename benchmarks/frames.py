"""Time and memory of learning frames: python -m benchmarks.frames CORPUS TEXT [TIMES...]

Each TIMES is a run on that many copies of the text (default: 1 and 10), with two jobs. Linux only.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import command_costs


def measure(corpus: Path, text: Path, times: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copies = folder / text.name
        with copies.open("wb") as file:
            file.writelines(text.read_bytes() for _ in range(times))
        command = ["frames", "learn", copies, "--events", corpus, "-o", folder / "model"]
        return f"{times:>3} x text  {command_costs([*command, '--jobs', '2'], folder / 'cache')}"


if __name__ == "__main__":
    for each in sys.argv[3:] or ("1", "10"):
        print(measure(Path(sys.argv[1]), Path(sys.argv[2]), int(each)), flush=True)
