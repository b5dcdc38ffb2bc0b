"""Penn-style phrase structure, as a plain value that needs no parser to import."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrase:
    """A constituent, or a tagged word when it has no children."""

    label: str
    children: tuple["Phrase", ...] = ()
    word: str = ""

    def leaves(self) -> Iterator["Phrase"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    def __str__(self) -> str:
        return f"({self.label} {' '.join(map(str, self.children)) or self.word})"
