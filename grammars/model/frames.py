"""Frames, the dependencies that they hold, and the tables of what was counted of them."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import TypeAlias

# Dependencies and the head's tag, in the order of the sentence: ("nsubj", "VB", "dobj").
Frame: TypeAlias = tuple[str, ...]
Table: TypeAlias = Counter[tuple[str, ...]]

VERB, NOUN = "VB", "NP"
SUBJECT, OBJECT, PASSIVE_SUBJECT, AGENT = "nsubj", "dobj", "nsubjpass", "agent"
PASSIVE_AUXILIARY = "auxpass"
PREPOSITIONAL = tuple(
    f"prep_{name}"
    for name in (
        *("across", "along", "at", "away_from", "down", "for", "from", "in", "inside", "into"),
        *("of", "out_of", "through", "to", "toward", "towards", "via", "with"),
    )
)
# Each participial dependency, with the verb that it stands for.
PARTICIPIAL = {
    "vmod_creating": "create",
    "vmod_forming": "form",
    "vmod_producing": "produce",
    "vmod_resulting": "result in",
    "vmod_using": "use",
    "xcomp_using": "use",
}
DEPENDENCIES = frozenset(
    (SUBJECT, OBJECT, PASSIVE_SUBJECT, AGENT, "amod", *PREPOSITIONAL, *PARTICIPIAL)
)

# The default mapping that Gyawali (2016, section 4.5.1.2) publishes.
BL_LING = {
    "agent": "nsubj",
    "away-from": "prep_away_from",
    "base": "prep_in",
    "destination": "prep_to",
    "donor": "prep_from",
    "instrument": "prep_with",
    "object": "dobj",
    "origin": "prep_from",
    "path": "prep_through",
    "raw-material": "prep_from",
    "recipient": "prep_to",
    "result": "dobj",
    "site": "prep_in",
    "toward": "prep_towards",
}


def slots(frame: Frame) -> tuple[str, ...]:
    """The dependencies that take an argument. Their number is the frame's arity."""
    return tuple(each for each in frame if each in DEPENDENCIES)


def frame_text(frame: Frame) -> str:
    return ",".join(frame)


def parse_frame(text: str) -> Frame:
    return tuple(text.split(","))


@dataclass(frozen=True)
class FrameCounts:
    """The tables of what was counted in a text about frames, roles and their words.

    The first three are the thesis's C_e, C_r and C_d. Event types are casefolded. No table grows
    with the text, only with its vocabulary.
    """

    event_frames: Table = field(default_factory=Counter)
    role_frames: Table = field(default_factory=Counter)
    role_dependencies: Table = field(default_factory=Counter)
    verb_frames: Table = field(default_factory=Counter)
    verb_arguments: Table = field(default_factory=Counter)
    noun_dependencies: Table = field(default_factory=Counter)
    noun_roles: Table = field(default_factory=Counter)

    def tables(self) -> dict[str, Table]:
        return {each.name: getattr(self, each.name) for each in fields(self)}


COLUMNS = {
    "event_frames": ("event", "frame", "lemma"),
    "role_frames": ("role", "frame"),
    "role_dependencies": ("role", "dependency"),
    "verb_frames": ("verb", "frame"),
    "verb_arguments": ("verb", "dependency", "noun"),
    "noun_dependencies": ("noun", "dependency"),
    "noun_roles": ("noun", "role"),
}
# In `noun_dependencies`, the two nouns of "the lid of a pan".
PART, WHOLE = "part", "whole"
