"""What every parser offers."""

from collections.abc import Sequence
from typing import Protocol

from corpora.phrase import Phrase
from induction.parsers.dependencies import Word


class Parser(Protocol):
    """A parser of tokenised English sentences.

    It is cheap to make and to pickle: only `download_model` and `parse` import the library.
    """

    name: str
    how_to_get: str
    batch_size: int  # the sentences that are worth a few seconds, which an interruption loses

    def is_installed(self) -> bool:
        """Whether it can parse, at worst after `download_model`."""

    def has_model(self) -> bool:
        """Whether it can parse as it is, offline."""

    def download_model(self) -> None: ...

    def prepare_dependencies(self) -> str:
        """Gets what `dependencies` needs, and gives a version that changes whenever arcs might."""

    def dependencies(self, sentences: Sequence[Sequence[str]]) -> list[list[Word]]:
        """The arcs of each sentence, in the parser's own labels."""

    def version(self) -> str:
        """A text that changes whenever a parse might. It needs the model to be there."""

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Phrase]:
        """One tree a sentence, with no ROOT above it, Penn tags, and the tokens as its leaves."""
