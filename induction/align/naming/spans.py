"""A text as bare letters and digits, and the stretches of it that may mention a variable."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from induction.structures.passage import Form

_PIECE = re.compile(r"\d+|(?!(?<=\w['\u2019])s\b)(?:[^\W\d_][\u0300-\u036f]*)+")
_UNCOMPOSED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "ə": "a"}
)
# Writers add and drop these freely inside a name.
_SKIPPED = frozenset({"the", "and"})


class Span(NamedTuple):
    """Character offsets. `weight` is about the number of letters that speak for the match."""

    start: int
    end: int
    variable: str
    weight: float
    form: Form = Form.NAME
    exact: bool = True

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@lru_cache(maxsize=65536)
def fold(word: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_UNCOMPOSED))
    return "".join(char for char in letters if not unicodedata.combining(char))


class Letters:
    """A text's words, folded and run together as `key`, so that spacing and marks do not count."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        # From an offset in `key` to the word that begins there, or to one past the last.
        self.word_at = {0: 0}
        self.offsets = [0]
        for found in _PIECE.finditer(text):
            word = fold(found[0])
            if word and word not in _SKIPPED:
                self.words.append(word)
                self.starts.append(found.start())
                self.ends.append(found.end())
                self.offsets.append(self.offsets[-1] + len(word))
                self.word_at[self.offsets[-1]] = len(self.words)
        self.key = "".join(self.words)

    def find(self, key: str) -> list[range]:
        """The runs of whole words that spell `key`."""
        runs = []
        at = self.key.find(key) if key else -1
        while at >= 0:
            if at in self.word_at and at + len(key) in self.word_at:
                runs.append(range(self.word_at[at], self.word_at[at + len(key)]))
            at = self.key.find(key, at + 1)
        return runs

    def written(self, run: range) -> str:
        return self.text[self.starts[run.start] : self.ends[run.stop - 1]]

    def is_capitalised(self, word: int) -> bool:
        return not self.text[self.starts[word]].islower()

    def opens_sentence(self, word: int) -> bool:
        return self.text[: self.starts[word]].rstrip(' "')[-1:] in ("", ".", "!", "?")
