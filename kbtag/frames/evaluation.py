"""Coverage and role-mapping accuracy (Gyawali 2016, section 4.5.1)."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from corpora.kbgen.events import EventDescription
from corpora.tables.roles import GoldRole, read_roles
from grammars.model.frames import BL_LING
from kbtag.frames.event_inputs import read_events
from kbtag.frames.model import FrameModel
from kbtag.frames.scorings import SCORINGS
from kbtag.sources import Corpus, StrPath
from tag.errors import KbtagError, Location

_N_BEST = 5
_log = logging.getLogger("kbtag")


class RoleScores(NamedTuple):
    """A scoring's coverage of events and accuracy of role mapping, as shares from 0 to 1.

    A baseline says no sentence, so it has only `one_best`.
    """

    coverage: float | None
    one_best: float
    five_best: float | None


@dataclass(frozen=True)
class FrameEvaluation:
    """The number of events and roles that were scored, and each scoring's and baseline's result."""

    events: int
    roles: int
    scores: Mapping[str, RoleScores]

    def __str__(self) -> str:
        lines = [
            f"{self.events} events, {self.roles} roles scored",
            f"{'scoring':<9}{'coverage':>10}{'1-best':>10}{'5-best':>10}",
        ]
        for name, shares in self.scores.items():
            cells = ("-" if share is None else f"{share:.1%}" for share in shares)
            lines.append(f"{name:<9}" + "".join(f"{cell:>10}" for cell in cells))
        return "\n".join(lines)


def evaluate_frames(
    model: FrameModel, corpus: Corpus, *, roles: StrPath, scorings: Sequence[str] = SCORINGS
) -> FrameEvaluation:
    """A model's coverage, and the accuracy of its role mapping against the gold `roles`.

    The roles of an event that is not said count as wrong.
    """
    events = read_events(corpus)
    gold = _in_corpus(read_roles(Path(roles)), events, Path(roles))
    scores = {scoring: _score(model, scoring, events, gold) for scoring in scorings}
    pairs = Counter((row.role, row.dependency) for row in gold)
    commonest = dict(sorted(pairs, key=pairs.__getitem__))
    for name, table in (("bl-ling", BL_LING), ("bl-gold", commonest)):
        right = sum(table.get(row.role) == row.dependency for row in gold)
        scores[name] = RoleScores(None, right / len(gold), None)
    return FrameEvaluation(len(events), len(gold), scores)


def _in_corpus(
    rows: list[GoldRole], events: Sequence[EventDescription], path: Path
) -> list[GoldRole]:
    """The gold rows about this corpus's scenarios. Warns of any that fits no role there."""
    scenarios = {event.scenario for event in events}
    own = [row for row in rows if row.scenario in scenarios]
    if not own:
        message = "no row is about a scenario of this corpus; give the corpus's own roles"
        raise KbtagError(message, Location(str(path)))
    if len(own) < len(rows):
        _log.warning("%s: %d rows of other scenarios are left out", path, len(rows) - len(own))
    known = {(it.scenario, it.variable, each.variable) for it in events for each in it.arguments}
    for row in own:
        if (row.scenario, row.event, row.entity) not in known:
            _log.warning("%s: %s has no argument %s", row.location, row.event, row.entity)
    return own


def _score(
    model: FrameModel, scoring: str, events: Sequence[EventDescription], gold: Sequence[GoldRole]
) -> RoleScores:
    rows: dict[tuple[str, str], list[GoldRole]] = {}
    for row in gold:
        rows.setdefault((row.scenario, row.event), []).append(row)
    complete = first = best = 0
    for event in events:
        said = model.say(event, scoring=scoring, n_best=_N_BEST)
        complete += all(each.variable in said.mapping for each in event.arguments)
        own = rows.pop((event.scenario, event.variable), [])
        right = [
            sum(candidate.mapping.get(row.entity) == row.dependency for row in own)
            for candidate in said.candidates
        ] or [0]
        first += right[0]
        best += max(right)
    return RoleScores(complete / len(events), first / len(gold), best / len(gold))
