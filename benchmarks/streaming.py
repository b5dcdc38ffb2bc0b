"""Many inputs of one triple, with `english`: python -m benchmarks.streaming [FEW MANY]

Then, on a local Dask cluster, whether the loss of a worker changes the output.
"""

import filecmp
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from benchmarks.measuring import CHECKOUT, cost, costs_table
from benchmarks.tables import Table
from benchmarks.working import JOBS


def write_lines(path: Path, records: Iterable[object]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(each)}\n" for each in records)
    return path


def mills(folder: Path, count: int) -> Path:
    records = ({"triples": [[f"Mill {at}", "location", f"Holt {at}"]]} for at in range(count))
    return write_lines(folder / f"mills-{count}.jsonl", records)


def table(few: int, many: int) -> Table:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        costs = {
            f"{count:,}, `--jobs {jobs}`": cost(
                "realise", "english", mills(folder, count), "-o", folder / "said", "--jobs", jobs
            )
            for count, jobs in ((few, 1), (few, JOBS), (many, JOBS))
        }
    return costs_table("inputs", costs)


def survives_a_lost_worker(count: int, folder: Path) -> bool:
    from distributed import Client, LocalCluster

    inputs, local, remote = mills(folder, count), folder / "local.txt", folder / "cluster.txt"
    seconds = cost("realise", "english", inputs, "-o", local, "--jobs", JOBS).seconds
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=JOBS, **options) as cluster, Client(cluster) as client:
        command = [sys.executable, "-m", "kbtag", "realise", "english", str(inputs)]
        command += ["-o", str(remote), "--scheduler", cluster.scheduler_address]
        run = subprocess.Popen(command, cwd=CHECKOUT, stderr=subprocess.DEVNULL)
        time.sleep(seconds / 2)
        os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
        return run.wait() == 0 and filecmp.cmp(local, remote, shallow=False)


def main(few: int = 10_000, many: int = 100_000) -> None:
    print(table(few, many), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        is_same = survives_a_lost_worker(few, Path(scratch))
    print(f"the same bytes from a cluster that lost a worker: {is_same}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
