"""A form: the tree of a verb or of a row's phrase, as a row of words and gaps.

A is the subject of the form's fact, and B its object. In a verb's forms, A is the event, B the
verb's subject and C its object.
"""

from collections.abc import Mapping
from typing import NamedTuple

from grammars.english.clauses import OBJECT, SUBJECT, Words
from grammars.english.role_slots import CLAUSE, DO, DOER, DOES, DOING
from tag.features import Features, Value, Variable, features

NUMBERS, ANY_NUMBER = ("sg", "pl"), Variable("Num")
# The `mode` of the verb phrase that fills each slot.
MODES = {DO: "base", DOING: "gerund", DOES: "relative"}
# The share of a phrase's uses that a form is taken to have, if it is not the main one.
ON_NOUN, RELATIVE = 0.6, 0.4


class Gap(NamedTuple):
    """A slot or a foot, with the features that it `asks` of its filler."""

    variable: str
    category: str = "NP"
    asks: Features = ()
    is_foot: bool = False


Leaves = tuple[str | Gap, ...]
# What each slot of a row becomes.
Gaps = Mapping[str, str | Gap]


class RoleForm(NamedTuple):
    """A tree. Its root has this `category`, stands for the variable `topic`, and `gives` features.

    The last `verb_phrase` leaves are a phrase that A's other roles can join. It has the features
    `voiced`.
    """

    category: str
    topic: str
    leaves: Leaves
    gives: Features = ()
    share: float = 1.0
    verb_phrase: int = 0
    voiced: Features = ()


def foot(variable: str, category: str = "NP", asks: Features = ()) -> Gap:
    return Gap(variable, category, asks, True)


def subject(variable: str, number: str) -> Gap:
    """The one place where a pronoun may stand."""
    return Gap(variable, "NP|PRP", features(num=number))


def voiced(mode: str, is_passive: bool = False, number: Value = "") -> Features:
    """The features of a verb phrase, as induced trees have them."""
    own = features(mode=mode, voice="passive" if is_passive else "active")
    return (*own, ("num", number)) if number else own


def event_clause(doer: str, number: str, phrase: Leaves, is_passive: bool = False) -> RoleForm:
    """A main clause about the event A, whose subject is the variable `doer`."""
    own, inner = (
        features(mode="finite", num=number, subject="+"),
        voiced("finite", is_passive, number),
    )
    return RoleForm("S", "A", (subject(doer, number), *phrase), own, 1.0, len(phrase), inner)


def gaps_for(is_value: bool, is_passive: bool) -> dict[str, str | Gap]:
    """What each slot becomes, by whether the object is a value or its verb is passive."""
    gaps: dict[str, str | Gap] = {SUBJECT: Gap("A"), DOER: Gap("C")}
    gaps |= {OBJECT: Gap("B", "ADJP" if is_value else "NP")}
    gaps |= {CLAUSE: Gap("B", "S", features(mode="finite"))}
    for slot, mode in MODES.items():
        gaps[slot] = Gap("B", "VP", voiced(mode, is_passive, ANY_NUMBER if slot == DOES else ""))
    return gaps


def filled(tokens: Words, gaps: Gaps) -> Leaves:
    return tuple(gaps.get(each, each) for each in tokens)
