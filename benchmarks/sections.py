"""The sections of the results page: which benchmarks fill each, and on what data."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

import kbtag
from benchmarks import (
    ablation,
    alignment,
    dart,
    e2e,
    faithfulness,
    frames,
    geni,
    graphs,
    growth,
    name_alignment,
    ranker,
    regeneration,
    rnnlg,
    search,
    speed,
    streaming,
    templates,
    templates_scale,
    unseen,
    variety,
    webnlg,
)
from benchmarks.tables import Table
from benchmarks.webnlg_model import Induced, induced
from benchmarks.working import PARSER, read, side_by_side

# Each table comes with the name in its marker.
Tables = Iterator[tuple[str, Table]]

# Moderate sizes. The benchmarks' own commands take larger ones.
TEXT_COPIES = (1, 3)
DOCUMENTS = (10_000, 30_000)
STREAMED = (5_000, 25_000)
GENI_CASES = ("spread_10", "stack_5", "stack_7", "stack_10")


class Run:
    """The data, and what the sections of one run share. Nothing outlasts `scratch`."""

    def __init__(self, shared: Path, scratch: Path) -> None:
        self.shared, self.scratch = shared, scratch
        self.kbgen, self.text = shared / "kbgen", shared / "text/biology.txt"
        self.webnlg = shared / "webnlg/en"

    @cached_property
    def induced(self) -> Induced:
        """WebNLG's model. Nothing else parses WebNLG before it, so its time includes parsing."""
        return induced(self.webnlg / "train", self.scratch / "webnlg", self.scratch)


def _kbgen(run: Run) -> Tables:
    yield "kbgen", ablation.table(run.kbgen, run.text).without("any output", "mentioned", "foreign")


def _webnlg(run: Run) -> Tables:
    yield "webnlg", webnlg.table(webnlg.evaluated(run.induced.model, run.webnlg))


def _ranker(run: Run) -> Tables:
    yield "ranker", ranker.table(run.induced, run.webnlg)


def _unseen(run: Run) -> Tables:
    yield "unseen", unseen.table(run.webnlg, run.shared / "rel2text", run.induced.model)


def _faithfulness(run: Run) -> Tables:
    said = run.scratch / "strangers.tsv"
    yield "faithfulness", faithfulness.table(run.induced.model, run.webnlg / "train", said)


def _variety(run: Run) -> Tables:
    yield "variety", variety.table(kbtag.load(run.induced.model), read(run.webnlg / "dev"))


def _dart(run: Run) -> Tables:
    yield "dart", dart.table(run.shared / "dart/dev.json")


def _e2e(run: Run) -> Tables:
    yield from e2e.tables(run.shared / "e2e", run.scratch / "e2e.txt").items()


def _rnnlg(run: Run) -> Tables:
    yield from rnnlg.tables(run.shared / "rnnlg", run.scratch).items()


def _graphs(run: Run) -> Tables:
    yield "graphs", graphs.table(run.shared / "rdf" / name for name in ("Q42.ttl", "pizza.owl"))


def _frames(run: Run) -> Tables:
    found = frames.tables(run.kbgen, run.text, TEXT_COPIES, "--parser", PARSER)
    yield from ((name, found[name]) for name in ("frames-costs", "frames"))


def _templates(run: Run) -> Tables:
    english, german = (
        templates.tables(run.shared / "webnlg" / language, language, run.scratch / language)
        for language in ("en", "de")
    )
    yield "templates", english[0] + german[0]
    yield "templates-dev", english[1] + german[1]
    yield "templates-costs", templates_scale.table(DOCUMENTS)


def _speed(run: Run) -> Tables:
    yield "speed", speed.table(run.induced, run.webnlg / "dev")
    yield "streaming", streaming.table(*STREAMED)
    yield "growth", growth.table("english")


def _search(run: Run) -> Tables:
    folder = run.shared / "geni"
    yield "geni", geni.table(folder, GENI_CASES)
    yield "search", search.table(folder, run.kbgen, run.text, ("full", "expanded", "base"))


def _alignment(run: Run) -> Tables:
    works = partial(_names, run.webnlg / "train"), partial(_events, run.kbgen)
    names, events = side_by_side(works)
    yield "alignment", names + events


def _names(corpus: Path) -> Table:
    return name_alignment.table(name_alignment.measure(read(corpus)))


def _events(corpus: Path) -> Table:
    return alignment.table(*alignment.measure(corpus)) + regeneration.table(corpus)


SECTIONS: dict[str, Callable[[Run], Tables]] = {
    "kbgen": _kbgen,
    "webnlg": _webnlg,
    "ranker": _ranker,
    "unseen": _unseen,
    "faithfulness": _faithfulness,
    "dart": _dart,
    "variety": _variety,
    "e2e": _e2e,
    "rnnlg": _rnnlg,
    "graphs": _graphs,
    "frames": _frames,
    "templates": _templates,
    "speed": _speed,
    "search": _search,
    "alignment": _alignment,
}
