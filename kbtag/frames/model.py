"""A frames model, as the Python API shows it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from corpora.kbgen.events import EventDescription
from grammars.english.relation_phrases import RelationPhrase
from kbtag.frames.event_inputs import read_events
from kbtag.frames.scorings import DEFAULT_SCORING, SCORINGS
from kbtag.sources import Corpus, StrPath
from kbtag.storage.frames_folder import FrameContents, read_model, write_model
from realiser.frames.clause import say
from realiser.frames.full import FullScorer
from realiser.frames.plan import FramePlan
from realiser.frames.role_rows import role_rows
from realiser.frames.thesis import ThesisScorer
from tag.errors import KbtagError


@dataclass(frozen=True, slots=True)
class FrameCandidate:
    """One sentence for an event, with its frame and the dependency that each argument fills."""

    text: str
    mapping: dict[str, str]
    frame: str
    score: float


@dataclass(frozen=True, slots=True)
class Verbalisation:
    """What is said of one event.

    `text` and `mapping` are the best candidate's. With none, `error` says why.
    """

    scenario: str
    event: str
    text: str
    mapping: dict[str, str]
    candidates: tuple[FrameCandidate, ...]
    error: str | None = None


class FrameModel:
    """Frames learnt from text, which say events. Made by `learn_frames` or `load_frames`."""

    def __init__(self, contents: FrameContents) -> None:
        self._contents = contents

    @property
    def summary(self) -> str:
        frames = self._contents.counts.event_frames
        made = self._contents.provenance
        return (
            f"{made.get('sentences')} sentences read, {made.get('parsed')} mention an event\n"
            f"{len({key[1] for key in frames})} distinct frames, for "
            f"{len({key[0] for key in frames})} of {made.get('event_types')} event types"
        )

    @property
    def settings(self) -> dict[str, object]:
        """What `frames.json` says of how the model was made."""
        return dict(self._contents.provenance)

    @cached_property
    def role_rows(self) -> tuple[RelationPhrase, ...]:
        """Each verb's prepositions and voice, as the rows that `frames=` gives a TAG model."""
        return role_rows(self._contents.counts)

    def save(self, folder: StrPath) -> None:
        write_model(self._contents, Path(folder))

    def realise(
        self, inputs: Corpus, *, scoring: str = DEFAULT_SCORING, n_best: int = 1
    ) -> list[Verbalisation]:
        """A verbalisation of each event that has a role to an entity, in order."""
        return [self.say(event, scoring=scoring, n_best=n_best) for event in read_events(inputs)]

    def say(
        self, event: EventDescription, *, scoring: str = DEFAULT_SCORING, n_best: int = 1
    ) -> Verbalisation:
        if n_best < 1:
            raise KbtagError(f"n_best is {n_best}; give 1 or more")
        found: dict[str, FrameCandidate] = {}
        for plan in self._plans(event, scoring, n_best):
            text = say(plan, self._contents.vocabulary)
            mapping: dict[str, str] = {}
            for argument, dependency in plan.links:
                mapping.setdefault(argument.variable, dependency)
            candidate = FrameCandidate(text, mapping, ",".join(plan.frame), round(plan.score, 6))
            found.setdefault(text, candidate)
            if len(found) == n_best:
                break
        if not found:
            return Verbalisation(event.scenario, event.variable, "", {}, (), self._why_not(event))
        best, *_ = candidates = tuple(found.values())
        return Verbalisation(event.scenario, event.variable, best.text, best.mapping, candidates)

    @cached_property
    def _thesis(self) -> ThesisScorer:
        return ThesisScorer(self._contents.counts)

    @cached_property
    def _full(self) -> FullScorer:
        return FullScorer(self._contents.counts, self._contents.vocabulary)

    def _plans(self, event: EventDescription, scoring: str, n_best: int) -> list[FramePlan]:
        match scoring:
            case "full":
                return self._full.plans(event, n_best)
            case "m1":
                return self._thesis.m1(event)
            case "m2":
                return self._thesis.m2(event)
            case "m2-ling":
                return self._thesis.m2_ling(event, self._contents.threshold)
        raise KbtagError(f"there is no scoring {scoring!r}; choose from {', '.join(SCORINGS)}")

    def _why_not(self, event: EventDescription) -> str:
        has_frames = event.type.casefold() in self._thesis.frame_given_event.counts
        lacking = f"no frame of arity {len(event.roles)}" if has_frames else "no frame"
        return f"{event.type} has {lacking} in this model; the scoring `full` builds one"


def load_frames(folder: StrPath) -> FrameModel:
    return FrameModel(read_model(Path(folder)))
