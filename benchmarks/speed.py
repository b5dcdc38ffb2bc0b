"""kbtag beside its release: python -m benchmarks.speed WEBNLG E2E FOLDER [PART...]

Run it in a clone. Each version induces its own models. The release and its models are kept in
FOLDER; the checkout's are made anew for each run. Times are CPU seconds of whole processes. The
parts are `inputs` (WebNLG dev), `kbgen`, `titanic`, `rows`, `induction`, `start`, `geni`, `e2e`,
`growth` and `stream`. Their other data is read from `../shared`. The release takes over half an
hour for `rows`.
"""

import csv
import json
import random
import statistics
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from benchmarks import growth, streaming
from benchmarks.measuring import CHECKOUT, Cost, cost, costs_table
from benchmarks.tables import Table
from benchmarks.trigrams import write_trigrams
from benchmarks.webnlg_model import Induced
from benchmarks.working import JOBS, PARSER, read
from grammars.geni.reader import load_grammar

RELEASE = "aecf6e0"
PARTS = (
    "inputs",
    "kbgen",
    "titanic",
    "rows",
    "induction",
    "start",
    "geni",
    "e2e",
    "growth",
    "stream",
)
ROWS = 100_000
_SYLLABLES = ["ta", "ne", "ro", "mi", "su", "ka", "lo", "ve", "ha", "dor", "win", "mar", "bel"]
_JOBS = ["baker", "engineer", "nurse", "pilot", "architect", "teacher", "actor"]
_FIRMS = ["Works", "Bank", "University", "Ltd"]


def write_people(path: Path, count: int) -> Path:
    """A table of six columns, with invented names that seldom repeat."""
    generator = random.Random(0)

    def name() -> str:
        return "".join(generator.choices(_SYLLABLES, k=3)).title()

    def row() -> tuple[object, ...]:
        born = (generator.randrange(*each) for each in ((1930, 2005), (1, 13), (1, 29)))
        return (
            *(f"{name()} {name()}", generator.choice(_JOBS), name()),
            "{}-{:02}-{:02}".format(*born),
            *(f"{name()} {generator.choice(_FIRMS)}", generator.randrange(150, 200)),
        )

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            ("name", "occupation", "birth_place", "birth_date", "employer", "height_cm")
        )
        writer.writerows(row() for _ in range(count))
    return path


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


def compare(label: str, measure: Callable[[str], Cost], runs: int = 1) -> None:
    """The versions take turns, since a machine's speed drifts. Each has its median."""
    turns = [(measure("release"), measure("now")) for _ in range(runs)]
    old, new = (statistics.median(each.cpu for each in own) for own in zip(*turns, strict=True))
    memory = ", now ".join(
        f"{each.largest:.0f} MB ({each.total:.0f} together)" for each in turns[-1]
    )
    shown = f"release {old:.2f} s, now {new:.2f} s, {old / new:.2f}x as fast; {memory}"
    print(f"{label}: {shown}", flush=True)


def main(webnlg: Path, e2e: Path, folder: Path, parts: Sequence[str], scratch: Path) -> None:
    versions = {"release": checked_out(folder), "now": CHECKOUT}
    train, dev, shared = webnlg / "train", webnlg / "dev", CHECKOUT.parent / "shared"

    def command(*arguments: object) -> Callable[[str], Cost]:
        return lambda version: cost(*arguments, code=versions[version])

    def induce(version: str, corpus: Path, model: Path) -> Cost:
        return command("induce", corpus, "-o", model, "--parser", PARSER, "--jobs", JOBS)(version)

    @cache
    def model(version: str, corpus: Path) -> Path:
        name = f"{RELEASE}-{corpus.stem}-{zlib.crc32(bytes(corpus)):x}"
        made = (folder if version == "release" else scratch) / name
        if not made.exists():
            induce(version, corpus, made)
        return made

    def each_input(label: str, corpus: Path, inputs: Path, runs: int) -> None:
        made = {each: model(each, corpus) for each in versions}
        compare(label, lambda each: command("realise", made[each], inputs)(each), runs)

    if "inputs" in parts:
        each_input("WebNLG dev", train, dev, 3)
    if "kbgen" in parts:
        compare("KBGen, five folds", command("crossval", shared / "kbgen", "--folds", 5), 3)
    if "titanic" in parts:
        compare("titanic.csv", command("realise", "english", shared / "tables/titanic.csv"), 5)
    if "rows" in parts:
        for count in (ROWS // 10, ROWS):
            people = write_people(scratch / "people.csv", count)
            compare(f"{count:,} rows", command("realise", "english", people))
    if "induction" in parts:
        model("now", train)  # fills the parse cache, which the versions share
        compare("induction of WebNLG", lambda each: induce(each, train, scratch / each))
    if "start" in parts:
        compare("a first sentence", lambda v: first_sentence(model(v, train), dev, versions[v]), 3)
    for expected in sorted(shared.glob("geni/*/expected.json")) if "geni" in parts else ():
        grammar, root = expected.parent, json.loads(expected.read_bytes())["root"]
        arpa = write_trigrams(load_grammar(grammar), scratch / "lm.arpa")
        given = grammar, grammar / "suite", "--root", root, "--lm", arpa
        compare(f"GenI's {grammar.name}", command("realise", *given), 5)
    if "e2e" in parts:
        each_input("E2E dev", e2e / "trainset.csv", e2e / "devset.csv", 1)
    if "growth" in parts:
        print(growth.table(str(model("now", train))), flush=True)
    if "stream" in parts:
        streaming.main()


if __name__ == "__main__":
    if len(sys.argv) < 4 or not set(sys.argv[4:]) <= set(PARTS):
        raise SystemExit(__doc__)
    webnlg, e2e, folder = (Path(each).resolve() for each in sys.argv[1:4])
    with tempfile.TemporaryDirectory() as scratch:
        main(webnlg, e2e, folder, sys.argv[4:] or PARTS, Path(scratch))
