"""How the benchmarks read a corpus, induce from it, and use two cores."""

import operator
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

import kbtag
from corpora.scenario import Scenario
from kbtag.running import parallel

Result = TypeVar("Result")

JOBS = 2
PARSER = "spacy"

induce = partial(kbtag.induce, parser=PARSER, jobs=JOBS)


def read(corpus: Path) -> list[Scenario]:
    return [each for each in kbtag.read_corpus(corpus) if isinstance(each, Scenario)]


def side_by_side(works: Iterable[Callable[[], Result]]) -> list[Result]:
    """The results in order. The work is shared among processes, so none of it may be timed."""
    return list(parallel.run(operator.call, list(works), JOBS))
