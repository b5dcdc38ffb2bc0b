"""Which attribute each word speaks of, by the inputs that it occurs with."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from corpora.attributes import TRUTH_VALUES, slot_words
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS, is_word
from induction.attributes.texts import TrainingText

# A cue comes without its attribute at most this share of the times that chance would give,
_MOST_ABSENT = 0.3
# and chance would give at least so many.
_LEAST_EXPECTED = 4.0
# A word that is no cue is general if so many of the act's texts have it.
_GENERAL_SHARE, _LEAST_GENERAL = 0.003, 3


@dataclass(frozen=True)
class Cues:
    """What each word of a corpus tells of the attributes.

    `slots` gives a word's attribute, and `values` the values whose names have the word.
    """

    slots: Mapping[str, str]
    values: Mapping[str, set[tuple[str, str]]]
    general: Mapping[str, set[str]]  # by act


def find_cues(texts: Sequence[TrainingText], closed: Mapping[str, set[str]]) -> Cues:
    sizes = Counter(text.act for text in texts)
    has_slot = Counter((text.act, each) for text in texts for each in _attributes(text))
    in_act: dict[str, Counter[str]] = defaultdict(Counter)
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        attributes = _attributes(text)
        for word in {each.text for each in text.words if _may_be_cue(each.text)}:
            in_act[word][text.act] += 1
            together[word].update(attributes)
    slots = {}
    for word, acts in in_act.items():
        absences = []
        for slot, times in together[word].items():
            expected = sum(n * (1 - has_slot[act, slot] / sizes[act]) for act, n in acts.items())
            if expected >= _LEAST_EXPECTED:
                absences.append(((acts.total() - times + 0.5) / expected, slot))
        if absences and min(absences)[0] <= _MOST_ABSENT:
            slots[word] = min(absences)[1]
    values: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for slot, own in closed.items():
        for value in own - TRUTH_VALUES:
            for word in set(value.replace("-", " ").split()) - FUNCTION_WORDS:
                values[word].add((slot, value))
    for slot in sorted({slot for _, slot in has_slot}):
        for word in slot_words(slot):
            values.pop(word, None)  # the "food" of "fast food" names the attribute
    owners = {word: {slot for slot, _ in pairs} for word, pairs in values.items()}
    slots |= {word: min(own) for word, own in owners.items() if len(own) == 1}
    general = {
        act: {w for w in in_act if in_act[w][act] >= max(_LEAST_GENERAL, _GENERAL_SHARE * size)}
        for act, size in sizes.items()
    }
    return Cues(slots, dict(values), general)


def asked(slot: str) -> str:
    """The slot of an attribute that is named without its value."""
    return f"{slot[:-1]}?}}"


def _attributes(text: TrainingText) -> list[str]:
    return [slot.replace("?", "") for slot in text.attributes]


def _may_be_cue(word: str) -> bool:
    is_grammatical = word in FUNCTION_WORDS - PREPOSITIONS or word.startswith(("{", "'"))
    return is_word(word) and not is_grammatical
