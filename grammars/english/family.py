"""A clause's family: the forms in which it joins another clause, and its passive.

Induction derives them from learnt trees, and the realiser from written phrases.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from grammars.english import markers
from grammars.english.morphology import conjugate
from grammars.english.relations.word_classes import (
    INTRANSITIVE_VERBS,
    STATIVE_PARTICIPLES,
    is_participle,
    verb_of,
)
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import CLAUSE_CONJUNCTION, CONJUNCTION

# A Penn tag and its word.
Tagged = tuple[str, str]


class Joining(Enum):
    """How a clause joins a sentence that already has the clause's first entity."""

    CONJUNCT = "conjunct"  # "... and has B"
    RELATIVE = "relative"  # "A, which has B,"
    PARTICIPLE = "participle"  # "A, founded by B,"; also an apposition


class Member(NamedTuple):
    """A form of a clause: its `opening` in the place of the entity, and then the `predicate`.

    `number` is that of the entity, where the opening shows it.
    """

    joining: Joining
    opening: tuple[Tagged, ...]
    predicate: Sequence[str]
    number: str = ""


def family(predicate: Sequence[str], is_possessor: bool) -> list[Member]:
    """The forms of a clause whose first entity is its subject, or else its subject's possessor."""
    if is_possessor:
        joint = "CC", CLAUSE_CONJUNCTION
        return [
            Member(Joining.CONJUNCT, (joint, ("PRP$", "its")), predicate, "sg"),
            Member(Joining.CONJUNCT, (joint, ("PRP$", "their")), predicate, "pl"),
            Member(Joining.RELATIVE, (("WP$", markers.POSSESSIVE_RELATIVE),), predicate),
        ]
    members = [
        Member(Joining.CONJUNCT, (("CC", CONJUNCTION),), predicate),
        Member(Joining.RELATIVE, (("WDT", markers.RELATIVE),), predicate),
    ]
    copula, *rest = predicate
    if copula in COPULA_NUMBERS and rest and (is_reducible(predicate) or rest[0] in ("the", "a")):
        members.append(Member(Joining.PARTICIPLE, (), rest))
    return members


def is_reducible(predicate: Sequence[str]) -> bool:
    """Whether it is a passive that can do without its "is", as "was born and died in" cannot."""
    if predicate[0] not in COPULA_NUMBERS or not any(map(is_participle, predicate[1:2])):
        return False
    second = predicate[3] if predicate[2:3] == ("and",) else ""
    is_active = verb_of(second, "VBD") in INTRANSITIVE_VERBS
    return not second or second in STATIVE_PARTICIPLES or (is_participle(second) and not is_active)


def passive(verb: str) -> tuple[str, str, str]:
    """The auxiliary, the participle and the agent's preposition: "is lifted by"."""
    return markers.COPULA, conjugate(verb, "VBN"), markers.AGENT
