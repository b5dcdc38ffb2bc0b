"""Cells that hold several values: `Una Holt; Oren Vask`, or `["oats", "rye"]`."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from grammars.english import kinds
from grammars.english.commas import members_of
from grammars.english.free_text import is_free_text
from grammars.english.morphology import is_plural
from grammars.english.relations.names import RelationName
from grammars.english.relations.word_classes import listed
from grammars.spelling import plain

_PRINTED = re.compile(r"""\[ ?["'].*["'] ?\]""")
_BETWEEN_QUOTES = re.compile(r"""(?<=["']) (?=["'])""")
_NO_LIST = re.compile(r'://|&#?\w+;|^"')
_MOST_WORDS = 7
COMMA = ","


def printed_members(cell: str) -> list[str]:
    """The members of a list of strings as JSON, Python or NumPy prints it; none of other cells."""
    if _PRINTED.fullmatch(cell):
        with suppress(SyntaxError, ValueError, MemoryError, RecursionError, TypeError):
            with warnings.catch_warnings(action="ignore"):  # of an unknown escape
                found = ast.literal_eval(_BETWEEN_QUOTES.sub(", ", cell))
            if isinstance(found, list) and all(isinstance(each, str) for each in found):
                return [
                    plain(each.encode("utf-16", "surrogatepass").decode("utf-16")) for each in found
                ]
    return []


def divided(cell: str, separator: str) -> list[str]:
    parts = members_of(cell) if separator == COMMA else map(str.strip, cell.split(separator))
    return [each for each in parts if each] or [cell]


def separator_of(name: RelationName, cells: Collection[str], is_table: bool) -> str:
    """What divides the column's cells into lists, if anything does."""
    head = name.head
    is_many = is_plural(" ".join(name.words)) and name.words[-1] not in listed("uncounted_plurals")
    for separator in (";", "|", COMMA) if is_table else (";",) * is_many:
        joined = [each for each in cells if separator in each]
        lists = [own for each in joined if len(own := divided(each, separator)) > 1]
        is_prose = any(_NO_LIST.search(each) or is_free_text(each, [name]) for each in joined)
        if not lists or is_prose or any(e.count(" ") >= _MOST_WORDS for own in lists for e in own):
            continue
        if separator != COMMA:
            return separator if is_many or head not in listed("code_nouns") else ""
        kind = kinds.kind_of_noun(head)
        # "Holt, Una" is one person, and "Solm, Peru" one place.
        is_inverted = kind is kinds.EntityKind.PERSON and any(
            " " not in own[0] for own in lists if len(own) == 2
        )
        is_placed = kind is kinds.EntityKind.PLACE or all(map(_ends_in_its_place, lists))
        is_single = is_inverted or is_placed or head in listed("code_nouns")
        return COMMA * (not is_single and (is_many or _are_shuffled(lists)))
    return ""


def names_in(lists: Collection[list[str]]) -> frozenset[str]:
    """The members that might pass for words: the M of `M, XL`, and `Python` beside `welding`."""
    members = {each for own in lists if own[1:] for each in own if each.isalpha()}
    letters = {each for each in members if each.isupper() and not each[1:]}
    if not (members and any(own[0].islower() for own in lists if own)):
        return frozenset(letters)
    return frozenset(letters | {e for e in members if e.istitle() and e.lower() not in members})


def _ends_in_its_place(members: list[str]) -> bool:
    return kinds.is_territory(members[-1]) and not kinds.is_territory(members[0])


def _are_shuffled(lists: Collection[list[str]]) -> bool:
    """Whether members stand now first and now last, as the parts of an address never do."""
    places = defaultdict(set)
    for own in lists:
        places[own[0]].add(0)
        places[own[-1]].add(-1)
    return 5 * sum(len(each) > 1 for each in places.values()) >= max(len(places), 5)
