"""The file and line of a lexicon's entry."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from grammars.files import read_text
from grammars.geni.comments import blank_comments
from grammars.geni.reader import located_entries
from tag.errors import KbtagError
from tag.grammar import Entry

_NAME = re.compile(r"""!\s*entry\s*:\s*"?([^\s")]+)""")


class EntryPlaces:
    """Finds the file and line of each entry of a grammar.

    A model that is not saved has the lines that its `lexicon` will have, which is `to_write`.
    """

    def __init__(self, lexicon: Path | None, to_write: Callable[[], str]) -> None:
        self._path, self._to_write = lexicon, to_write

    def named(self, name: str) -> str:
        return self._place(self._by_name.get(name))

    def of(self, entry: Entry) -> str:
        return self.named(entry.name or "") or self._place(self._by_content.get(_content(entry)))

    def _place(self, line: int | None) -> str:
        return f"{self._path or 'lexicon'}:{line}" if line else ""

    @cached_property
    def _text(self) -> str:
        with suppress(KbtagError):
            if self._path:
                return read_text(self._path)
        return self._to_write()

    @cached_property
    def _by_name(self) -> dict[str, int]:
        """Each named entry's line, found by a search: parsing an induced lexicon takes seconds."""
        lines = enumerate(blank_comments(self._text).split("\n"), 1)
        return {found[1]: at for at, line in lines if (found := _NAME.search(line))}

    @cached_property
    def _by_content(self) -> dict[object, int]:
        with suppress(KbtagError):
            return {_content(entry): line for entry, line in reversed(located_entries(self._text))}
        return {}


def _content(entry: Entry) -> object:
    """What stays the same when an entry is bound to an input."""
    words = tuple(pair for pair in entry.equations if isinstance(pair[1], str) and "lex" in pair[0])
    return entry.lemmas, entry.family, words, *(each.predicate for each in entry.semantics)
