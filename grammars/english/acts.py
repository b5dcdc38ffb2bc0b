"""Dialogue acts: what an act's name tells of it, and the frames that say the common ones."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache, partial
from typing import Any

from grammars.english.lists import word_set, word_tables
from grammars.english.words import AUXILIARIES

_listed = partial(word_set, "acts")

INFORM = "inform"
# In `slot=value`, this stands for a value that is not known.
UNKNOWN_VALUE = "none"
QUESTION = "?"


class Force(Enum):
    """What an act does with its attributes."""

    STATES = "states"  # they hold of its subject, so that some may follow as statements
    RESTRICTS = "restricts"  # they say which things are meant, so that all belong in its sentence
    DENIES = "denies"
    ASKS = "asks"


@dataclass(frozen=True)
class ActKind:
    """A kind of act. An act that English does not know has a `force` at most.

    The wording of an act must match its `mark`. `words` are those that it may bring to a text.
    One that `offers_choice` joins values by "or", one that `negates` says the opposite of each
    attribute, and one that `praises` may have words of opinion.
    """

    force: Force = Force.STATES
    frames: tuple[str, ...] = ()
    mark: str = ""
    words: str = ""
    offers_choice: bool = False
    negates: bool = False
    praises: bool = False
    has_negative: bool = False


@cache
def _kinds() -> list[tuple[list[str], ActKind]]:
    def kind(row: dict[str, Any]) -> ActKind:
        force, frames = Force(row["force"]), tuple(row["frames"])
        rest = {key: each for key, each in row.items() if key not in ("names", "force", "frames")}
        return ActKind(force, frames, **rest)

    return [(row["names"], kind(row)) for row in word_tables("acts", "act")]


def _telling(act: str) -> list[str]:
    words = re.findall(r"[^\W_]+", act.lower().replace("'", ""))
    return [each for each in words if each not in _listed("idle_words")]


def is_statement(act: str) -> bool:
    """Whether the act only states, as `inform` does."""
    return QUESTION not in act and "".join(_telling(act)) in ("", *_listed("statements"))


@lru_cache(maxsize=1024)
def kind_of(act: str) -> ActKind:
    """By the act's name, however its words are joined: `inform_no_match`, `NoMatch`."""
    words, is_asked = _telling(act), QUESTION in act
    name = "".join(words).removeprefix(INFORM) or INFORM
    for names, kind in _kinds():
        is_allowed = kind.force is Force.ASKS or not is_asked
        if is_allowed and (name in names or (is_asked and QUESTION + name in names)):
            return kind
    for force, signs in (Force.DENIES, "denying"), (Force.ASKS, "asking"):
        if not _listed(f"{signs}_words").isdisjoint(words):
            return ActKind(force, has_negative=True)
        if any(each in name for each in _listed(f"{signs}_stems")):
            return ActKind(force, has_negative=True)
    return ActKind(Force.ASKS if is_asked else Force.STATES, has_negative=True)


def is_indifferent(value: str) -> bool:
    """Whether the value says that any will do."""
    return len(value) < 20 and re.sub(r"[\W_]", "", value.lower()) in _listed("indifferent")


def opens_question(word: str) -> bool:
    return word in AUXILIARIES or word in _listed("question_words")
