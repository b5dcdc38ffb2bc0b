"""kbtag beside its release: python -m benchmarks.speed WEBNLG E2E FOLDER [PART...]

Run it in a clone. Each version induces its own models. The release and its models are kept in
FOLDER; the checkout's are made anew for each run. The parts are `inputs` (WebNLG dev), `e2e`,
`start`, `growth` and `stream`. The versions share the parse cache, so the times of induction can be
compared only when it is full.
"""

import subprocess
import sys
import tempfile
import zlib
from functools import cache
from pathlib import Path

from benchmarks import growth, streaming
from benchmarks.measuring import CHECKOUT, Cost, cost, costs_table
from benchmarks.tables import Table
from benchmarks.webnlg_model import Induced
from benchmarks.working import JOBS, PARSER, read

RELEASE = "aecf6e0"
PARTS = ("inputs", "e2e", "start", "growth", "stream")


def first_sentence(model: Path, dev: Path, code: Path = CHECKOUT) -> Cost:
    """The median of three whole processes, each for the first input of `dev`."""
    with tempfile.TemporaryDirectory() as scratch:
        one = streaming.write_lines(Path(scratch, "one.jsonl"), [{"triples": read(dev)[0].facts}])
        return sorted(cost("realise", model, one, code=code) for _ in range(3))[1]


def table(made: Induced, dev: Path) -> Table:
    """Today's speed on WebNLG."""
    said = {
        "realise `dev`": cost("realise", made.model, dev),
        "without `reranking`": cost("realise", made.model, dev, "--without", "reranking"),
        "with `english`": cost("realise", "english", dev),
    }
    runs = {"parse and induce": made.cost, "a first sentence": first_sentence(made.model, dev)}
    count = len(read(dev))
    each = [""] * len(runs) + [round(1000 * run.cpu / count) for run in said.values()]
    return costs_table("WebNLG", runs | said).with_column("CPU ms/input", each)


def checked_out(folder: Path) -> Path:
    release = folder / RELEASE
    if not release.exists():
        subprocess.run(["git", "clone", "-q", CHECKOUT, release], check=True)
    subprocess.run(["git", "checkout", "-q", RELEASE], cwd=release, check=True)
    return release


def compare(label: str, figures: dict[str, float], unit: str) -> None:
    shown = ", ".join(f"{version} {each:.3g} {unit}" for version, each in figures.items())
    print(f"{label}: {shown}; {figures['release'] / figures['now']:.2f}x as fast", flush=True)


def main(webnlg: Path, e2e: Path, folder: Path, parts: list[str], scratch: Path) -> None:
    versions = {"release": checked_out(folder), "now": CHECKOUT}

    @cache
    def model(version: str, corpus: Path) -> Path:
        name = f"{RELEASE}-{corpus.stem}-{zlib.crc32(bytes(corpus)):x}"
        made = (folder if version == "release" else scratch) / name
        if not made.exists():
            options = "-o", made, "--parser", PARSER, "--jobs", JOBS
            spent = cost("induce", corpus, *options, code=versions[version])
            shown = f"{spent.seconds:.0f} s, {spent.cpu:.0f} s of CPU, {spent.largest:.0f} MB"
            print(f"induce {corpus}, {version}: {shown}", flush=True)
        return made

    def each_input(label: str, train: Path, dev: Path) -> None:
        # Both are induced first, so that the two timings are close together.
        made, count = {each: model(each, train) for each in versions}, len(read(dev))
        cpu = {v: cost("realise", made[v], dev, code=code).cpu for v, code in versions.items()}
        compare(f"{label}, CPU for an input", {v: 1000 * s / count for v, s in cpu.items()}, "ms")

    if "inputs" in parts:
        each_input("WebNLG", webnlg / "train", webnlg / "dev")
    if "e2e" in parts:
        each_input("E2E", e2e / "trainset.csv", e2e / "devset.csv")
    if "start" in parts:
        times = {
            each: first_sentence(model(each, webnlg / "train"), webnlg / "dev", code).seconds
            for each, code in versions.items()
        }
        compare("a first sentence", times, "s")
    if "growth" in parts:
        print(growth.table(str(model("now", webnlg / "train"))), flush=True)
    if "stream" in parts:
        streaming.main()


if __name__ == "__main__":
    if len(sys.argv) < 4 or not set(sys.argv[4:]) <= set(PARTS):
        raise SystemExit(__doc__)
    webnlg, e2e, folder = (Path(each).resolve() for each in sys.argv[1:4])
    with tempfile.TemporaryDirectory() as scratch:
        main(webnlg, e2e, folder, sys.argv[4:] or list(PARTS), Path(scratch))
