"""The command `realise`: a line for each input, as soon as it is made."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import NamedTuple

import kbtag
from corpora.omissions import Reason, summary
from corpora.scenario import Unreadable, none_readable
from kbtag.cli.guards import models_files
from kbtag.cli.markdown import section
from kbtag.cli.options import values
from kbtag.cli.printing import one_line
from kbtag.sources import Input, break_in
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
    """What a run has met, and whether its lines may stand for its inputs."""

    def __init__(self) -> None:
        self._lines = self._unread = self._cut = 0
        self._unlisted: list[_Line] = []
        self._first: KbtagError | None = None
        self._broken: KbtagError | None = None
        self.has_readable = False

    def watched(self, inputs: Iterable[Input]) -> Iterator[Input]:
        for each in inputs:
            if isinstance(each, Unreadable):
                self._first = self._first or each.error
                self._broken = self._broken or break_in([each])
            else:
                self.has_readable = True
            yield each

    def counted(self, rows: Iterable[Iterable[object]]) -> Iterator[str]:
        """The rows' lines. After the last, it raises what makes them no whole output."""
        for line in map(_Line._make, rows):
            self._lines += 1
            self._cut += line.cut
            self._unread += bool(line.error) and not line.exhausted
            self._unlisted += [line] * bool(line.error and line.exhausted)
            yield f"{line.text}\n"
        if self._broken:
            raise self._broken
        if self._first and not self.has_readable:
            raise none_readable(self._first, self._lines)

    def tell(self) -> None:
        if self._cut:
            _log.warning("left out: %s: %s", Reason.LESS_TELLING, f"{self._cut:,}")
        if self._unread:
            _log.warning("%d of %d inputs could not be read", self._unread, self._lines)
        if unlisted := self._unlisted:
            raise KbtagError(f"{', '.join(each.id for each in unlisted)}: {unlisted[0].error}")


def realise(
    model: "kbtag.Model", inputs: Iterable[Input], arguments: Namespace, sources: str
) -> None:
    """`sources` is what `digest_of_sources` gave before the model was loaded."""
    is_list = arguments.all or arguments.n_best or arguments.diverse or arguments.sample
    as_json = arguments.format == "jsonl" or is_list
    draws = {
        k: each for k, each in values(arguments, "seed", "temperature").items() if each is not None
    }
    if draws and not arguments.sample:
        raise KbtagError(f"--{min(draws)} is for the draws of --sample; give that too, or neither")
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
            diverse=arguments.diverse,
            sample=arguments.sample,
            **draws,
            progress=bool(arguments.output) or not sys.stdout.isatty(),
        ):
            _report(each)
            cut = sum(e.count for e in each.left_out if e.reason == Reason.LESS_TELLING)
            yield _Line(written(each), each.id, each.error, each.exhausted, cut)

    tally = _Tally()
    watched = list(tally.watched(inputs)) if isinstance(inputs, list) else tally.watched(inputs)
    if arguments.output:
        from kbtag.storage.journal import write_resuming

        options = {k: each for k, each in vars(arguments).items() if k not in _NOT_SETTINGS}
        settings = repr((sources, options))
        write_resuming(
            arguments.output, settings, watched, lines, tally.counted, lambda: tally.has_readable
        )
    else:
        for line in tally.counted(lines(watched)):
            print(line, end="", flush=True)
    tally.tell()


def digest_of_sources(arguments: Namespace) -> str:
    """Of the files that an input's line depends on, if the run may have to be resumed."""
    if not arguments.output:
        return ""
    from kbtag.storage.fingerprints import of_files, of_kbtag

    lent = filter(None, (arguments.phrases, arguments.lm))
    return of_kbtag() + of_files([*models_files(arguments), *lent])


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
