"""Time and memory of learning frames: python -m benchmarks.frames CORPUS TEXT [TIMES...]

Each TIMES is a run on that many copies of the text (default: 1 and 10), with two jobs. Linux only.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

JOBS = 2
SAMPLING_SECONDS = 0.5


def resident_megabytes(process: int) -> float:
    """Of a process and its descendants together."""
    total = 0.0
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        total = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(resident_megabytes(int(each)) for each in children.read_text().split())
    return total


def measure(corpus: Path, text: Path, times: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        copies = Path(folder, text.name)
        with copies.open("wb") as file:
            file.writelines(text.read_bytes() for _ in range(times))
        command = [sys.executable, "-m", "kbtag", "frames", "learn", str(copies)]
        command += ["--events", str(corpus), "-o", f"{folder}/model", "--jobs", str(JOBS)]
        environment = os.environ | {"KBTAG_CACHE": f"{folder}/cache"}
        start, before, peak = time.perf_counter(), os.times(), 0.0
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, resident_megabytes(process.pid))
                time.sleep(SAMPLING_SECONDS)
        if process.returncode:
            raise SystemExit(process.returncode)
        seconds = time.perf_counter() - start
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return f"{times:>3} x text  {seconds:6.1f} s  {cpu:6.1f} s of CPU  {peak:5.0f} MB in all"


if __name__ == "__main__":
    for each in sys.argv[3:] or ("1", "10"):
        print(measure(Path(sys.argv[1]), Path(sys.argv[2]), int(each)), flush=True)
