"""The forms in which an attribute joins a sentence, and the features that keep them in order.

A *frame* is a sentence with a place for attributes: `there are no [ tents ]`. A *piece* says one
attribute, and adjoins there. Each piece asks for a state of the phrase so far, and leaves another:

- `last`: the attribute just said, if a phrase may follow that; at first `noun` or `clause`
- `noun`: `+` while a relative clause may follow, or `name` if that needs a comma
- `verb`: `+` if there is a verb that another may be joined to
- `lead`: the word that another object may share, as in "*has* a porch and two doors"
- `list`: `verbs`, `objects` or `clauses` after a comma that still needs its "and"
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from grammars.english.attributes.words import is_negative, lead_of
from grammars.english.clauses import SUBJECT, Words
from grammars.english.morphology import agree
from grammars.english.words import AUXILIARIES

VALUE = "{value}"
SUBJECTS = (SUBJECT, "{subject2}")
# A frame's slot for a verb phrase, with the number and the subject of that.
PREDICATES = {"{predicate}": ("sg", 0), "{predicates}": ("pl", 0), "{predicate2}": ("sg", 1)}
PREDICATE, PLURAL_PREDICATE, _ = PREDICATES
PLAIN_FRAMES = (SUBJECT, PREDICATE, "."), ("it", PREDICATE, ".")
OPEN, CLOSE = "[", "]"
STOPS = frozenset(".?!")
NOUN, CLAUSE, NOTHING, AFTER_VERB = "noun", "clause", "-", ".verb"
# What `noun` may be while the last noun is still the subject's.
OPEN_NOUNS = frozenset(("+", "name"))
# What `list` may be at the end of a sentence.
FINISHED = "plain last full done"


class PieceKind(Enum):
    """What the words for an attribute are."""

    ADJECTIVE = "adjective"  # "lightweight"
    PHRASE = "phrase"  # "with a porch", "made by B"
    PROVISO = "proviso"  # "if the colour does not matter"
    PREDICATE = "predicate"  # "has a porch"
    OBJECT = "object"  # "a porch"
    CLAUSE = "clause"  # "its colour is B"
    OWNED = "owned"  # "colour is B"


@dataclass(frozen=True, eq=False)
class PieceForm:
    """A way to join a `part` to a sentence, after the words of its `joint`.

    It `asks` for a state, and `gives` another; several values are divided by spaces. What it does
    not give stays as it was. It `needs_statement` if it cannot stand inside an act.
    """

    name: str
    part: PieceKind
    joint: Words = ()
    asks: Mapping[str, str] = field(default_factory=dict)
    gives: Mapping[str, str] = field(default_factory=dict)
    needs_statement: bool = False

    @property
    def agrees(self) -> bool:
        return self.part is PieceKind.PREDICATE and not self.needs_statement


def _forms() -> list[PieceForm]:
    verb, no_verb = {"noun": "none", "verb": "+"}, {"noun": "none", "verb": NOTHING}
    relative, is_free = {"noun": NOTHING, "verb": "+", "list": "plain"}, {"list": "plain full"}
    owned = {"noun": "owned", "verb": NOTHING, "list": "plain"}
    forms = [
        PieceForm("adjective", PieceKind.ADJECTIVE),
        PieceForm("phrase", PieceKind.PHRASE, (), {"list": "plain last full verbs"}),
        PieceForm(
            "proviso",
            PieceKind.PROVISO,
            (),
            {"list": "plain last full"},
            {**no_verb, "list": "done"},
        ),
        PieceForm("predicate", PieceKind.PREDICATE, gives={**verb, "list": "plain"}),
        PieceForm("that", PieceKind.PREDICATE, ("that",), {"noun": "+", **is_free}, relative),
        PieceForm("which", PieceKind.PREDICATE, ("which",), {"noun": "+", **is_free}, relative),
        PieceForm(
            "comma-which",
            PieceKind.PREDICATE,
            (",", "which"),
            {"noun": "name", **is_free},
            relative,
        ),
        PieceForm(
            "and-it", PieceKind.PREDICATE, ("and", "it"), is_free, {**verb, "list": "last"}, True
        ),
        PieceForm("whose", PieceKind.OWNED, ("whose",), {"noun": "+", **is_free}, owned),
        PieceForm(
            "and-whose", PieceKind.OWNED, ("and", "whose"), {"noun": "- owned", **is_free}, owned
        ),
        PieceForm("and-that", PieceKind.PREDICATE, ("and", "that"), {"noun": "owned"}, relative),
    ]
    # For each part: the state of its open list, and the states that a comma, "and" or both follow.
    lists = {
        PieceKind.PREDICATE: ("verbs", "plain", "plain", "full"),
        PieceKind.OBJECT: ("objects", "plain", "plain last", ""),
        PieceKind.CLAUSE: ("clauses", "plain", "plain full", "last full"),
    }
    for part, (open_, *starts) in lists.items():
        joints = {"comma": (",",), "and": ("and",), "comma-and": (",", "and")}
        for (name, joint), start in zip(joints.items(), starts, strict=True):
            asks = {"list": f"{open_} {start}"} | (
                {"verb": "+"} if part is PieceKind.PREDICATE else {}
            )
            closed = "full" if part is PieceKind.OBJECT else "last"
            gives = {"list": open_ if name == "comma" else closed}
            gives |= {PieceKind.CLAUSE: no_verb, PieceKind.PREDICATE: {"noun": "none"}}.get(
                part, {}
            )
            forms.append(
                PieceForm(
                    f"{name}-{part.value}", part, joint, asks, gives, part is PieceKind.CLAUSE
                )
            )
    return forms


FORMS = {each.name: each for each in _forms()}
MAIN_VERB = FORMS["predicate"]
# How much less general English likes each form than a phrase or an adjective.
FORM_COSTS = {"that": 0.2, "which": 1.0, "and-it": 1.0, "comma-and-predicate": 0.1}
# With these, any predicate has a place in any frame.
ENOUGH = tuple(
    FORMS[each] for each in ("predicate", "that", "comma-which", "comma-predicate", "and-predicate")
)


def form_of(part: PieceKind, joint: Words) -> PieceForm | None:
    return next((each for each in FORMS.values() if (each.part, each.joint) == (part, joint)), None)


def last_after(slot: str, part: PieceKind, words: Words) -> str:
    """The feature `last` after a piece.

    No phrase follows what it would be heard as a part of: "has a porch in the cheap range".
    """
    if part is PieceKind.PHRASE and not any(map(is_negative, words)):
        return slot
    is_open = (
        part is PieceKind.PREDICATE and VALUE in words and lead_of(words, True) not in ("", "has")
    )
    return slot + AFTER_VERB if is_open else NOTHING


def in_number(predicate: Words, number: str) -> Words:
    """The predicate with its verb, and any "its", in this number."""
    verb, *rest = predicate
    is_fixed = verb in AUXILIARIES and verb not in ("is", "are", "was", "were", "has", "have")
    verb = verb if is_fixed and verb not in ("do", "does") else agree(verb, number == "pl")
    return verb, *(agree(e, True) if (e, number) == ("its", "pl") else e for e in rest)


def value_slot(position: int) -> str:
    """In a frame, the place of the value of its so-manyth attribute."""
    return f"{{value{position + 1}}}"
