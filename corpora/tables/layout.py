"""A table's layout, and the role of each column, as its headings tell them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from corpora.tables.table import TableRow, heading

# Whatever stands before these is the thing that has them.
_ATTRIBUTES = ("attribute", "indicator", "measure", "metric", "variable")
# These pairs are a triple's ends only beside a predicate.
_ENDS = (("source", "target"), ("from", "to"), ("node1", "node2"), ("entity1", "entity2"))
_LETTERS = ({"s", "p", "o"}, {"h", "r", "t"}, {"s", "r", "o"})
NAME_HEADINGS = ("name", "entity", "subject")  # in order of preference


class Layout(Enum):
    """What a table's row holds: a meaning representation, a triple, or a thing's attributes."""

    MEANINGS = auto()
    TRIPLES = auto()
    WIDE = auto()


class ColumnRole(Enum):
    """What a column is for. The value matches its headings."""

    MEANING = "mrs?|meaning ?representations?"
    SUBJECT = "subjects?|subj?|head( entity)?|s|h"
    PREDICATE = f"predicates?|pred|relation(ship)?s?|rel|property|prop|p|r|{'|'.join(_ATTRIBUTES)}"
    OBJECT = "objects?|obj|tail( entity)?|value|o|t"
    TEXT = r"(ref|(human )?reference|text|sentence|target|utterance)s?( ?\d+)?"
    ID = "(gem )?id|eid"
    CATEGORY = "category"


TRIPLE = (ColumnRole.SUBJECT, ColumnRole.PREDICATE, ColumnRole.OBJECT)


@dataclass(frozen=True, slots=True)
class Roles:
    """A table's layout, with the places of the columns that have each role."""

    layout: Layout
    places: Mapping[ColumnRole, Sequence[int]]

    @property
    def taken(self) -> set[int]:
        return {at for places in self.places.values() for at in places}

    def cells(self, row: TableRow, role: ColumnRole) -> list[str]:
        return [row.cell(at) for at in self.places.get(role, ())]

    def cell(self, row: TableRow, role: ColumnRole) -> str:
        return next(iter(self.cells(row, role)), "")


def roles_of(headings: Sequence[str], subject: int | None = None) -> Roles:
    """`subject` is the column that the user has named as that of the subjects."""
    names = list(map(heading, headings))
    places: dict[ColumnRole, list[int]] = {}
    for role in ColumnRole:
        if own := [at for at, name in enumerate(names) if re.fullmatch(role.value, name)]:
            places[role] = own
    if ColumnRole.MEANING in places:
        return Roles(Layout.MEANINGS, places)
    if ColumnRole.PREDICATE in places:
        ends = _ends(names, places, subject)
        texts = [at for at in places.get(ColumnRole.TEXT, ()) if [at] not in ends.values()]
        triple = places | ends | {ColumnRole.TEXT: texts}
        letters = {names[at] for role in TRIPLE for at in triple.get(role, ()) if not names[at][1:]}
        if all(role in triple for role in TRIPLE) and any(letters <= each for each in _LETTERS):
            return Roles(Layout.TRIPLES, triple)
    return Roles(Layout.WIDE, places)


def _ends(
    names: Sequence[str], places: Mapping[ColumnRole, Sequence[int]], subject: int | None
) -> dict[ColumnRole, list[int]]:
    """The columns that are a triple's ends by their company."""
    if subject is not None and ColumnRole.OBJECT in places:
        return {ColumnRole.SUBJECT: [subject]}
    for pair in (
        _ENDS if ColumnRole.SUBJECT not in places and ColumnRole.OBJECT not in places else ()
    ):
        spelt = [each.replace(" ", "") for each in names]
        if set(pair) <= set(spelt):
            return {
                ColumnRole.SUBJECT: [spelt.index(pair[0])],
                ColumnRole.OBJECT: [spelt.index(pair[1])],
            }
    predicate = places[ColumnRole.PREDICATE][0]
    owners = [at for at, name in enumerate(names) if name == "entity"]
    if names[predicate] in _ATTRIBUTES and "value" in names:
        owners += [at for at, name in enumerate(names) if name == "name"]
        if not (owners or ColumnRole.SUBJECT in places):
            others = [at for at in range(predicate) if names[at] not in ("", "year", "date")]
            owners = [at for at in others if at not in places.get(ColumnRole.ID, ())] or others
    elif ColumnRole.SUBJECT in places:
        return {}
    return {ColumnRole.SUBJECT: owners[:1]} if owners else {}


def name_column(headings: Sequence[str]) -> int | None:
    names = list(map(heading, headings))
    return next((names.index(each) for each in NAME_HEADINGS if each in names), None)
