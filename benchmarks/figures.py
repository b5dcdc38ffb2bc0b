"""Runs the benchmarks, and writes the tables of docs/results.md and of the README."""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from pathlib import Path

from benchmarks import headlines
from benchmarks.measuring import CHECKOUT
from benchmarks.pages import write_table
from benchmarks.sections import SECTIONS, Run
from tag.errors import KbtagError


def write_section(name: str, run: Run, root: Path) -> None:
    """Each table is written as soon as it is made, and the README follows it."""
    results = root / "docs/results.md"
    for marker, table in SECTIONS[name](run):
        print(table, end="\n\n", flush=True)
        write_table(results, marker, table)
        write_table(root / "README.md", "headlines", headlines.table(results.read_text("utf-8")))


def write_sections(names: Sequence[str], run: Run, root: Path) -> list[str]:
    """Returns those that failed. A failure does not stop the others."""
    failed = []
    for name in names:
        print(f"== {name}\n", flush=True)
        start = time.perf_counter()
        try:
            write_section(name, run, root)
        except (KbtagError, OSError, SystemExit) as error:
            print(error, file=sys.stderr)
            failed.append(name)
        except Exception:
            traceback.print_exc()
            failed.append(name)
        outcome = "failed after" if name in failed else "took"
        print(f"== {name} {outcome} {time.perf_counter() - start:.0f} s\n", flush=True)
    return failed


def main(arguments: Sequence[str] | None = None, root: Path = CHECKOUT) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.figures", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"{', '.join(SECTIONS)}; by default, all")
    parser.add_argument("--shared", type=Path, default=root.parent / "shared", help="the data")
    given = parser.parse_args(arguments)
    if unknown := [name for name in given.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    if not given.shared.is_dir():
        parser.error(f"{given.shared} is no folder; docs/results.md says what it should hold")
    with tempfile.TemporaryDirectory(prefix="kbtag-figures-") as scratch:
        # A cache of its own, so that nothing that other code made is reused.
        os.environ["KBTAG_CACHE"] = str(Path(scratch, "cache"))
        run = Run(given.shared.resolve(), Path(scratch))
        failed = write_sections(list(dict.fromkeys(given.sections or SECTIONS)), run, root)
    if failed:
        print(f'to try again: make figures SECTIONS="{" ".join(failed)}"', file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
