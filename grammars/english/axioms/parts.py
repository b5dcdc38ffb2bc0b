"""The constituents of a sentence about an axiom."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from grammars.english import coordination
from grammars.english.lists import word_table
from grammars.english.morphology import agree

_SLOT = re.compile(r"\{(\d)\}")


@dataclass(frozen=True, slots=True)
class Constituent:
    """A phrase, as its own words and the phrases in its slots. `meaning` is its predicate.

    It `is_open` if words after it could be heard as going on with it, as after a relative clause.
    It `has_joint` if it coordinates verb phrases. A name has the `term` that it names, and a
    sentence the positions of the `axioms` that it says.
    """

    category: str
    meaning: str
    tokens: tuple["str | Constituent", ...]
    is_open: bool = False
    has_joint: bool = False
    term: str = field(default="", compare=False)
    axioms: tuple[int, ...] = field(default=(), compare=False)

    def opened(self) -> "Constituent":
        return replace(self, is_open=True)

    def closed(self) -> "Constituent":
        """In brackets, if its end would otherwise be unclear."""
        is_unclear = self.is_open or self.has_joint
        return Constituent(self.category, "scope", ("(", self, ")")) if is_unclear else self


def made(category: str, meaning: str, tokens: Sequence["str | Constituent"]) -> Constituent:
    last = tokens[-1]
    return Constituent(
        category, meaning, tuple(tokens), isinstance(last, Constituent) and last.is_open
    )


def word(category: str, text: str, term: str = "") -> Constituent:
    return Constituent(category, "name", (text,), term=term)


@cache
def _wordings() -> dict[str, tuple[str, str]]:
    found = {
        name: (category, text)
        for category in ("S", "VP", "NP", "N")
        for name, text in word_table("axioms", category).items()
    }
    for table, mark in (("facets", ""), ("time_facets", "time ")):
        found |= {mark + name: ("VP", text) for name, text in word_table("axioms", table).items()}
    return found


def has_wording(name: str) -> bool:
    return name in _wordings()


def worded(name: str, *slots: Constituent, plural: bool = False) -> Constituent:
    """The wording of this name, with its slots filled."""
    category, text = _wordings()[name]
    first, *rest = text.split()
    words = (agree(first, True) if plural else first, *rest)
    tokens = [slots[int(found[1])] if (found := _SLOT.fullmatch(e)) else e for e in words]
    return made(category, name, tokens)


def coordinated(parts: Sequence[Constituent], conjunction: str) -> Constituent:
    """Only the last member may be open, so the others get brackets where they need them."""
    if len(parts) == 1:
        return parts[0]
    *others, last = sorted(parts, key=lambda each: each.is_open)
    members = [*(each.closed() for each in others), last.closed() if last.has_joint else last]
    tokens = coordination.coordinated(members, conjunction)
    return Constituent(last.category, conjunction, tuple(tokens), True, last.category == "VP")
