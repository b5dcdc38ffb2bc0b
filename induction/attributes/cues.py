"""Which attribute each word speaks of: by the slots' names, and by the inputs it occurs with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from corpora.attributes import UNNAMED_VALUES
from grammars.english import dictionary, markers
from grammars.english.articles import INDEFINITE
from grammars.english.attributes.words import FINITE_AUXILIARIES, INDIFFERENCE, is_negative
from grammars.english.clauses import SUBJECT
from grammars.english.morphology import plurals, singular
from grammars.english.relations.run_together import cost_among, split
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS, is_word, name_words
from induction.attributes.texts import TrainingText

# A cue comes without its attribute at most this share of the times that chance would give,
_MOST_ABSENT = 0.3
# and chance would give at least so many.
_LEAST_EXPECTED = 4.0
# The same for a word that is bound to some values: it hardly comes with another.
_MOST_STRAY, _LEAST_SHUNNED = 0.15, 6.0
# A word that is no cue is general if so many of the act's texts have it.
_GENERAL_SHARE, _LEAST_GENERAL = 0.003, 3
_LEAST_AS_VERB = 0.2  # of a word's uses: "colours" and "doors" are mostly nouns
_BEFORE_VERB = (SUBJECT, markers.NEUTER, markers.RESTRICTIVE, markers.RELATIVE)

# For each word, the distinct inputs whose texts have it.
_Uses = Mapping[str, Sequence[TrainingText]]


@dataclass(frozen=True)
class Cues:
    """What each word of a corpus tells of the attributes.

    `slots` gives those that a word may speak of, `named` those whose names have it, and `values`
    the values whose names have it. A `bound` word goes with only some values of its slot.
    `verbs` are the lemmas that link subjects to attributes.
    """

    slots: Mapping[str, frozenset[str]]
    named: Mapping[str, set[str]]
    values: Mapping[str, set[tuple[str, str]]]
    bound: frozenset[str]
    verbs: frozenset[str]
    general: Mapping[str, set[str]]  # by act


def find_cues(texts: Sequence[TrainingText], closed: Mapping[str, set[str]]) -> Cues:
    uses: dict[str, list[TrainingText]] = defaultdict(list)
    for text in texts:
        for word in {each.text for each in text.words}:
            uses[word].append(text)
    uses = {word: own for word, own in uses.items() if _may_be_cue(word)}
    named, values = _name_words(texts, uses), _value_words(closed)
    values = {word: own for word, own in values.items() if word not in named}
    slots = {word: {slot} for word, slot in _by_absence(texts, uses)}
    slots |= {word: {slot for slot, _ in own} for word, own in values.items()} | named
    bound = dict(_by_values(texts, uses, closed))
    slots = {word: {slot} for word, slot in bound.items()} | slots
    sizes, in_act = Counter(each.act for each in texts), defaultdict(set)
    for word, own in uses.items():
        for act, times in Counter(each.act for each in own).items():
            if times >= max(_LEAST_GENERAL, _GENERAL_SHARE * sizes[act]):
                in_act[act].add(word)
    return Cues(
        {word: frozenset(own) for word, own in slots.items()},
        named,
        values,
        frozenset(word for word, slot in bound.items() if slot in slots[word]),
        _verbs(texts),
        {act: in_act[act] for act in sizes},
    )


def _name_words(texts: Sequence[TrainingText], uses: _Uses) -> dict[str, set[str]]:
    """A name that is run together is split into the words of its own texts."""
    relations = {slot: each.relation for text in texts for slot, each in text.attributes.items()}
    named: dict[str, set[str]] = defaultdict(set)
    for slot, relation in relations.items():
        inside = (e for e in uses if e.isalpha() and len(e) > 2 and e.removesuffix("s") in slot)
        seen = {each for word in inside for each in (word, singular(word)) if len(uses[word]) > 2}
        cost = cost_among(frozenset(seen - {slot}))
        words = [each.lower() for each in name_words(relation)]
        if len(words) == 1 and not dictionary.is_known(words[0]):
            words += split(words[0], cost)
        for word in set(words) - (FUNCTION_WORDS - PREPOSITIONS if words[1:] else set()):
            if word not in PREPOSITIONS or len(words) == 1:
                for form in _numbers(word):
                    named[form].add(slot)
    return dict(named)


def _numbers(word: str) -> set[str]:
    return {word, singular(word), plurals(word)[0]} if dictionary.is_noun(word) else {word}


def _value_words(closed: Mapping[str, set[str]]) -> dict[str, set[tuple[str, str]]]:
    """The one value of a slot is no sign of it: every thing of the corpus is that."""
    values: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for slot, own in closed.items():
        for value in own - UNNAMED_VALUES if len(own) > 1 else ():
            for word in set(value.replace("-", " ").split()) - FUNCTION_WORDS:
                values[word].add((slot, value))
    return values


def _by_absence(texts: Sequence[TrainingText], uses: _Uses) -> Iterator[tuple[str, str]]:
    sizes = Counter(text.act for text in texts)
    has_slot = Counter((text.act, each) for text in texts for each in text.attributes)
    for word, own in uses.items():
        acts, absences = Counter(each.act for each in own), []
        for slot, times in Counter(slot for each in own for slot in each.attributes).items():
            expected = sum(n * (1 - has_slot[act, slot] / sizes[act]) for act, n in acts.items())
            if expected >= _LEAST_EXPECTED:
                absences.append(((len(own) - times + 0.5) / expected, slot))
        if absences and min(absences)[0] <= _MOST_ABSENT and word not in INDIFFERENCE:
            yield word, min(absences)[1]


def _by_values(
    texts: Sequence[TrainingText], uses: _Uses, closed: Mapping[str, set[str]]
) -> Iterator[tuple[str, str]]:
    """The words that shun a value of a slot, as "loved" shuns a poor rating."""

    def counted(own: Iterable[TrainingText]) -> Counter[tuple[str, str, str]]:
        inputs = {each.source: each for each in own}.values()
        pairs = ((e.act, slot, each) for e in inputs for slot, each in e.attributes.items())
        return Counter((act, slot, e.value) for act, slot, e in pairs if e.names and slot in closed)

    all_, totals = counted(texts), Counter[tuple[str, str]]()
    for (act, slot, _), times in all_.items():
        totals[act, slot] += times
    for word, own in uses.items():
        inputs = len({each.source for each in own})
        if inputs < _LEAST_SHUNNED or word in INDIFFERENCE or word in PREPOSITIONS:
            continue
        seen, expected = Counter[tuple[str, str]](), defaultdict[tuple[str, str], float](float)
        with_slot = Counter[tuple[str, str]]()
        for (act, slot, value), times in counted(own).items():
            seen[slot, value] += times
            with_slot[act, slot] += times
        for (act, slot, value), times in all_.items():
            expected[slot, value] += with_slot[act, slot] * times / totals[act, slot]
        present = {slot: sum(n for (_, s), n in with_slot.items() if s == slot) for slot in closed}
        shunned = [
            ((seen[slot, value] + 0.5) / chance, slot)
            for (slot, value), chance in expected.items()
            if chance >= _LEAST_SHUNNED and present[slot] >= (1 - _MOST_STRAY) * inputs
        ]
        if shunned and min(shunned)[0] <= _MOST_STRAY:
            yield word, min(shunned)[1]


def _verbs(texts: Sequence[TrainingText]) -> frozenset[str]:
    uses = Counter(
        word.text
        for text in texts
        for (before, word), after in zip(pairwise(text.words), text.words[2:], strict=False)
        if (before.text in _BEFORE_VERB or before.slots) and word.text.endswith("s")
        if after.text not in FINITE_AUXILIARIES
        if before.text in _BEFORE_VERB or after.text in (INDEFINITE, markers.DENIAL)
    )
    totals = Counter(word.text for text in texts for word in text.words if word.text in uses)
    usual = (word for word, times in uses.items() if times >= max(2, _LEAST_AS_VERB * totals[word]))
    lemmas = (dictionary.lemma_as(word, "VBZ") for word in usual)
    return frozenset(filter(None, lemmas))


def _may_be_cue(word: str) -> bool:
    is_grammatical = word in FUNCTION_WORDS - PREPOSITIONS or word.startswith(("{", "'"))
    return is_word(word) and not is_grammatical and not (is_negative(word) and "-" not in word)
