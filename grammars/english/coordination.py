"""Writes "A, B and C", of words, phrases or the slots of a tree."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Member = TypeVar("Member")


def coordinated(
    members: Iterable[Member], conjunction: str = "and", serial: str = ""
) -> list[Member | str]:
    """The members, with the conjunction before the last and a comma before each other.

    A `serial` mark stands between them all, and so before the conjunction too.
    """
    tokens: list[Member | str] = [token for each in members for token in (serial or ",", each)][1:]
    if len(tokens) > 1:
        tokens[-2:-1] = filter(None, (serial, conjunction))
    return tokens


def coordinated_words(members: Iterable[Sequence[str]], conjunction: str = "and") -> list[str]:
    """The same for members of several words, as one run of words."""
    tokens = coordinated(members, conjunction)
    return [word for each in tokens for word in ([each] if isinstance(each, str) else each)]


def serial_mark(members: Sequence[str]) -> str:
    """The mark, if any, that keeps apart members which have a comma or an "and" of their own."""
    if len(members) > 2 and any(", " in each for each in members):
        return ";"
    return "," * any(" and " in each or " & " in each for each in members[-2:])


def in_a_list(members: Iterable[str], conjunction: str = "and", is_serial: bool = False) -> str:
    """The same as one text, with a serial mark if it `is_serial` and needs one."""
    texts = list(members)
    tokens = coordinated([(each,) for each in texts], conjunction, is_serial * serial_mark(texts))
    return "".join(
        each[0] if isinstance(each, tuple) else f"{' ' * each.isalpha()}{each} " for each in tokens
    ).replace("  ", " ")


def may_share_article(nouns: Sequence[str]) -> bool:
    """Not in "a member of the army and poet", where the second would seem part of the first."""
    return not any(" of " in each or " and " in each for each in nouns[:-1])


def in_sequence(members: Sequence[Member], is_sequel: bool) -> list[Member | str]:
    """ "A, followed by B and then C"; after "is followed by", just "A, B and then C"."""
    first, *rest = members
    if is_sequel:
        return coordinated(members, "and then")
    return [first, ",", "followed by", *coordinated(rest, "and then")]


def conjunction_for(is_open: bool) -> str:
    """ "or" joins alternatives, and what is denied: "does not inhibit A and B" leaves one open."""
    return "or" if is_open else "and"
