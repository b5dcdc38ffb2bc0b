"""Which names take an article, so that "in the Denmark" loses to "in Denmark"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_LAST_WORD = re.compile(r"(\w+) $")


def word_before(text: str) -> str:
    """The word that `text` ends on, before a slot."""
    found = _LAST_WORD.search(text)
    return found[1].lower() if found else ""


@dataclass(frozen=True, slots=True)
class Articles:
    """A language's articles, and the names that take them.

    `of_name` lists only the names that usually take one of the `words`. `after` lists the words
    that an article may follow.
    """

    words: tuple[str, ...] = ()
    of_name: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    after: tuple[str, ...] = ()

    def completed(self, before: str, name: str) -> str:
        """The text before a name, with the name's article added.

        Only if the language has one article: among several, it would have to agree.
        """
        if len(self.words) != 1 or name not in self.of_name:
            return before
        if not before:
            return f"{self.words[0].capitalize()} "
        return f"{before}{self.words[0]} " if word_before(before) in self.after else before

    def suit(self, before: str, name: str) -> bool:
        word = word_before(before)
        return word in self.of_name[name] if name in self.of_name else word not in self.words
