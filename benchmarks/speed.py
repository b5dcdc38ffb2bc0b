"""kbtag beside its release: python -m benchmarks.speed WEBNLG E2E FOLDER [PART...]

Run it in a clone. The release is checked out into FOLDER, and each version induces its own models
there; they are kept for the next run. The parts are `inputs`, `start`, `growth` and `stream`.
"""

import filecmp
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import kbtag
from benchmarks import growth
from benchmarks.webnlg import read

RELEASE = "84296a6"
CHECKOUT = Path(__file__).resolve().parents[1]
STREAMED = 100_000


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def command(code: Path, *arguments: object) -> subprocess.Popen[bytes]:
    words = [sys.executable, "-m", "kbtag", *map(str, arguments)]
    return subprocess.Popen(words, cwd=code, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def cost(code: Path, *arguments: object) -> Cost:
    """Memory is the peak of the largest process."""
    start, process = time.perf_counter(), command(code, *arguments)
    usage: resource.struct_rusage
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"failed in {code}: kbtag {' '.join(map(str, arguments))}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - start, cpu, usage.ru_maxrss / 1024)


def write_lines(path: Path, records: Iterable[object]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(each)}\n" for each in records)
    return path


def as_triples(source: Path, target: Path) -> Path:
    """The release reads no meaning representations."""
    records = (
        {"triples": each.facts, "texts": [one.text for one in each.references]}
        for each in read(source)
    )
    return write_lines(target, records)


def models(versions: dict[str, Path], corpus: Path, folder: Path, name: str) -> dict[str, Path]:
    made = {version: folder / f"{name}-{version}" for version in versions}
    for version in (each for each in versions if not made[each].exists()):
        options = "-o", made[version], "--parser", "spacy", "--jobs", 2
        seconds, _, megabytes = cost(versions[version], "induce", corpus, *options)
        print(f"induce {name}, {version}: {seconds:.0f} s, {megabytes:.0f} MB", flush=True)
    return made


def compare(label: str, figures: dict[str, float], unit: str) -> None:
    shown = ", ".join(f"{version} {each:.3g} {unit}" for version, each in figures.items())
    print(f"{label}: {shown}; {figures['release'] / figures['now']:.2f}x as fast", flush=True)


def each_input(label: str, versions: dict[str, Path], made: dict[str, Path], dev: Path) -> None:
    count = len(kbtag.read_corpus(dev))
    cpu = {each: cost(code, "realise", made[each], dev).cpu for each, code in versions.items()}
    compare(f"{label}, CPU for an input", {v: 1000 * s / count for v, s in cpu.items()}, "ms")


def stream(folder: Path) -> None:
    def mills(count: int) -> Path:
        records = ({"triples": [[f"Mill {at}", "location", f"Holt {at}"]]} for at in range(count))
        return write_lines(folder / f"mills-{count}.jsonl", records)

    few, many, said = mills(STREAMED // 10), mills(STREAMED), folder / "mills.txt"
    large = cost(CHECKOUT, "realise", "english", many, "-o", said, "--jobs", 2)
    double = cost(CHECKOUT, "realise", "english", few, "-o", said, "--jobs", 2)
    single = cost(CHECKOUT, "realise", "english", few, "-o", said)
    print(f"{STREAMED // 10:,}: {double.megabytes:.0f} MB; {STREAMED:,}: {large.megabytes:.0f} MB")
    print(f"two jobs: {single.seconds / double.seconds:.2f}x", flush=True)
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        remote, address = folder / "cluster.txt", cluster.scheduler_address
        run = command(CHECKOUT, "realise", "english", few, "-o", remote, "--scheduler", address)
        time.sleep(double.seconds / 2)
        os.kill(min(client.run(os.getpid).values()), 9)
        is_same = run.wait() == 0 and filecmp.cmp(said, remote, shallow=False)
    print(f"the same bytes from a cluster that lost a worker: {is_same}")


def main(webnlg: Path, e2e: Path, folder: Path, parts: list[str]) -> None:
    versions = {"release": folder / "release", "now": CHECKOUT}
    if not versions["release"].exists():
        subprocess.run(["git", "clone", "-q", CHECKOUT, versions["release"]], check=True)
        subprocess.run(["git", "checkout", "-q", RELEASE], cwd=versions["release"], check=True)
    made = models(versions, webnlg / "train", folder, "webnlg")
    if "inputs" in parts:
        each_input("WebNLG", versions, made, webnlg / "dev")
        train, dev = (
            as_triples(e2e / f"{n}set.csv", folder / f"{n}.jsonl") for n in ("train", "dev")
        )
        each_input("E2E", versions, models(versions, train, folder, "e2e"), dev)
    if "start" in parts:
        one = write_lines(folder / "one.jsonl", [{"triples": read(webnlg / "dev")[0].facts}])
        times = {
            each: median(cost(code, "realise", made[each], one).seconds for _ in range(3))
            for each, code in versions.items()
        }
        compare("a first sentence", times, "s")
    if "growth" in parts:
        growth.main(str(made["now"]))
    if "stream" in parts:
        stream(folder)


if __name__ == "__main__":
    webnlg, e2e, folder = (Path(each).resolve() for each in sys.argv[1:4])
    main(webnlg, e2e, folder, sys.argv[4:] or ["inputs", "start", "growth", "stream"])
