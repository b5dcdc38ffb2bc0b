"""What the learners share to find a name in a text, whatever its spacing, case and marks.

The faithfulness check uses none of this, as it has to show the aligner's mistakes.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from grammars.english.name_forms import CLOSING_MARKS, OPTIONAL_WORDS, WORD_OR_DIGITS
from grammars.spelling import fold


@lru_cache(maxsize=1 << 18)
def pieces(text: str) -> tuple[str, ...]:
    """The runs of letters or digits, in lower case: spacing and hyphens vary between writers."""
    return tuple(re.findall(r"[^\W_]+", text.lower()))


def offsets_of(part: str, text: str) -> Iterator[int]:
    """Each offset at which `part` begins, overlaps included. An empty part is nowhere."""
    at = text.find(part) if part else -1
    while at >= 0:
        yield at
        at = text.find(part, at + 1)


@lru_cache(maxsize=65536)
def outer_marks(text: str) -> tuple[str, str]:
    """The marks before and after a name that belong to it, as in ".NET" and "Yahoo!"."""
    before, after = re.match(r"[-+\u2212$#@.]+", text), CLOSING_MARKS.search(text)
    return before[0] if before else "", after[0] if after else ""


class Letters:
    """A text's words, folded and run together as `key`, so that spacing and marks do not count.

    "The St. Louis Arch" has the key "stlouisarch". A run is a range of positions in `words`.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        # From an offset in `key` to the word that begins there, or to one past the last.
        self.word_at = {0: 0}
        self.offsets = [0]
        for found in WORD_OR_DIGITS.finditer(text):
            word = fold(found[0])
            if word and word not in OPTIONAL_WORDS:
                self.words.append(word)
                self.starts.append(found.start())
                self.ends.append(found.end())
                self.offsets.append(self.offsets[-1] + len(word))
                self.word_at[self.offsets[-1]] = len(self.words)
        self.key = "".join(self.words)

    def find(self, key: str) -> list[range]:
        """The runs of whole words that spell `key`."""
        return [
            range(self.word_at[at], self.word_at[at + len(key)])
            for at in offsets_of(key, self.key)
            if at in self.word_at and at + len(key) in self.word_at
        ]

    def written(self, run: range) -> str:
        return self.text[self.starts[run.start] : self.ends[run.stop - 1]]

    def is_capitalised(self, word: int) -> bool:
        return not self.text[self.starts[word]].islower()

    def opens_sentence(self, word: int) -> bool:
        return self.text[: self.starts[word]].rstrip(' "')[-1:] in ("", ".", "!", "?")
