"""A text about named things, divided into sentences that each have their mentions and triples."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from corpora.scenario import Triple


class Form(Enum):
    """How a text refers to a named thing."""

    NAME = "name"  # the name in any spelling, or a date or number
    SHORT = "short"  # a part of a name that was given in full before: "Bean"
    DESCRIPTION = "description"  # "the airport"; the token is "airport"
    PRONOUN = "pronoun"
    POSSESSIVE = "possessive"  # "its"


@dataclass(frozen=True, slots=True)
class NameMention:
    """The token of a sentence that mentions a variable."""

    variable: str
    position: int
    form: Form


@dataclass(frozen=True, slots=True)
class AlignedSentence:
    """A sentence about named things, with its mentions and the triples that it says.

    Each mention is one of `words`, as it was written, without its article or "'s". `parser_words`
    has a plain stand-in for each name, date and number. Both ends of each triple are among
    `mentions`.
    """

    words: tuple[str, ...]
    parser_words: tuple[str, ...]
    mentions: tuple[NameMention, ...]
    triples: tuple[Triple, ...]


Passage: TypeAlias = list[AlignedSentence]
