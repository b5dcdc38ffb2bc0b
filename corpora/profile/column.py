"""A column or a predicate as a whole: what it holds, and so what each of its cells is."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from corpora.profile import lists, placeholders
from corpora.profile.flags import holds_flags, truth_of
from corpora.profile.spellings import (
    Respelling,
    day_respelling,
    from_serial,
    is_day,
    is_number,
    open_figure,
    respelling_of,
)
from corpora.term import Term
from grammars.english import dictionary
from grammars.english.coordinates import axis_of
from grammars.english.free_text import is_free_text
from grammars.english.lists import word_set
from grammars.english.morphology import is_plural
from grammars.english.relations.names import MEASURE_NOUNS, RelationName, relation_name
from grammars.english.relations.nouns import counted
from grammars.english.relations.word_classes import TIME_NOUNS, listed
from grammars.english.sorts import Sort
from grammars.english.values import PERIOD, VERBATIM, Value, names_time, typed

_CODE = re.compile(r"(?=.*\d)[A-Z][\w/.]*(?:[ -][\w/.]+)?|0\d+|\d+[./-]\d+[a-z]")
_YEARS, _LIKELY_YEARS = range(100, 2500), range(1500, 2100)
_NOTES = word_set("tables", "remarks")
_FEWEST_YEARS = 3


class SourceForm(Enum):
    """The sort of source."""

    RECORD = auto()  # one input, which stands for itself
    GRAPH = auto()
    TRIPLES = auto()  # a table of them
    WIDE = auto()

    @property
    def is_table(self) -> bool:
        return self in (SourceForm.TRIPLES, SourceForm.WIDE)


class Holds(Enum):
    """What a column's cells are, where one cell would not show it."""

    ANYTHING = auto()
    TRUTHS = auto()
    AMOUNTS = auto()
    YEARS = auto()
    CODES = auto()
    TEXTS = auto()


class Cell(NamedTuple):
    """One value of a column, as it is read. A missing one has no `value`."""

    label: str
    value: Value | None
    is_guess: bool


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """How the objects of one relation are read.

    `markers` are its own placeholders, and a label that is `doubtful` may be one or not.
    In one that `is_verbatim`, an underscore is no space. `names` keep their capitals in a list.
    `open_figure` is an example of its figures, if their point may mark thousands.
    """

    relation: str
    holds: Holds = Holds.ANYTHING
    markers: frozenset[str] = frozenset()
    doubtful: frozenset[str] = frozenset()
    separator: str = ""
    respelling: Respelling | None = None
    is_verbatim: bool = False
    is_guess: bool = False
    names: frozenset[str] = frozenset()
    open_figure: str = ""

    def members(self, cell: str) -> list[str]:
        if cell[:1] == "[" and (printed := lists.printed_members(cell)):
            return printed
        return lists.divided(cell, self.separator) if self.separator else [cell]

    def cell(self, written: str, read: Term) -> Cell:
        """`read` is what its notation makes of it."""
        term = self._term(written, read)
        value = None if self.is_missing(term.label) else self._value(term)
        return Cell(term.label, value, self._guesses_at(term.label))

    def is_missing(self, label: str) -> bool:
        is_own = label in self.markers or label.lower() in self.markers
        return is_own or placeholders.is_placeholder(label)

    def _term(self, cell: str, read: Term) -> Term:
        if self.is_verbatim and "_" in cell and not read.is_literal:
            return Term(cell, True, VERBATIM)
        if self.respelling and not read.datatype:
            return read._replace(label=self.respelling(read.label))
        return read

    def _value(self, term: Term) -> Value:
        label, is_literal, datatype = term
        if label in placeholders.ABSENT and datatype != VERBATIM:
            return Value(Sort.TRUTH, label, truth=False)
        if self.holds is Holds.TRUTHS and (truth := truth_of(label)) is not None:
            return Value(Sort.TRUTH, label, truth=truth)
        if label in self.names:
            return Value(Sort.NAME, label, fixed=True)
        if not datatype and self.holds in _AS_UNDER and is_number(label):
            return typed(label, (_AS_UNDER[self.holds],), datatype, is_literal)
        value = typed(label, (self.relation,), datatype, is_literal)
        if value.sort is Sort.TEXT and is_day(label) and names_time(relation_name(self.relation)):
            return typed(label, (), PERIOD)  # a time all the same, though its order is in doubt
        if self.holds is Holds.TEXTS and value.sort is Sort.NAME and '"' not in label:
            return Value(Sort.TEXT, label, is_literal=True, is_quotation=True)
        return value

    def _guesses_at(self, label: str) -> bool:
        """A count that comes past the profiled rows puts the flags before it in doubt."""
        is_odd = self.holds is Holds.TRUTHS and truth_of(label) is None and is_number(label)
        return self.is_guess or is_odd or label in self.doubtful


# A number in such a column is typed as under this relation.
_AS_UNDER = {Holds.AMOUNTS: "amount", Holds.YEARS: "year", Holds.CODES: "code"}


@lru_cache(maxsize=4096)
def column_of(
    relation: str,
    cells: tuple[tuple[str, Term], ...],
    form: SourceForm,
    has_spaces: bool,
    is_textual: bool,
) -> Column:
    """`cells` are distinct, each as written and as read. `has_spaces` is of the source's names."""
    name = relation_name(relation)
    given = [term.label for _, term in cells if not placeholders.is_placeholder(term.label)]
    column = Column(relation, Holds.ANYTHING, *placeholders.own_markers(name, given))
    filled = [(cell, term) for cell, term in cells if not column.is_missing(term.label)]
    labels = [term.label for _, term in filled if term.label not in placeholders.ABSENT]
    written = [cell for cell, _ in filled if form is not SourceForm.GRAPH]
    is_declared = any(term.datatype not in ("", "string") for _, term in filled)
    if respelling := None if is_declared else _respelling(name, labels, form):
        labels = list(map(respelling, labels))
    is_flag, is_doubtful = holds_flags(relation, labels)
    if is_declared and is_doubtful:
        is_flag = is_doubtful = False
    is_amount = not (respelling or name.head in listed("code_nouns") or axis_of(relation))
    figure = open_figure(labels) if form.is_table and is_amount else ""
    column = replace(
        column,
        open_figure=figure,
        holds=Holds.TRUTHS if is_flag else _holds(name, labels, is_textual),
        separator="" if respelling else lists.separator_of(name, written, form.is_table),
        respelling=respelling,
        is_verbatim=keeps_underscores(written, has_spaces or name.head in listed("code_nouns")),
        is_guess=is_doubtful or respelling is from_serial or bool(figure),
    )
    return replace(column, names=lists.names_in(list(map(column.members, written))))


def _respelling(name: RelationName, labels: Sequence[str], form: SourceForm) -> Respelling | None:
    if form.is_table:
        return respelling_of(name, labels)
    return day_respelling(labels) if form is SourceForm.RECORD and names_time(name) else None


def keeps_underscores(cells: Collection[str], may_be_meant: bool) -> bool:
    """Whether they are part of the cells, as in `AB_12`, and no spaces, as in `Tarn_Mill`."""
    joined = [each for each in cells if "_" in each and " " not in each and each[0] != '"']
    return may_be_meant and 2 * sum(map(_is_joined_words, joined)) < len(joined)


def _is_joined_words(cell: str) -> bool:
    parts = cell.split("_")
    words = [each for each in parts if each[1:] and dictionary.is_known(each.lower())]
    return any(each[1:].islower() and each[0].isupper() for each in parts) or (
        2 * len(words) > len(parts)
    )


def _holds(name: RelationName, labels: Sequence[str], is_textual: bool) -> Holds:
    if is_plural(name.words[-1]) and name.head in _NOTES and not any(map(is_number, labels)):
        return Holds.TEXTS
    if len(labels) < 2 and not is_textual:
        return Holds.ANYTHING
    if not (numbers := list(filter(is_number, labels))):
        texts = sum(is_free_text(each, [name]) for each in labels)
        return Holds.TEXTS if 2 * texts >= len(labels) > 0 else Holds.ANYTHING
    whole = [int(each) for each in numbers if each.isdigit() and len(each) < 20]
    is_figure = name.unit or name.head in MEASURE_NOUNS or counted(name.words, Sort.NUMBER)
    if is_figure or name.head in TIME_NOUNS or name.head in listed("code_nouns"):
        return Holds.ANYTHING
    if names_time(name):  # under `built`, 3, 12 and 1850 are counts
        is_count = 2 * sum(each not in _YEARS for each in whole) > len(whole)
        return Holds.AMOUNTS if is_count else Holds.ANYTHING
    if is_textual or 10 * sum(bool(_CODE.fullmatch(each)) for each in labels) >= len(labels):
        return Holds.CODES
    if len(whole) == len(labels) >= _FEWEST_YEARS and all(e in _LIKELY_YEARS for e in whole):
        return Holds.YEARS
    return Holds.AMOUNTS if len(whole) < len(numbers) else Holds.ANYTHING
