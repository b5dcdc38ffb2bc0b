"""The order of the modifiers of one phrase."""

from collections.abc import Iterable, Mapping, Sequence
from math import log10
from typing import NamedTuple

from grammars.english.words import CLAUSE_CONJUNCTION, CONJUNCTION, RELATIVES

# The score of "containing A containing B", or of two modifiers that both begin with "of".
_CHAINED = -2.0
_OUT_OF_ORDER = -0.25
_AS_USUAL = 0.85


class Modifier(NamedTuple):
    """What decides a modifier's place: its relations, and the word that it opens with."""

    relations: str = ""
    opening: str = ""
    position: int = 0  # its place in a plan that no corpus gave, counted from 1
    rank: int = 0  # the usual place of an event's role, which a corpus may overrule

    @classmethod
    def of(cls, relations: Iterable[str], words: Sequence[str]) -> "Modifier":
        """One on the left of its noun is given no words. Any relative clause opens with "which"."""
        opening = "".join(words[:1]).replace(CONJUNCTION, "and")
        if opening not in ("and", CLAUSE_CONJUNCTION) and not RELATIVES.isdisjoint(words[:3]):
            opening = "which"
        return cls("+".join(sorted(set(relations))), opening)

    @property
    def is_relative(self) -> bool:
        return self.opening == "which"

    @property
    def style(self) -> str:
        is_own = self.opening in (",", "of", "and", CLAUSE_CONJUNCTION, "which", "")
        return self.opening if is_own else "phrase"

    @property
    def keys(self) -> tuple[str, str, str]:
        """Its rows in the table `order`, from the broadest to the narrowest."""
        return f"[{self.style}]", self.relations, f"{self.relations} [{self.opening}]"


def order_score(inner: Modifier, outer: Modifier, counts: Mapping[str, Mapping[str, int]]) -> float:
    """The log probability that `inner` stands nearer, by English and a corpus's `counts`."""
    if inner.relations == outer.relations != "" or outer.style == "of":
        return _CHAINED
    if inner.position and outer.position and "which" not in (inner.style, outer.style):
        is_clause_first = (inner.style, outer.style) == (CLAUSE_CONJUNCTION, "and")
        return 2 * _CHAINED * is_clause_first + _OUT_OF_ORDER * (inner.position > outer.position)
    if (inner.style, outer.style) == (CLAUSE_CONJUNCTION, "and"):
        return 2 * _CHAINED
    if outer.style == "which" or (inner.style == "which" and outer.style != "and"):
        # What follows one modifier is heard as a part of it, if either is a clause.
        return _CHAINED
    # Nothing that follows an aside can still be heard as modifying the same phrase.
    probability = 0.1 if inner.style in (",", "which") and outer.style != "," else 0.5
    if inner.rank and outer.rank and inner.rank != outer.rank and probability == 0.5:
        probability = _AS_USUAL if inner.rank < outer.rank else 1 - _AS_USUAL
    inner, outer = (
        each._replace(opening=each.opening.replace(CLAUSE_CONJUNCTION, "and"))
        for each in (inner, outer)
    )
    for first, second in zip(inner.keys, outer.keys, strict=True):
        if first != second:
            agreeing = counts.get(first, {}).get(second, 0)
            opposing = counts.get(second, {}).get(first, 0)
            probability = (agreeing + 2 * probability) / (agreeing + opposing + 2)
    return log10(probability)
