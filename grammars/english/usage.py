"""What a text shows of a word."""

from typing import NamedTuple, Protocol


class Usage(NamedTuple):
    """How a text uses a word. The last three count it as the head of a noun phrase."""

    spelling: str = ""
    total: int = 0
    before_of: int = 0
    indefinite: int = 0
    definite: int = 0
    bare: int = 0


class WordUse(Protocol):
    """What the rules of English ask of a model's `Vocabulary`."""

    def of(self, word: str) -> Usage: ...

    def spell_common(self, word: str) -> str: ...

    def verb_evidence(self, lemma: str) -> int: ...

    def lemma(self, form: str) -> str: ...
