"""What the text shows of each verb: its voices, and the functions that go with it."""

from collections import Counter
from enum import Enum

from grammars.model import frames
from realiser.frames.linking import function_of
from realiser.frames.probabilities import grouped

_VOICE_SMOOTHING = 3


class Voice(Enum):
    """Whether a clause is active with an object, active without one, or passive."""

    TRANSITIVE = "transitive"
    INTRANSITIVE = "intransitive"
    PASSIVE = "passive"


class Valency:
    """How often each verb has each voice, function and noun.

    Frames are taken apart, so that one of any arity can be built from those seen.
    """

    def __init__(self, counts: frames.FrameCounts) -> None:
        self._seen: dict[str, Counter[str | Voice]] = {}
        self._uses: Counter[str] = Counter()
        self._overall: Counter[str | Voice] = Counter(Voice)
        for verb, own in grouped(counts.verb_frames).items():
            seen = self._seen[verb] = Counter()
            for text, count in own.items():
                frame = frames.parse_frame(text)
                parts: set[str | Voice] = {*map(function_of, frames.slots(frame)), *_voice(frame)}
                for part in parts:
                    seen[part] += count
            self._uses[verb] = own.total()
            self._overall.update(seen)
        self._all_uses = self._uses.total() + 1
        self._arguments: Counter[tuple[str, str, str]] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for (verb, dependency, noun), count in counts.verb_arguments.items():
            self._arguments[verb, function_of(dependency), noun] += count
            self._pairs[verb, noun] += count

    def count(self, function: str | Voice, verb: str) -> int:
        return self._seen.get(verb, Counter())[function]

    def voice(self, voice: Voice, verb: str) -> float:
        """P(voice | verb), which tends to that of all verbs for a rare one."""
        usual = self._overall[voice] / sum(self._overall[each] for each in Voice)
        clauses = sum(self.count(each, verb) for each in Voice)
        return (self.count(voice, verb) + _VOICE_SMOOTHING * usual) / (clauses + _VOICE_SMOOTHING)

    def verb_lift(self, function: str, verb: str) -> float:
        """How much likelier the function is with this verb than with any."""
        expected = self._uses[verb] * self._overall[function] / self._all_uses
        return (self.count(function, verb) + 1) / (expected + 1)

    def pair_lift(self, function: str, verb: str, noun: str) -> float:
        """A factor that is above 1 if the text has this noun in this function of this verb."""
        return 1 + self._arguments[verb, function, noun] / (self._pairs[verb, noun] + 1)


def _voice(frame: tuple[str, ...]) -> tuple[Voice, ...]:
    if frames.PASSIVE_SUBJECT in frame or frames.PASSIVE_AUXILIARY in frame:
        return (Voice.PASSIVE,)
    if frames.OBJECT in frame:
        return (Voice.TRANSITIVE,)
    return (Voice.INTRANSITIVE,) if frames.SUBJECT in frame else ()
