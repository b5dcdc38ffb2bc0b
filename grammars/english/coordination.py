"""Writes "A, B and C", of words, phrases or the slots of a tree."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Member = TypeVar("Member")


def coordinated(members: Iterable[Member], conjunction: str = "and") -> list[Member | str]:
    """The members, with the conjunction before the last and a comma before each other."""
    tokens: list[Member | str] = [token for each in members for token in (",", each)][1:]
    if len(tokens) > 1:
        tokens[-2] = conjunction
    return tokens


def in_a_list(members: Iterable[str], conjunction: str = "and") -> str:
    """The same as one text."""
    tokens = coordinated(members, conjunction)
    return "".join(
        each if at % 2 == 0 else ", " if each == "," else f" {each} "
        for at, each in enumerate(tokens)
    )


def in_sequence(members: Sequence[Member], is_sequel: bool) -> list[Member | str]:
    """ "A, followed by B and then C"; after "is followed by", just "A, B and then C"."""
    first, *rest = members
    if is_sequel:
        return coordinated(members, "and then")
    return [first, ",", "followed by", *coordinated(rest, "and then")]


def conjunction_for(is_denied: bool) -> str:
    """ "does not inhibit A and B" would leave open whether it inhibits one of them."""
    return "or" if is_denied else "and"
