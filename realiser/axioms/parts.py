"""The parts of a sentence about an axiom, and the elementary tree that says each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import count, groupby

from grammars.english.lists import word_table
from grammars.english.morphology import agree
from realiser.entries import Origin, Proposal
from tag.features import Variable, features
from tag.grammar import Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

_SLOT = re.compile(r"\{(\d)\}")


@dataclass(frozen=True, slots=True)
class Part:
    """A phrase, as its own words and the phrases in its slots. `meaning` is its predicate.

    It `is_open` if words after it could be heard as going on with it, as after a relative clause.
    It `has_joint` if it coordinates verb phrases.
    """

    category: str
    meaning: str
    tokens: tuple["str | Part", ...]
    is_open: bool = False
    has_joint: bool = False

    def opened(self) -> "Part":
        return replace(self, is_open=True)

    def closed(self) -> "Part":
        """In brackets, if its end would otherwise be unclear."""
        is_unclear = self.is_open or self.has_joint
        return Part(self.category, "scope", ("(", self, ")")) if is_unclear else self


def made(category: str, meaning: str, tokens: Sequence["str | Part"]) -> Part:
    last = tokens[-1]
    return Part(category, meaning, tuple(tokens), isinstance(last, Part) and last.is_open)


def word(category: str, text: str) -> Part:
    return Part(category, "name", (text,))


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


def worded(name: str, *slots: Part, plural: bool = False) -> Part:
    """The wording of this name, with its slots filled."""
    category, text = _wordings()[name]
    first, *rest = text.split()
    words = (agree(first, True) if plural else first, *rest)
    tokens = [slots[int(found[1])] if (found := _SLOT.fullmatch(e)) else e for e in words]
    return made(category, name, tokens)


def coordinated(parts: Sequence[Part], conjunction: str) -> Part:
    """Only the last member may be open, so the others get brackets where they need them."""
    if len(parts) == 1:
        return parts[0]
    *others, last = sorted(parts, key=lambda each: each.is_open)
    tokens: list[str | Part] = [each for part in others for each in (part.closed(), ",")]
    tokens[-1:] = conjunction, last.closed() if last.has_joint else last
    return Part(last.category, conjunction, tuple(tokens), True, last.category == "VP")


def entries_of(sentence: Part) -> list[Proposal]:
    """One for each part. Its literal links the part's own index to those of its slots."""
    return list(_entries(sentence, "x0", count(1)))


def _entries(part: Part, index: str, numbers: Iterator[int]) -> Iterator[Proposal]:
    leaves: list[str | Part] = []
    for is_plain, run in groupby(
        part.tokens, lambda e: isinstance(e, str) and e.isalpha() and e != "a"
    ):
        tokens = list(run)
        leaves += [" ".join(map(str, tokens))] if is_plain else tokens
    slots = {at: f"x{next(numbers)}" for at, each in enumerate(leaves) if isinstance(each, Part)}
    words = {at: each for at, each in enumerate(leaves) if isinstance(each, str)}
    anchor = max(words, key=lambda at: len(words[at]), default=None)
    outline = tuple(each.category if isinstance(each, Part) else "" for each in leaves)
    schema = _schema(part.category, outline, anchor)
    lemma = "" if anchor is None else words[anchor]
    yield Proposal(
        (lemma,),
        schema.family,
        (index, *slots.values()),
        equations=tuple((f"w{at}.lex", each) for at, each in words.items() if at != anchor),
        semantics=(Literal(part.meaning, (index, *(slots.values() or (lemma,)))),),
        origin=Origin.LOGIC,
        schema=schema,
    )
    for at, inner in slots.items():
        filler = leaves[at]
        assert isinstance(filler, Part)
        yield from _entries(filler, inner, numbers)


@lru_cache(maxsize=1024)
def _schema(category: str, outline: tuple[str, ...], anchor: int | None) -> Schema:
    """`outline` has each slot's category, and "" for each run of words."""
    indices = {at: Variable(f"X{at + 1}") for at, slot in enumerate(outline) if slot}
    head = Node("head", NodeKind.ANCHOR, noadj=True)
    children = [
        Node(f"n{at + 1}", NodeKind.SUBSTITUTION, features(cat=slot, idx=indices[at]))
        if slot
        else head
        if at == anchor
        else Node(f"w{at}", NodeKind.LEX)
        for at, slot in enumerate(outline)
    ]
    own = Variable("X0")
    top = features(cat=category, idx=own)
    root = Node("n0", top=top, children=(*children, *[head] * (anchor is None)), noadj=True)
    spelt = "-".join(slot or ("X" if at == anchor else "x") for at, slot in enumerate(outline))
    return Schema(f"english.axiom-{category}_{spelt}", root, parameters=(own, *indices.values()))
