"""A parsed sentence as tagged words and labelled spans, which is how induction reads it."""

from dataclasses import dataclass
from typing import NamedTuple

from corpora.phrase import Phrase
from grammars.english.words import is_word


class Span(NamedTuple):
    """A run of words, from `start` up to but not including `end`."""

    start: int
    end: int

    @property
    def positions(self) -> range:
        return range(self.start, self.end)

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def crosses(self, other: "Span") -> bool:
        return self.overlaps(other) and not self.holds(other) and not other.holds(self)


class Bracket(NamedTuple):
    """A constituent of a parse, as its span and its label."""

    span: Span
    label: str


@dataclass(frozen=True)
class Sentence:
    """A parsed sentence: its words, their tags, and its brackets with parents first.

    The full stop is left out, since the surface form sets it.
    """

    words: tuple[str, ...]
    tags: tuple[str, ...]
    brackets: tuple[Bracket, ...]

    @classmethod
    def of(cls, parse: Phrase) -> "Sentence":
        leaves = list(parse.leaves())
        length = len(leaves) - (leaves[-1].word == "." and len(leaves) > 1)
        brackets: list[Bracket] = []

        def visit(phrase: Phrase, start: int) -> int:
            if not phrase.children:
                return start + 1
            place, end = len(brackets), start
            for child in phrase.children:
                end = visit(child, end)
            if start < length:
                brackets.insert(place, Bracket(Span(start, min(end, length)), phrase.label))
            return end

        visit(parse, 0)
        words = tuple(leaf.word for leaf in leaves[:length])
        return cls(words, tuple(leaf.label for leaf in leaves[:length]), tuple(brackets))

    def __len__(self) -> int:
        return len(self.words)

    def word(self, position: int) -> str:
        """The word in lower case, or "" outside the sentence."""
        return self.words[position].lower() if 0 <= position < len(self.words) else ""

    def tag(self, position: int) -> str:
        return self.tags[position] if 0 <= position < len(self.tags) else ""

    def text(self, span: Span) -> str:
        return " ".join(self.words[span.start : span.end])

    def is_word(self, position: int) -> bool:
        return is_word(self.word(position))

    def phrase_around(self, position: int) -> Span:
        """The smallest constituent that holds the word."""
        word = Span(position, position + 1)
        return next((span for span, _ in reversed(self.brackets) if span.holds(word)), word)
