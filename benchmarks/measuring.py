"""Time and memory, as every benchmark reports them."""

import os
import platform
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks.tables import Table

Result = TypeVar("Result")

CHECKOUT = Path(__file__).resolve().parents[1]
_SAMPLING_SECONDS = 0.1


class Cost(NamedTuple):
    """Of a command. `largest` is one process's peak in megabytes, and `total` that of all."""

    seconds: float
    cpu: float
    largest: float
    total: float


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def peak_megabytes() -> float:
    """The largest resident size so far, of this process or of any child."""
    own, children = (
        resource.getrusage(who).ru_maxrss / 1024
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    # Linux starts `ru_maxrss` at the peak of the parent process.
    return max(_megabytes(os.getpid(), "VmHWM") or own, children)


def cost(
    *arguments: object, module: str = "kbtag", code: Path = CHECKOUT, cache: Path | None = None
) -> Cost:
    """Runs a module of the checkout `code`. Memory is sampled, on Linux only."""
    words = [module, *(str(a.resolve() if isinstance(a, Path) else a) for a in arguments)]
    environment = os.environ | ({"KBTAG_CACHE": str(cache)} if cache else {})
    peaks, ended, start = [0.0, 0.0], threading.Event(), time.perf_counter()
    with (
        tempfile.TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(
            [sys.executable, "-m", *words],
            cwd=code,
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        ) as process,
    ):
        sampler = threading.Thread(target=_sample, args=(process.pid, peaks, ended))
        sampler.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        finally:
            ended.set()
            sampler.join()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            raise SystemExit(f"{errors.read()}failed in {code}: python -m {' '.join(words)}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, *peaks)


def costs_table(heading: str, costs: Mapping[str, Cost]) -> Table:
    rows = [
        (name, f"{each.seconds:.1f}", f"{each.cpu:.1f}", round(each.largest), round(each.total))
        for name, each in costs.items()
    ]
    return Table((heading, "seconds", "CPU", "MB", "MB together"), rows, hardware())


def hardware() -> str:
    """What the times are from."""
    found = re.search(r"model name\s*: (.+)", _read(Path("/proc/cpuinfo")))
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    processor = found[1] if found else platform.machine()
    return f"{processor}, {cores} cores, Python {platform.python_version()}"


def _sample(process: int, peaks: list[float], ended: threading.Event) -> None:
    while not ended.wait(_SAMPLING_SECONDS):
        family = list(_family(process))
        peaks[0] = max(peaks[0], *(_megabytes(each, "VmHWM") for each in family))
        peaks[1] = max(*peaks, sum(_megabytes(each, "VmRSS") for each in family))


def _family(process: int) -> Iterator[int]:
    """A process and its descendants."""
    yield process
    with suppress(OSError):
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in children.read_text().split():
                yield from _family(int(child))


def _megabytes(process: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", _read(Path(f"/proc/{process}/status")))
    return int(found[1]) / 1024 if found else 0.0


def _read(path: Path) -> str:
    """Nothing, where there is no /proc or the process has ended."""
    try:
        return path.read_text()
    except OSError:
        return ""
