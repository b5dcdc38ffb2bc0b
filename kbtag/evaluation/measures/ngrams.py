"""The n-grams of a text's tokens."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

Tokens: TypeAlias = Sequence[str]
Gram: TypeAlias = tuple[str, ...]
# An output, with its references.
Judged: TypeAlias = tuple[Tokens, Sequence[Tokens]]


def ngrams(tokens: Tokens, length: int) -> Counter[Gram]:
    return Counter(tuple(tokens[at : at + length]) for at in range(len(tokens) - length + 1))
