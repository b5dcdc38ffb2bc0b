"""Marks each word of a text with its attribute, and finds the nouns that stand for its subject."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.attributes.forms import VALUE
from grammars.english.attributes.words import (
    BOUNDARIES,
    COUNTS,
    FINITE_AUXILIARIES,
    INDEFINITE_PRONOUNS,
    NOUN_OPENERS,
    OPINIONS,
    opens_phrase,
)
from grammars.english.clauses import SUBJECT
from grammars.english.kinds import gives_class
from grammars.english.morphology import plurals, singular
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS
from induction.attributes.cues import Cues
from induction.attributes.texts import TextWord, TrainingText, is_whole

# The slot of a word that speaks of an attribute which the input lacks, or of part of a list.
FOREIGN = "!"
_NEAREST_FIRST = (1, -1, -2, 2, -3, 3)
_LEAST_HEADS, _LEAST_HEAD_SHARE = 3, 0.01


class TaggedWord(NamedTuple):
    """A word with the slot that it speaks of. It `is_head` if it is a noun for the subject."""

    text: str
    slot: str = ""
    is_head: bool = False


class Tagger:
    """Tags the texts of one corpus. `classes` are its slots whose values are the subject's noun."""

    def __init__(
        self, texts: Sequence[TrainingText], cues: Cues, closed: Mapping[str, set[str]]
    ) -> None:
        self._cues, self._closed = cues, closed
        self.is_verb, self._is_link = cache(self._is_verb), cache(self._links)
        self.classes: frozenset[str] = frozenset()
        self._nouns: frozenset[str] = frozenset()
        self._plurals: dict[str, tuple[str, str]] = {}
        self._find_heads(texts[:: len(texts) // 5000 + 1])

    def _is_verb(self, word: str, number: str = "") -> bool:
        """Whether it is a finite verb, in that number if one is given."""
        tags = {"sg": ("VBZ",), "pl": ("VBP",)}.get(number, ("VBZ", "VBP"))
        return word in FINITE_AUXILIARIES or dictionary.lemma_as(word, *tags) in self._cues.verbs

    def _find_heads(self, texts: Sequence[TrainingText]) -> None:
        """By what ends the phrase in "is a ... tent" and "there are no ... tents"."""
        nouns, slots, uses = Counter[str](), Counter[str](), Counter[str]()
        relations = {s: each.relation for text in texts for s, each in text.attributes.items()}
        for text in texts:
            tokens = self.tokens(text)
            uses.update({each.slot for each in tokens if each.text == VALUE})
            for at, token in enumerate(tokens[:-1]):
                before, start = tokens[at - 1].text, at + 1
                is_opened = token.text in NOUN_OPENERS and before in COPULA_NUMBERS
                if not (is_opened or token.slot in COUNTS or token.text == SUBJECT):
                    continue
                while not self._ends_phrase(tokens[at + 1]):
                    at += 1
                if at >= start and tokens[at].text == VALUE:
                    slots[tokens[at].slot] += 1
                elif at >= start and not tokens[at].slot and dictionary.is_noun(tokens[at].text):
                    nouns[singular(tokens[at].text)] += 1
        self.classes = frozenset(
            slot
            for slot in self._closed.keys() & relations.keys()
            if slots[slot] > uses[slot] / 2 or (gives_class(relations[slot]) and uses[slot])
        )
        least = max(_LEAST_HEADS, _LEAST_HEAD_SHARE * (nouns.total() + slots.total()))
        common = {noun for noun, times in nouns.items() if times >= least} - OPINIONS
        values = {(slot, value) for slot in self.classes for value in self._closed[slot]}
        common |= {value for slot, value in values if len(self._closed[slot]) == 1}
        self._nouns = INDEFINITE_PRONOUNS.union(common, (plurals(each)[0] for each in common))
        self._plurals = {plurals(value)[0]: (slot, value) for slot, value in sorted(values)}

    def _ends_phrase(self, token: TaggedWord) -> bool:
        word = token.text
        is_link = word in BOUNDARIES or word in FUNCTION_WORDS or self.is_verb(word, "sg")
        return is_link or (opens_phrase(word) and (not token.slot or word.endswith("ing")))

    def tokens(self, text: TrainingText) -> list[TaggedWord]:
        options = [self._slots(word, text) for word in text.words]
        sure = [own[0] if len(own) == 1 else "" for own in options]
        tokens, said = [], set()
        for at, (word, own) in enumerate(zip(text.words, options, strict=True)):
            # "high" may be the value of two attributes, and belongs to the nearer.
            near = (sure[at + step] for step in _NEAREST_FIRST if 0 <= at + step < len(sure))
            slot = next((each for each in near if each in own), own[0]) if own[1:] else sure[at]
            if word.slots and not is_whole(word, text.attributes[slot]):
                slot = FOREIGN
            if slot in said and word.slots and word.names[0] in self._nouns:
                tokens.append(TaggedWord(word.names[0], "", True))
                continue
            is_class = slot in self.classes or (slot == FOREIGN and self._is_class(word.text))
            said |= {slot} if is_class else set()
            tokens.append(
                TaggedWord(word.text, slot, is_class or (not slot and word.text in self._nouns))
            )
        return tokens

    def _links(self, word: str) -> bool:
        is_verb = dictionary.lemma_as(word, "VBZ", "VBP", "VBG") in self._cues.verbs
        return word in PREPOSITIONS or (is_verb and word not in self._cues.named)

    def _is_class(self, word: str) -> bool:
        return any(slot in self.classes for slot, _ in self._cues.values.get(word, ()))

    def _slots(self, word: TextWord, text: TrainingText) -> Sequence[str]:
        if word.slots:
            return word.slots
        given = text.attributes
        if owner := self._plurals.get(word.text):
            is_own = owner[0] in given and given[owner[0]].value == owner[1]
            return owner[:1] if is_own else () if word.text in self._nouns else (FOREIGN,)
        slots = self._cues.slots.get(word.text, frozenset())
        slots = slots if word.text in self._cues.values else slots - self.classes
        if not slots or word.text in self._nouns:
            return ()
        own = sorted(slots & given.keys())
        if self._is_link(word.text) and word.text not in self._cues.bound:
            # Such a word may serve several attributes, so it marks only one that has no name.
            named = self._cues.named.get(word.text, ())
            return [each for each in own if each in named and not given[each].names]
        return own or (FOREIGN,)
