"""Lets the API take paths wherever it takes scenarios."""

import logging
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from corpora.scenario import Scenario, Unreadable
from corpora.size_check import too_many_facts
from grammars.files import read_text
from grammars.geni.reader import load_suite
from tag.errors import Location
from tag.semantics import SemanticInput

StrPath: TypeAlias = str | PathLike[str]
Input: TypeAlias = Scenario | SemanticInput | Unreadable
Corpus: TypeAlias = StrPath | Scenario | Iterable[StrPath | Scenario | Unreadable]
Inputs: TypeAlias = StrPath | Input | Iterable[StrPath | Input]

_SUITE_CASE = re.compile(r"^[^;\n]*\bsemantics\s*:\s*\[", re.MULTILINE)
_log = logging.getLogger("kbtag")


def read_corpus(corpus: Corpus, *, trees: bool = True) -> list[Scenario | Unreadable]:
    """The scenarios in files and folders. A bad one keeps its place, as an `Unreadable`."""
    from corpora import reader  # a run on a GenI suite starts without the corpus readers

    given = [corpus] if isinstance(corpus, str | PathLike | Scenario) else list(corpus)
    found: list[Scenario | Unreadable] = []
    for is_path, group in groupby(given, lambda each: isinstance(each, str | PathLike)):
        items = list(group)
        if is_path:
            found += reader.read_corpus(_paths(items), trees=trees)
        found += [each for each in items if isinstance(each, Scenario | Unreadable)]
    return found


def read_inputs(inputs: Inputs) -> list[Input]:
    """Like `read_corpus`, but for the facts alone; a file may be a GenI test suite too."""
    is_single = isinstance(inputs, str | PathLike | Scenario | SemanticInput | Unreadable)
    given = list(inputs) if isinstance(inputs, Iterable) and not is_single else [inputs]
    found: list[Input] = []
    for sort, group in groupby(given, _sort):
        items = list(group)
        if sort == "suite":
            found += [case for path in _paths(items) for case in _cases(path)]
        elif sort == "corpus":
            from corpora import reader

            found += reader.read_inputs(_paths(items))
        found += [each for each in items if isinstance(each, Scenario | SemanticInput | Unreadable)]
    return found


def as_paths(given: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))


def _cases(suite: Path) -> list[Input]:
    place = Location(str(suite))
    return [too_many_facts(it.name, len(it.literals), place) or it for it in load_suite(suite)]


def _paths(items: Sequence[object]) -> list[Path]:
    return [Path(each) for each in items if isinstance(each, str | PathLike)]


def _sort(item: object) -> str:
    if not isinstance(item, str | PathLike):
        return "value"
    path = Path(item)
    if path.name == "suite" and path.is_file():
        return "suite"
    from corpora import reader

    if not path.is_file() or reader.has_corpus_ending(path):
        return "corpus"
    return "suite" if _SUITE_CASE.search(read_text(path)) else "corpus"


def warn_of(skipped: Iterable[Unreadable], consequence: str) -> None:
    for each in skipped:
        _log.warning("%s is %s: %s", each.id, consequence, each.error)
