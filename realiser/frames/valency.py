"""What the text shows of each verb: its voices, and the functions that go with it."""

from collections import Counter
from enum import Enum

from grammars.model.frames import (
    OBJECT,
    PASSIVE_AUXILIARY,
    PASSIVE_SUBJECT,
    SUBJECT,
    FrameCounts,
    parse_frame,
    slots,
)
from realiser.frames.linking import function_of
from realiser.frames.probabilities import grouped

_VOICE_SMOOTHING = 3


class Voice(Enum):
    TRANSITIVE = "transitive"
    INTRANSITIVE = "intransitive"
    PASSIVE = "passive"


class Valency:
    """Frames are taken apart, so that one of any arity can be built from those seen."""

    def __init__(self, counts: FrameCounts) -> None:
        self._seen: dict[str, Counter[str | Voice]] = {}
        self._uses: Counter[str] = Counter()
        self._overall: Counter[str | Voice] = Counter(Voice)
        for verb, frames in grouped(counts.verb_frames).items():
            seen = self._seen[verb] = Counter()
            for text, count in frames.items():
                frame = parse_frame(text)
                parts: set[str | Voice] = {*map(function_of, slots(frame)), *_voice(frame)}
                for part in parts:
                    seen[part] += count
            self._uses[verb] = frames.total()
            self._overall.update(seen)
        self._all_uses = self._uses.total() + 1
        self._arguments: Counter[tuple[str, str, str]] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for (verb, dependency, noun), count in counts.verb_arguments.items():
            self._arguments[verb, function_of(dependency), noun] += count
            self._pairs[verb, noun] += count

    def clauses(self, verb: str) -> int:
        seen = self._seen.get(verb, Counter())
        return sum(seen[voice] for voice in Voice)

    def count(self, function: str, verb: str) -> int:
        return self._seen.get(verb, Counter())[function]

    def voice(self, voice: Voice, verb: str) -> float:
        """P(voice | verb), which tends to that of all verbs for a rare one."""
        usual = self._overall[voice] / sum(self._overall[each] for each in Voice)
        seen = self._seen.get(verb, Counter())[voice]
        return (seen + _VOICE_SMOOTHING * usual) / (self.clauses(verb) + _VOICE_SMOOTHING)

    def verb_lift(self, function: str, verb: str) -> float:
        """How much likelier the function is with this verb than with any."""
        expected = self._uses[verb] * self._overall[function] / self._all_uses
        return (self._seen.get(verb, Counter())[function] + 1) / (expected + 1)

    def pair_lift(self, function: str, verb: str, noun: str) -> float:
        """Above 1 if the text has this very noun in this function of this verb."""
        return 1 + self._arguments[verb, function, noun] / (self._pairs[verb, noun] + 1)


def _voice(frame: tuple[str, ...]) -> tuple[Voice, ...]:
    if PASSIVE_SUBJECT in frame or PASSIVE_AUXILIARY in frame:
        return (Voice.PASSIVE,)
    if OBJECT in frame:
        return (Voice.TRANSITIVE,)
    return (Voice.INTRANSITIVE,) if SUBJECT in frame else ()
