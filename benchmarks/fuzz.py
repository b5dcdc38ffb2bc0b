"""Fuzzes a Lark reader: any bytes must give a result or a KbtagError.

pip install atheris
python -m benchmarks.fuzz triples|trees|lexicon|suite [-max_total_time=60] [libFuzzer's options]
"""

import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from corpora.reader import read_inputs
from grammars.files import read_text
from grammars.geni.reader import load_suite, parse_lexicon, parse_schemas
from tag.errors import KbtagError

_CHECKOUT = Path(__file__).parents[1]
_TUTORIAL = _CHECKOUT / "grammars/tutorial"


class Reader(NamedTuple):
    read: Callable[[Path], object]
    sample: Path


READERS = {
    "triples": Reader(
        lambda path: read_inputs([path]), _CHECKOUT / "corpora/sample/train/wall-is-thick.trip"
    ),
    "trees": Reader(lambda path: parse_schemas(read_text(path), path), _TUTORIAL / "trees"),
    "lexicon": Reader(lambda path: parse_lexicon(read_text(path), path), _TUTORIAL / "lexicon"),
    "suite": Reader(load_suite, _TUTORIAL / "suite"),
}


def check(name: str, content: bytes, folder: Path) -> KbtagError | None:
    """The reader's refusal, if any, once it has proved fit to print."""
    (folder / name).write_bytes(content)
    try:
        READERS[name].read(folder / name)
    except KbtagError as error:
        str(error).encode()
        return error
    return None


def main() -> None:
    import atheris  # type: ignore[import-untyped,import-not-found,unused-ignore]

    name, *options = sys.argv[1:] or [""]
    if name not in READERS:
        raise SystemExit(__doc__)
    atheris.instrument_all()
    with tempfile.TemporaryDirectory() as scratch:
        seeds = Path(scratch, "seeds")
        seeds.mkdir()
        shutil.copy(READERS[name].sample, seeds)
        defaults = ["-seed=1", "-max_total_time=60", "-timeout=10"]
        atheris.Setup(
            [sys.argv[0], *defaults, *options, str(seeds)],
            lambda content: check(name, content, Path(scratch)),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
