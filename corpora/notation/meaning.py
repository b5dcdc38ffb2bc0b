"""Meaning representations: `name[Tarn Mill], river[Wend]`, or `inform(name[Tarn Mill], ...)`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from corpora.notation.terms import named_scenario
from corpora.scenario import NAMELESS, NO_VALUE, Reference, Scenario, Triple
from grammars.english.commas import members_of
from grammars.english.morphology import is_plural
from grammars.english.relations.names import relation_name
from grammars.spelling import plain
from tag.errors import KbtagError, Location

_CURE = "write it like name[Tarn Mill], river[Wend] or inform(name[Tarn Mill], river[Wend])"
_NAME = "name"
_ACT = re.compile(r"(\??[\w -]++)\((.*)\)")
# Round brackets in an attribute are a unit, as in `height (m)[12]`.
_ATTRIBUTE = re.compile(r" ?((?:[^\[\](),;]|\([^\[\]()]*+\))++)\[")
_SEPARATOR = re.compile(r" ?(?:,|$)")
_SQUARE_BRACKET = re.compile(r"[\[\]]")


def meaning_scenario(
    name: str,
    text: str,
    location: Location,
    references: Iterable[Reference] = (),
    category: str = "",
) -> Scenario:
    """The scenario of a meaning representation, whose `name` is the subject of the rest.

    Commas make a value a list only under an act, or where the attribute is a plural.
    """
    text, act = plain(text), ""
    if wrapped := _ACT.fullmatch(text):
        act, text = wrapped[1].strip().lower(), wrapped[2].strip()
    subject, facts = NAMELESS, list[tuple[str, str]]()
    for attribute, value in _attributes(text, location):
        if attribute.lower() != _NAME or not value:
            is_list = "," in value and (act or is_plural(relation_name(attribute).words[-1]))
            members = members_of(value) if is_list else [value]
            facts += [(attribute, each) for each in members if each] or [(attribute, NO_VALUE)]
        elif subject in (NAMELESS, value):
            subject = value
        else:
            message = f"both {subject!r} and {value!r} are the name; give each an input of its own"
            raise KbtagError(message, location)
    triples = [Triple(subject, *fact) for fact in facts or [(_NAME, NO_VALUE)]]
    scenario = named_scenario(name, triples, location, references, category)
    return replace(scenario, act=act) if act else scenario


def _attributes(text: str, location: Location) -> Iterator[tuple[str, str]]:
    def error(problem: str) -> KbtagError:
        return KbtagError(f"the meaning representation {problem}; {_CURE}", location)

    if not text:
        raise error("has no attribute")
    at = 0
    while at < len(text):
        opening = _ATTRIBUTE.match(text, at)
        if not opening or not (attribute := opening[1].strip()):
            raise error(f"has no attribute[value] at {text[at : at + 40].strip()!r}")
        end = _closing_bracket(text, opening.end())
        if end is None:
            raise error(f"never closes the [ after {attribute[:40]!r}")
        separator = _SEPARATOR.match(text, end + 1)
        if not separator:
            raise error(f"has no comma before {text[end + 1 : end + 41].strip()!r}")
        yield attribute, text[opening.end() : end].strip()
        at = separator.end()


def _closing_bracket(text: str, start: int) -> int | None:
    depth = 1
    for bracket in _SQUARE_BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "[" else -1
        if not depth:
            return bracket.start()
    return None
