"""Speed and memory on GenI's example grammars: python -m benchmarks.geni FOLDER"""

import json
import logging
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import kbtag
from benchmarks.measuring import hardware, peak_megabytes, timed
from benchmarks.tables import Table
from benchmarks.trigrams import write_trigrams
from grammars.geni.reader import load_grammar, load_suite
from kbtag.storage.folder import Contents
from tag.grammar import Grammar
from tag.semantics import SemanticInput

HEADLINES = (
    ("modifiers", "stack_7"),
    ("modifiers", "spread_10"),
    ("perftest", "hard"),
    ("modifiers", "stack_10"),
)
RUNS = 5


def case_of(folder: Path, name: str) -> tuple[SemanticInput, str]:
    """A case of the folder's suite, and the root that GenI was given."""
    root = json.loads((folder / "expected.json").read_text(encoding="utf-8"))["root"]
    return next(case for case in load_suite(folder / "suite") if case.name == name), root


def loaded(grammar: Grammar, arpa: Path) -> kbtag.Model:
    """A model with its lexicon indexed and its language model read, but with empty caches."""
    model = kbtag.Model(Contents(grammar, language_model=arpa))
    model.realise(SemanticInput("nothing", ()))
    return model


def best_time(grammar: Grammar, arpa: Path, case: SemanticInput, root: str) -> float:
    return timed(partial(loaded(grammar, arpa).realise, case, root=root))[0]


def best_time_and_memory(folder: Path, arpa: Path, name: str) -> tuple[float, float]:
    """The median time, and the memory after one run."""
    logging.disable(logging.WARNING)
    measure = partial(best_time, load_grammar(folder), arpa, *case_of(folder, name))
    first, memory = measure(), peak_megabytes()
    return statistics.median([first, *(measure() for _ in range(RUNS - 1))]), memory


def headlines(folder: Path, arpas: dict[str, Path]) -> None:
    print("best sentence, after loading; peak memory of a process of its own")
    for grammar, name in HEADLINES:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            work = process.submit(best_time_and_memory, folder / grammar, arpas[grammar], name)
            seconds, memory = work.result()
        print(f"  {name:<10} {seconds:6.3f} s  {memory:4.0f} MB")


def table(folder: Path, names: Collection[str] = ()) -> Table:
    """These cases of the grammar `modifiers`, or all, beside the times recorded for GenI."""
    folder, rows = folder / "modifiers", []
    grammar = load_grammar(folder)
    timings = json.loads((folder / "timings.json").read_text(encoding="utf-8"))["cases"]
    with tempfile.TemporaryDirectory() as scratch:
        arpa = write_trigrams(grammar, Path(scratch, "lm.arpa"))
        for recorded in (each for each in timings if not names or each["name"] in names):
            case, root = case_of(folder, recorded["name"])
            best = statistics.median(best_time(grammar, arpa, case, root) for _ in range(RUNS))
            seconds, [listed] = timed(
                partial(loaded(grammar, arpa).realise, case, root=root, n_best=None)
            )
            whole = ("too many", "") if listed.error else (len(listed.candidates), f"{seconds:.3f}")
            geni = recorded.get("wall_s_pol", recorded["status"])
            rows.append((f"`{case.name}`", f"{best:.3f}", *whole, geni))
    return Table(("case", "best", "sentences", "`--all`", "GenI"), rows, hardware())


def whole_process(folder: Path) -> None:
    command = [sys.executable, "-m", "kbtag", "realise", str(folder), str(folder / "suite")]
    run = partial(subprocess.run, command, check=True, capture_output=True)
    seconds = statistics.median(timed(run)[0] for _ in range(2 * RUNS + 1))
    print(f"kbtag realise on {folder.name}, whole process: {seconds:.3f} s")


def padded(grammar: Grammar, times: int) -> Grammar:
    """With copies of every entry, under predicates that no input has."""
    copies = [
        replace(
            entry,
            semantics=tuple(
                replace(each, predicate=f"{each.predicate}_{copy}") for each in entry.semantics
            ),
        )
        for copy in range(1, times)
        for entry in grammar.entries
        if entry.semantics
    ]
    return Grammar(grammar.schemas, (*grammar.entries, *copies))


def larger_lexicon(folder: Path, arpa: Path, name: str) -> None:
    small = load_grammar(folder)
    large = padded(small, 10)
    case, root = case_of(folder, name)
    ratio = statistics.median(
        best_time(large, arpa, case, root) / best_time(small, arpa, case, root)
        for _ in range(4 * RUNS + 1)
    )
    print(f"{name} with {len(large.entries)} entries for {len(small.entries)}: {ratio - 1:+.1%}")


def main(folder: Path) -> None:
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        arpas = {
            name: write_trigrams(load_grammar(folder / name), Path(scratch, f"{name}.arpa"))
            for name in ("modifiers", "perftest")
        }
        headlines(folder, arpas)
        whole_process(folder / "chatnoir")
        for grammar, name in HEADLINES[1:3]:
            larger_lexicon(folder / grammar, arpas[grammar], name)
    print(f"\nseconds for each case\n\n{table(folder)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
