"""The command `realise`: a line for each input, as soon as it is made."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import kbtag
from corpora.omissions import Reason, summary
from kbtag.cli.markdown import section
from kbtag.cli.printing import one_line
from kbtag.sources import Input
from realiser.chart.deduction import DEFAULT_BUDGET
from realiser.realisation import Realisation
from tag.errors import KbtagError

# These change no line, or are compared input by input.
_NOT_SETTINGS = ("inputs", "jobs", "scheduler", "output")
_log = logging.getLogger("kbtag")


class _Line(NamedTuple):
    text: str
    id: str
    error: str | None
    exhausted: bool
    cut: int  # the facts past --max-facts


class _Tally:
    def __init__(self) -> None:
        self._lines = self._unread = self._cut = 0
        self._unlisted: list[_Line] = []

    def counted(self, row: Iterable[object]) -> str:
        line = _Line._make(row)
        self._lines += 1
        self._cut += line.cut
        self._unread += bool(line.error) and not line.exhausted
        self._unlisted += [line] * bool(line.error and line.exhausted)
        return f"{line.text}\n"

    def tell(self) -> None:
        if self._cut:
            _log.warning("left out: %s: %s", Reason.LESS_TELLING, f"{self._cut:,}")
        if self._unread:
            _log.warning("%d of %d inputs could not be read", self._unread, self._lines)
        if unlisted := self._unlisted:
            raise KbtagError(f"{', '.join(each.id for each in unlisted)}: {unlisted[0].error}")


def realise(model: "kbtag.Model", inputs: Iterable[Input], arguments: Namespace) -> None:
    as_json = arguments.format == "jsonl" or arguments.all or arguments.n_best
    if as_json and arguments.format == "markdown":
        raise KbtagError("a list of sentences is given as JSON lines; leave --format markdown out")
    written = _json_line if as_json else section if arguments.format == "markdown" else _plain_line

    def lines(given: Iterable[Input]) -> Iterator[_Line]:
        for each in model.stream(
            given,
            n_best=None if arguments.all else arguments.n_best or 1,
            root=arguments.root,
            budget=arguments.budget or DEFAULT_BUDGET,
            jobs=arguments.jobs,
            scheduler=arguments.scheduler,
            max_facts=arguments.max_facts,
            progress=bool(arguments.output) or not sys.stdout.isatty(),
        ):
            _report(each)
            cut = sum(e.count for e in each.left_out if e.reason == Reason.LESS_TELLING)
            yield _Line(written(each), each.id, each.error, each.exhausted, cut)

    tally = _Tally()
    if arguments.output:
        from kbtag.storage.journal import write_resuming

        write_resuming(arguments.output, _settings(arguments), inputs, lines, tally.counted)
    else:
        for line in lines(inputs):
            print(tally.counted(line), end="", flush=True)
    tally.tell()


def _settings(arguments: Namespace) -> str:
    """All that an input's line depends on, with the size and time of each of the model's files."""
    folders = (Path(each) for each in (arguments.model, arguments.frames) if each)
    paths = [
        *(path for each in folders if each.is_dir() for path in sorted(each.iterdir())),
        arguments.phrases,
        arguments.lm,
    ]
    files = (each for each in paths if each and each.is_file() and each.name[0] != ".")
    stamps = [(each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in files]
    options = {name: each for name, each in vars(arguments).items() if name not in _NOT_SETTINGS}
    return repr((kbtag.__version__, options, stamps))


def _plain_line(realisation: Realisation) -> str:
    return one_line(realisation.text)


def _json_line(realisation: Realisation) -> str:
    headline = {"id": realisation.id, "text": realisation.text, "complete": realisation.complete}
    fields = asdict(realisation)
    for candidate in fields["candidates"]:
        del candidate["divided"]
    row = headline | fields | {"paragraphs": realisation.paragraphs}
    return json.dumps(row, ensure_ascii=False)


def _report(realisation: Realisation) -> None:
    name = realisation.id
    if realisation.error:
        if not realisation.exhausted:
            _log.warning("%s cannot be read: %s", name, realisation.error)
        return
    if realisation.exhausted:
        _log.warning("%s: the search hit its budget, so a better sentence may exist", name)
    if not realisation.complete:
        outcome = "partial output" if realisation.text else "no output"
        left_out = " ".join(realisation.uncovered) or summary(realisation.left_out)
        _log.warning("%s: %s; left out: %s", name, outcome, left_out)
        for warning in realisation.warnings:
            _log.warning("%s: %s", name, warning)
