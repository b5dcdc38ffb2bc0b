"""Time and memory, as every benchmark reports them."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_SAMPLING_SECONDS = 0.2


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def peak_megabytes() -> float:
    """The largest resident size so far, of this process or of any child."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return max(usage.ru_maxrss for usage in usages) / 1024


def command_costs(arguments: Iterable[object], cache: Path) -> str:
    """Runs kbtag, and samples the memory of all its processes. Linux only."""
    command = [sys.executable, "-m", "kbtag", *map(str, arguments)]
    environment = os.environ | {"KBTAG_CACHE": str(cache)}
    start, before, peak = time.perf_counter(), os.times(), 0.0
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident_megabytes(process.pid))
            time.sleep(_SAMPLING_SECONDS)
    if process.returncode:
        raise SystemExit(process.returncode)
    seconds = time.perf_counter() - start
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return f"{seconds:6.1f} s  {cpu:6.1f} s of CPU  {peak:5.0f} MB in all"


def _resident_megabytes(process: int) -> float:
    """Of a process and its descendants together."""
    total = 0.0
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        total = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(_resident_megabytes(int(each)) for each in children.read_text().split())
    return total
