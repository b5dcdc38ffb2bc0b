"""Meaning representations: `name[Tarn Mill], river[Wend]`, or `inform(name=Tarn Mill;...)`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from corpora.notation.slots import GivenSlot, SlotError, assigned, bracketed, is_assigned
from corpora.notation.terms import named_scenario
from corpora.scenario import NAMELESS, NO_VALUE, ONLY_ACT, ONLY_NAME, Reference, Scenario, Triple
from grammars.english.acts import INFORM, is_indifferent
from grammars.english.commas import members_of
from grammars.english.morphology import is_plural, plurals
from grammars.english.relations.names import relation_name
from grammars.spelling import plain
from tag.errors import KbtagError, Location

_MOST_IN_ACT = 40
_CURE = "write it like name[Tarn Mill], river[Wend] or inform(name=Tarn Mill;river=Wend)"
_ACT = re.compile(r"(\?? ?[\w -]++)\((.*)\)")
_ENDING = re.compile(r"\b(\w+) -(e?s|ly)\b(?!-)")


def meaning_scenario(
    name: str,
    text: str,
    location: Location,
    references: Iterable[Reference] = (),
    category: str = "",
) -> Scenario:
    """The scenario of a meaning representation, in which a `name` is the subject of what follows.

    Commas make `a[b, c]` a list only under an act, or where the attribute is a plural.
    """
    text, act = plain(text), ""
    if wrapped := _ACT.fullmatch(text):
        act, text = wrapped[1].strip().lower(), wrapped[2].strip()
    try:
        slots = list(assigned(text) if act and is_assigned(text) else _listed(text, bool(act)))
        if not slots and act in ("", INFORM):
            raise SlotError("has no attribute")
    except SlotError as error:
        raise KbtagError(f"the meaning representation {error}; {_CURE}", location) from None
    if act not in ("", INFORM) and len({each.attribute for each in slots}) > _MOST_IN_ACT:
        message = f"the act has more than {_MOST_IN_ACT} attributes, which one sentence must say"
        raise KbtagError(f"{message}; divide it", location)
    subjects = _by_subject(slots)
    if len(subjects) > 1 and not act:
        first, second, *_ = subjects
        message = f"both {first!r} and {second!r} are the name; give each an input of its own"
        raise KbtagError(message, location)
    triples = [
        Triple(subject, attribute, value or NO_VALUE)
        for subject, own in subjects.items()
        for attribute, value in own
        or [GivenSlot(ONLY_ACT if subject == NAMELESS else ONLY_NAME, "")]
    ]
    act = act or INFORM * any(is_indifferent(each.value) for each in slots)
    scenario = named_scenario(name, triples, location, with_endings_joined(references), category)
    return replace(scenario, act=act, is_record=True)


def with_endings_joined(references: Iterable[Reference]) -> tuple[Reference, ...]:
    """The texts with "children" for "child -s", as corpora of dialogue acts write it."""

    def joined(found: re.Match[str]) -> str:
        return found[1] + found[2] if found[2] == "ly" else plurals(found[1])[0]

    return tuple(
        replace(each, text=_ENDING.sub(joined, each.text)) if " -" in each.text else each
        for each in references
    )


def _listed(text: str, has_act: bool) -> Iterator[GivenSlot]:
    for attribute, value in bracketed(text):
        is_list = "," in value and attribute.lower() != ONLY_NAME
        if is_list and (has_act or is_plural(relation_name(attribute).words[-1])):
            members = list(filter(None, members_of(value)))
            yield from (GivenSlot(attribute, each) for each in members or [""])
        else:
            yield GivenSlot(attribute, value)


def _by_subject(slots: Iterable[GivenSlot]) -> dict[str, list[GivenSlot]]:
    """Slots that come before any name are the first name's."""
    subjects: dict[str, list[GivenSlot]] = {NAMELESS: []}
    own = subjects[NAMELESS]
    for slot in slots:
        if slot.attribute.lower() == ONLY_NAME and slot.value and not is_indifferent(slot.value):
            own = subjects.setdefault(slot.value, subjects.pop(NAMELESS, []))
        else:
            own.append(slot)
    return subjects
