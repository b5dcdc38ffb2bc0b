"""Tells the user once, at the end of a run, which relations were guessed at."""

import logging
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator

from corpora.scenario import Scenario
from kbtag.sources import Input, StrPath
from realiser.realisation import Realisation

_MOST_NAMED = 5
_log = logging.getLogger("kbtag")


class Guesses:
    """Watches one run's inputs and results. `model` is as the command line would name it."""

    def __init__(self, model: StrPath) -> None:
        self._model, self._path = str(model), ""

    def watched(self, inputs: Iterable[Input]) -> Iterable[Input]:
        """The same inputs; a list stays one, so that progress has a total."""
        noted = map(self._noted, inputs)
        return list(noted) if isinstance(inputs, list) else noted

    def told(self, results: Iterable[Realisation]) -> Iterator[Realisation]:
        counts: Counter[str] = Counter()
        for result in results:
            counts.update(result.guessed)
            yield result
        if commonest := counts.most_common(_MOST_NAMED):
            named = ", ".join(f"{name!r} ({count:,})" for name, count in commonest)
            only = [word for name, _ in commonest for word in ("--only", name)]
            _log.warning(
                "guessed, and so perhaps said wrongly: %s; to settle them, edit the table from "
                "`%s`, and give it as --phrases",
                named + f" and {len(counts) - len(commonest):,} more" * (len(counts) > _MOST_NAMED),
                shlex.join(["kbtag", "phrases", self._model, self._path or "INPUT", *only]),
            )

    def _noted(self, given: Input) -> Input:
        if isinstance(given, Scenario):
            is_sole = self._path in ("", path := given.location.path) and path[0] not in "<-"
            self._path = path if is_sole else "INPUT"
        return given
