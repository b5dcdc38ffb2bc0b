"""What format 2 learnt from attribute-value data: trees with slots, and phrases for those."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

Tokens: TypeAlias = tuple[str, ...]

SUBJECT, VALUE = "{subject}", "{value}"
FIRST, NEXT = "first", "next"
START, END = "^", "$"
STOPS = frozenset(".?!")
ANY_VALUE = "*"


class Tree(NamedTuple):
    """A sentence with a slot for each attribute: `{subject} is a {kind} near {landmark} .`

    Its `place` is first in a text, or later. The tree of a dialogue act is a whole text, since any
    of its sentences may carry the act.
    """

    act: str
    place: str
    tokens: Tokens


class ValuePhrase(NamedTuple):
    """Words that say one value of a slot, or any value, between the two tokens that they suit."""

    slot: str
    value: str
    tokens: Tokens
    before: str
    after: str


@dataclass(frozen=True)
class AttributeGrammar:
    """The trees and phrases of attribute-value data, with how often training had each."""

    trees: dict[Tree, int]
    phrases: dict[ValuePhrase, int]


def is_slot(token: str) -> bool:
    """Whether a token is a slot that an attribute fills."""
    return token.startswith("{") and token not in (SUBJECT, VALUE)


def neighbours(tokens: Tokens, at: int) -> tuple[str, str]:
    padded = (START, *tokens, END)
    return padded[at], padded[at + 2]
