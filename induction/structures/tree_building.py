"""Building blocks for trees that are derived from others."""

from collections.abc import Iterable
from dataclasses import replace

from corpora.scenario import Triple
from grammars.english.words import CLOSING_COMMA
from grammars.model.lineage import Rule
from grammars.parts import Part, Role
from induction.structures.fragment import Fragment


def word(tag: str, text: str) -> Part:
    return Part(tag, Role.WORD, word=text)


def slot(variable: str, category: str = "NP") -> Part:
    return Part(category, Role.SLOT, variable=variable)


def phrase(category: str, *parts: Part) -> Part:
    return Part(category, children=parts)


def clause(variable: str, *parts: Part) -> Part:
    return Part("S", Role.SITE, parts, variable=variable)


def modifier(category: str, variable: str, *parts: Part) -> Part:
    foot = Part(category, Role.FOOT, variable=variable)
    return Part(category, Role.SITE, (foot, *parts), variable=variable)


def aside(variable: str, *parts: Part) -> Part:
    return modifier(
        "NP", variable, word(",", ","), phrase("SBAR", *parts), word(",", CLOSING_COMMA)
    )


def without(root: Part, leaves: Iterable[Part]) -> Part:
    gone = set(map(id, leaves))
    return root.mapped(lambda part: None if id(part) in gone else part) or root


def derived(
    fragment: Fragment,
    rule: Rule,
    root: Part,
    triples: Iterable[Triple] | None = None,
    share: float = 0.3,
) -> Fragment:
    """A tree made from another by a rule. It inherits the sightings, weighted by `share`."""
    named = {leaf.variable for leaf in root.leaves() if leaf.role is Role.NAME}
    return replace(
        fragment,
        root=root,
        triples=fragment.triples if triples is None else tuple(triples),
        namings=tuple(naming for naming in fragment.namings if naming.arguments[0] in named),
        sightings=tuple(each.by(rule, share) for each in fragment.sightings),
        derived=share < 1 or fragment.derived,
    )
