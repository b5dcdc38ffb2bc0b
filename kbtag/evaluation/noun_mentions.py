"""Finds an entity's noun, such as "water pump", in a text.

It shares no matching with the aligner, whose mistakes it has to show.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from grammars.english import morphology
from grammars.english.words import (
    ARTICLES,
    FUNCTION_WORDS,
    PREPOSITIONS,
    head_position,
    is_word,
    name_words,
)

Words = tuple[str, ...]

# A hyphen counts as a space. Other marks are kept, so that no name is read across a comma.
_PIECE = re.compile(r"[^\W_]+|[^\w\s\u2010\u2011-]")


def words_of(text: str) -> Words:
    """Lower-case words and marks. "Top of the tank" and "top of tank" come out the same."""
    pieces = _PIECE.findall(text.casefold())
    return tuple(
        piece
        for before, piece in zip(["", *pieces], pieces, strict=False)
        if not (piece in ARTICLES and before in PREPOSITIONS)
    )


@lru_cache(maxsize=65536)
def noun_forms(word: str) -> frozenset[str]:
    if word in FUNCTION_WORDS or len(word) == 1 or not is_word(word):
        return frozenset({word})
    lemma = morphology.singular(word)
    return frozenset({word, lemma, *morphology.plurals(lemma)})


@dataclass(frozen=True, slots=True)
class NounMatch:
    """Where a name stands among a text's words. It is `whole` if none of its words is lacking."""

    span: range
    head: int
    whole: bool


@dataclass(frozen=True, slots=True)
class Name:
    """The words of a common noun phrase, such as "water pump", and the position of its head."""

    words: Words
    head: int

    @property
    def head_forms(self) -> frozenset[str]:
        return noun_forms(self.words[self.head])

    def mentions(self, text: Words) -> list[NounMatch]:
        """Each place where the head stands, with as much of the name as stands around it."""
        forms = self.head_forms
        return [self._around(text, at) for at, word in enumerate(text) if word in forms]

    def _around(self, text: Words, head: int) -> NounMatch:
        first = head - self.head

        def agrees(at: int) -> bool:
            inside = 0 <= at < len(text) and 0 <= at - first < len(self.words)
            return inside and text[at] in noun_forms(self.words[at - first])

        start, stop = head, head + 1
        while agrees(start - 1):
            start -= 1
        while agrees(stop):
            stop += 1
        whole = stop - start == len(self.words)
        # The "in" of "water in a pipe" is no sign of Water-In-Motion.
        while not whole and stop - 1 > head and text[stop - 1] in FUNCTION_WORDS:
            stop -= 1
        return NounMatch(range(start, stop), head, whole)


@lru_cache(maxsize=65536)
def name_from(spelling: str) -> Name | None:
    """The name in a label such as `Water-Pump` or a noun such as "water pumps", if it has words."""
    words = words_of(" ".join(name_words(spelling)))
    if not any(map(is_word, words)):
        return None
    head = head_position(words)
    # The letter or number in "vitamin A" or "gate 12" only tells one from another.
    while head > 0 and (len(words[head]) == 1 or words[head].isdigit()):
        head -= 1
    return Name(words, head)
