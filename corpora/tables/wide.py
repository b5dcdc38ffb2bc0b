"""A wide table: a row for each thing, and a column for each attribute."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from corpora.formats import FORMATS_CURE
from corpora.notation.terms import named_scenario, read_term
from corpora.profile.column import SourceForm
from corpora.profile.facts import Qualified
from corpora.profile.placeholders import is_placeholder, may_be_placeholder
from corpora.profile.source import SourceProfile
from corpora.profile.spellings import is_number
from corpora.scenario import NO_VALUE, Scenario, Triple, Unreadable
from corpora.tables.dimensions import POINT_IN_TIME, dimensions_of
from corpora.tables.inputs import references
from corpora.tables.layout import ColumnRole, Layout, Roles
from corpora.tables.rows import InputTable
from corpora.tables.subjects import subjects_of
from corpora.tables.table import TableRow, heading
from grammars.english.lists import word_set
from tag.errors import KbtagError, Location

# "Target" and "reference" are as likely to be attributes here.
_TEXT_HEADING = re.compile(r"(ref|text|sentence)s?( ?\d+)?")
_DATED_HEADING = re.compile(r"(?:(\D*?)[ _]*(?:in )?\(?)?((?:1[5-9]|20)\d\d)\)?(?:[ _]+(\D+))?")
_log = logging.getLogger("kbtag")


class WideRows:
    """The entries of a wide table. `chosen` is the column that the user gave as the subjects'."""

    def __init__(
        self, table: InputTable, found: Roles, chosen: int | None, with_texts: bool
    ) -> None:
        table = replace(table, _rows=_without_total(table))
        self._table, self._with_texts = table, with_texts
        ids = [at for at in found.places.get(ColumnRole.ID, ()) if at != chosen]
        columns = [at for at in range(len(table.headings)) if at not in ids]
        texts = [at for at in columns if at != chosen and self._holds_texts(at)]
        self._roles = Roles(Layout.WIDE, {ColumnRole.ID: ids, ColumnRole.TEXT: texts})
        self._skipped = {*ids, *texts, *filter(self._counts_rows, columns[:2])} - {chosen}
        columns = [e for e in columns if e not in self._skipped and self._is_used(e)]
        if not columns:
            raise table.error(f"no column holds an attribute; {FORMATS_CURE}")
        self._subjects = subjects_of(table, columns, chosen)
        self._skipped.update(places := self._subjects.places)
        columns = [at for at in columns if at not in places]
        self._dimensions = dimensions_of(table, places, columns, self._subjects.kind)
        self._dated = _dated(table.headings)
        self._full = [row for row in table.start if len(row.cells) >= len(table.headings)]
        self._is_short = False
        self._warn_of_texts(texts)
        facts = (
            e.triple for row in table.start if self._subjects.of(row) for e in self._facts(row)
        )
        self._profile = SourceProfile(
            facts, read_term, SourceForm.WIDE, subjects=self._subjects.kind, textual=table.textual
        )

    def entries(self, file_name: str) -> Iterator[Scenario | Unreadable]:
        for row in self._table:
            name = self._roles.cell(row, ColumnRole.ID) or f"{file_name}#{row.place}"
            if self._is_header(row):
                raise self._table.error("another table begins here; give it a file of its own", row)
            try:
                yield self._scenario(name, row)
            except KbtagError as error:
                yield Unreadable(name, error)

    def _scenario(self, name: str, row: TableRow) -> Scenario:
        table = self._table
        if row.error:
            raise row.error
        if not (subject := self._subjects.of(row)) or _is_no_name(subject):
            message = "this row has no name; fill it in, or remove the row"
            raise table.error(message, row)
        self._check_length(row)
        for at in range(len(row.cells)):
            if row.cell(at) and not table.headings[at] and at not in self._skipped:
                raise table.error(f"column {at + 1} has no heading; give it one", row)
        texts = references(table, self._roles, row) if self._with_texts else ()
        place, facts = Location(table.source.path, row.line), self._facts(row)
        scenario = named_scenario(name, facts, place, texts, profile=self._profile)
        if not scenario.triples:
            exists = named_scenario(name, [Triple(subject, "name", NO_VALUE)], place)
            return replace(scenario, triples=exists.triples, instances=exists.instances)
        doubtful = [e.triple.relation for e in facts if e.qualifiers and self._dimensions.is_guess]
        guessed = tuple(dict.fromkeys((*scenario.guessed, *doubtful)))
        return replace(scenario, guessed=guessed, is_record=True)

    def _facts(self, row: TableRow) -> list[Qualified]:
        """A qualifying column is a fact of its own only in a row where it qualifies nothing."""
        headings, (names, qualified, _) = self._table.headings, self._dimensions
        limits = tuple(
            (names[e], row.cell(e)) for e in names if not may_be_placeholder(row.cell(e))
        )
        is_used = any(not may_be_placeholder(row.cell(at)) for at in qualified)
        subject, facts = self._subjects.of(row), []
        for at, cell in enumerate(row.cells[: len(headings)]):
            is_said = cell not in ("", NO_VALUE) and headings[at] and at not in self._skipped
            if is_said and not (is_used and at in names):
                relation, own = self._dated.get(at, (headings[at], ()))
                own = own or limits * (at in qualified)
                facts.append(Qualified(Triple(subject, relation, cell), own))
        return facts

    def _check_length(self, row: TableRow) -> None:
        """A short row lacks its last cells only if the others are like those of their columns."""
        table = self._table
        if table.is_keyed or len(row.cells) >= TableRow(0, table.headings).width:
            return
        is_usual = all(len(each.cells) == len(row.cells) for each in table.start[:2])
        fits = all(self._fits(at, cell) for at, cell in enumerate(row.cells))
        if not (fits and (self._full or (is_usual and table.start[1:]))):
            message = (
                f"this row has {len(row.cells)} cells, and the header {len(table.headings)}; "
                "add a delimiter for each empty cell"
            )
            raise table.error(message, row)
        if not self._is_short:
            self._is_short = True
            place = Location(table.source.path, row.line)
            _log.warning(
                "%s: this row is short; in such rows, the last cells count as empty", place
            )

    def _fits(self, at: int, cell: str) -> bool:
        others = {
            is_number(own) for row in self._full[:50] if not is_placeholder(own := row.cell(at))
        }
        return may_be_placeholder(cell) or not others or is_number(cell) in others

    def _is_used(self, at: int) -> bool:
        return bool(self._table.headings[at] or self._table.values(at))

    def _counts_rows(self, at: int) -> bool:
        is_index = heading(self._table.headings[at]) in word_set("tables", "indices")
        values = self._table.values(at)
        return is_index and all(map(str.isdigit, values)) and len(set(values)) == len(values) > 0

    def _holds_texts(self, at: int) -> bool:
        """A prison `sentence` or a catalogue's `ref` is an attribute."""
        name, values = self._table.headings[at], self._table.values(at)
        if not _TEXT_HEADING.fullmatch(heading(name)):
            return False
        if values and not any(e.count(" ") > 2 or e.endswith((".", "]")) for e in values):
            message = "%s: %r holds no sentences, so it is said, and not taken for references"
            _log.warning(message, self._table.location, name)
            return False
        return True

    def _warn_of_texts(self, texts: Sequence[int]) -> None:
        for at in texts:
            said = (self._subjects.of(e).casefold() in e.cell(at).casefold() for e in self._full)
            if self._table.values(at) and not self._with_texts and not any(said):
                message = "%s: %r is taken for references, and not said; rename it to have it said"
                _log.warning(message, self._table.location, self._table.headings[at])

    def _is_header(self, row: TableRow) -> bool:
        own = [(self._table.headings[at], row.cell(at)) for at in self._subjects.places[:1]]
        is_same = any(name == cell and heading(name) == "name" for name, cell in own)
        return is_same and not self._table.is_keyed


def _without_total(table: InputTable) -> Iterator[TableRow]:
    rows = iter(table)
    yield from islice(rows, 1)
    last = next(rows, None)
    for row in rows:
        yield last or row
        last = row
    if last and _is_total(last):
        message = "%s: the last row is left out as a total; if it is a thing, move it up"
        _log.warning(message, Location(table.source.path, last.line))
    elif last:
        yield last


def _is_no_name(cell: str) -> bool:
    """A film may be called "Unknown"."""
    return is_placeholder(cell) and (cell == "None" or not (cell.istitle() and cell.isalpha()))


def _is_total(row: TableRow) -> bool:
    words = [each for each in row.filled if any(map(str.isalpha, each))]
    return len(words) == 1 and heading(words[0]) in word_set("tables", "totals")


def _dated(headings: Sequence[str]) -> dict[int, tuple[str, tuple[tuple[str, str], ...]]]:
    """The relation and the qualifier of each heading with a year: `population 1990`, or `1990`."""
    found: dict[int, tuple[str, tuple[tuple[str, str], ...]]] = {}
    for at, match in enumerate(map(_DATED_HEADING.fullmatch, headings)):
        if match and not (match[1] and match[3]):
            name = match[1] or match[3] or ""
            found[at] = name if name[1:] else "value", ((POINT_IN_TIME, match[2]),)
    return found
