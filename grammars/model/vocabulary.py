"""What a model knows of words, so that realising needs no parser: case, class and number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from grammars.english import morphology
from grammars.english.nominalisation import nominalisations, verbs_behind
from grammars.english.words import PARTICLES, head_position, is_designator, name_words

# With fewer distinct words than this, a word's absence from the text says nothing about it.
_TELLING_SIZE = 5000
_TELLING_COUNT = 3
_ENDING = 3


class Usage(NamedTuple):
    """How a text uses a word. The last three count it as the head of a noun phrase."""

    spelling: str = ""
    total: int = 0
    before_of: int = 0
    indefinite: int = 0
    definite: int = 0
    bare: int = 0


_UNSEEN = Usage()


@dataclass(frozen=True)
class Vocabulary:
    """What a model knows of words: how its text uses them, and the forms that its user lists.

    `usage` is keyed by lower-case word, and `forms`, the user's lexicon, by casefolded type.
    """

    usage: Mapping[str, Usage] = field(default_factory=dict)
    forms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Vocabulary":
        usage = {word: Usage(*row) for word, row in data["usage"].items()}
        return cls(usage, {label: tuple(forms) for label, forms in data["forms"].items()})

    def of(self, word: str) -> Usage:
        return self.usage.get(word.lower(), _UNSEEN)

    def listed(self, label: str) -> tuple[str, ...]:
        return self.forms.get(label.casefold(), ())

    def spell(self, word: str) -> str:
        """A word of a type's name, in the case that it has inside a sentence."""
        if any(char.isupper() for char in word[1:]) and not word.istitle():
            return word
        if len(word) == 1 or is_designator(word) or (word[1:].isdigit() and word[0].isupper()):
            return word
        return self.of(word).spelling or word.lower()

    def noun(self, label: str) -> str:
        """The noun phrase for an entity's type, without a determiner."""
        listed = self.listed(label)
        return listed[0] if listed else " ".join(map(self.spell, name_words(label)))

    def plural(self, noun: str, label: str = "") -> str:
        listed = self.listed(label)
        if len(listed) > 1 and listed[0] == noun:
            return listed[1]
        return max(morphology.plurals(noun), key=lambda form: self.of_head(form).total)

    def of_head(self, noun: str) -> Usage:
        return self.of(morphology.head_word(noun))

    def is_mass(self, noun: str) -> bool:
        """Whether the text seldom counts the noun or, if it is rare, most nouns with its ending."""
        if is_designator(noun.rpartition(" ")[2]):
            return True
        head = morphology.head_word(noun)
        one, many = self.of(head), self.of(self.plural(head))
        as_head, counted = one.indefinite + one.definite + one.bare, one.indefinite + many.total
        if counted or as_head >= _TELLING_COUNT:
            return counted <= as_head / 4 or one.bare > 2 * counted
        mass, count = self._endings.get(head[-_ENDING:].lower(), (0, 0))
        return mass > count + 2 or not head.islower()

    @cached_property
    def _endings(self) -> dict[str, list[int]]:
        """How many nouns with each ending are only ever bare, and how many are counted."""
        endings: dict[str, list[int]] = {}
        for word, usage in self.usage.items():
            is_counted = bool(usage.indefinite) or f"{word}s" in self.usage
            if usage.indefinite or usage.bare:
                endings.setdefault(word[-_ENDING:], [0, 0])[is_counted] += 1
        return endings

    def verb_evidence(self, lemma: str) -> int:
        """How often the text has a form that only a verb can have."""
        head = lemma.partition(" ")[0]
        forms = {morphology.conjugate(head, tag) for tag in ("VBN", "VBG")} - {head}
        return sum(self.of(form).total for form in forms)

    def lemma(self, form: str) -> str:
        """The verb that has this inflected form."""
        *lemmas, itself = morphology.verb_lemmas(form)
        return max(lemmas, key=lambda verb: bool(self.of(verb.split()[0]).total), default=itself)

    def verb(self, label: str) -> str | None:
        """The verb in an event's name, or None if the event has only a noun."""
        if listed := self.listed(label):
            return self.lemma(listed[0])
        words = [word.lower() for word in name_words(label)]
        position = head_position(tuple(words))
        head = words[position]
        if len(words) == position + 2 and words[-1] in PARTICLES:
            return f"{head} {words[-1]}"
        guesses = verbs_behind(head)
        for guess in sorted(guesses, key=lambda verb: not self.of(verb.split()[0]).total):
            if self.verb_evidence(guess):
                return guess
        if self.verb_evidence(head):
            return head
        if len(self.usage) >= _TELLING_SIZE and self.of(head).total:
            return None
        return guesses[0] if guesses else head

    def nominalisation(self, label: str, verb: str | None) -> str:
        """The noun for an event: "removal" for Remove, "heat exchange" for Heat-Exchange."""
        listed = self.listed(label)
        if len(listed) > 2:
            return listed[2]
        words = name_words(label)
        position = head_position(words)
        head = words[position].lower()
        if verb is None or position > 0 or (verbs_behind(head) and verb != head):
            return " ".join(map(self.spell, words[: position + 1]))
        *nouns, gerund = nominalisations(verb)
        attested = [
            (self.of(noun).before_of, self.of(noun).total, noun)
            for noun in nouns
            if self.of(noun).before_of or (self.of(noun).total and noun != verb)
        ]
        return max(attested)[-1] if attested else gerund
