"""The rows of a table of meanings or of triples, gathered into inputs."""

import logging
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress

from corpora.files.spool import Groups
from corpora.notation.meaning import meaning_scenario
from corpora.notation.terms import named_scenario, read_term
from corpora.profile.column import SourceForm
from corpora.profile.facts import Qualified
from corpora.profile.source import SourceProfile
from corpora.scenario import Reference, Scenario, Triple, Unreadable
from corpora.tables.further import adds_to_triple, with_further
from corpora.tables.layout import TRIPLE, ColumnRole, Layout, Roles
from corpora.tables.rows import InputTable
from corpora.tables.table import TableRow, heading
from tag.errors import BrokenOffError, KbtagError, Location

_PRINTED_LIST = re.compile(r"""\[ ?(["'].*["'] ?)?\]""")
_ATTRIBUTE = re.compile(r"[\w ]++\[[^\[\]]*+\]\)?|\w++=[^()]*+\)")
_log = logging.getLogger("kbtag")


def references(table: InputTable, roles: Roles, row: TableRow) -> Iterator[Reference]:
    for text in filter(None, roles.cells(row, ColumnRole.TEXT)):
        if _PRINTED_LIST.fullmatch(text):
            message = "this text is a list; give each text a row, or save the data as JSON Lines"
            raise table.error(message, row)
        yield Reference(text, Location(table.source.path, row.line))


class GroupedRows:
    """The entries of a table in which an input may take several rows."""

    def __init__(self, table: InputTable, roles: Roles, with_texts: bool) -> None:
        self._table, self._roles, self._with_texts = table, roles, with_texts
        self._is_meanings = roles.layout is Layout.MEANINGS
        for role in (ColumnRole.MEANING,) if self._is_meanings else TRIPLE:
            if len(places := roles.places[role]) > 1:
                first, second = (table.headings[at] for at in places[:2])
                raise table.error(
                    f"the columns {first!r} and {second!r} mean the same; rename or remove one"
                )
        others = [at for at in range(len(table.headings)) if at not in roles.taken]
        self._further = [at for at in others if not self._is_meanings and self._is_further(at)]
        unused = [table.headings[at] for at in others if at not in self._further]
        if (unused := list(filter(None, unused))) and not self._is_meanings:
            _log.warning(
                "%s: these columns are no part of a triple, and are not said: %s",
                table.location,
                ", ".join(map(repr, unused)),
            )
        self._profile = SourceProfile(self._first_triples(), read_term, SourceForm.TRIPLES)

    def entries(self, file_name: str) -> Iterator[Scenario | Unreadable]:
        for rows in self._groups(self._table if self._is_meanings else self._with_keys()):
            name = self._roles.cell(rows[0], ColumnRole.ID) or f"{file_name}#{rows[0].place}"
            try:
                yield self._scenario(name, rows)
            except KbtagError as error:
                yield Unreadable(name, error)

    def _is_further(self, at: int) -> bool:
        """A pupil's `subject`, beside their `name`, limits the fact as any qualifier does."""
        name = self._table.headings[at]
        return adds_to_triple(name) or bool(re.fullmatch(ColumnRole.SUBJECT.value, heading(name)))

    def _first_triples(self) -> Iterator[Triple]:
        for row in () if self._is_meanings else self._table.start:
            with suppress(KbtagError):
                yield self._fact(row).triple

    def _groups(self, rows: Iterable[TableRow]) -> Iterator[list[TableRow]]:
        keyed, source = ((self._key(row) or row.line, row) for row in rows), self._table.source
        if not source.is_spooled:
            groups: dict[Hashable, list[TableRow]] = {}
            for key, row in keyed:
                groups.setdefault(key, []).append(row)
            yield from groups.values()
            return
        cut: dict[int, KbtagError] = {}  # only a message goes to disk, and this is more

        def stored(row: TableRow) -> tuple[int, list[str], str | None]:
            if isinstance(row.error, BrokenOffError):
                cut[row.line] = row.error
            return row.line, row.cells, row.error.message if row.error else None

        for own in Groups((key, stored(row)) for key, row in keyed):
            yield [
                TableRow(at, cells, cut.get(at) or source.error(why, at) if why else None)
                for at, cells, why in own
            ]

    def _with_keys(self) -> Iterator[TableRow]:
        """The rows, refused if only some have an id or a text: the rest could be of any input."""
        first: dict[tuple[ColumnRole, bool], TableRow] = {}
        for row in self._table:
            for role in () if row.error else (ColumnRole.ID, ColumnRole.TEXT):
                first.setdefault((role, any(self._roles.cells(row, role))), row)
            yield row
        key = ColumnRole.ID if (ColumnRole.ID, True) in first else ColumnRole.TEXT
        if (key, True) in first and (key, False) in first:
            message = (
                f"this row has no {key.name.lower()}, so its input is unknown; "
                "give every row the id of its input"
            )
            raise self._table.error(message, first[key, False])

    def _key(self, row: TableRow) -> Hashable:
        """What the rows of one input share."""
        roles = self._roles
        if self._is_meanings:
            return roles.cell(row, ColumnRole.MEANING)
        if name := roles.cell(row, ColumnRole.ID):
            return name
        if any(texts := roles.cells(row, ColumnRole.TEXT)):
            return tuple(texts)
        return roles.cell(row, ColumnRole.SUBJECT)

    def _scenario(self, name: str, rows: Sequence[TableRow]) -> Scenario:
        table, roles = self._table, self._roles
        if error := next((row.error for row in rows if row.error), None):
            raise error
        location = Location(table.source.path, rows[0].line)
        texts = [e for row in rows if self._with_texts for e in references(table, roles, row)]
        category = next(filter(None, (roles.cell(row, ColumnRole.CATEGORY) for row in rows)), "")
        if self._is_meanings:
            for row in rows:
                if any(map(_ATTRIBUTE.fullmatch, roles.cells(row, ColumnRole.TEXT))):
                    message = "a comma divides this meaning representation; put it in double quotes"
                    raise table.error(message, row)
            meaning = roles.cell(rows[0], ColumnRole.MEANING)
            return meaning_scenario(name, meaning, location, texts, category)
        # A text stands beside each of its triples, and is one reference for all that.
        distinct: dict[str, Reference] = {}
        for each in texts:
            distinct.setdefault(each.text, each)
        facts = list(map(self._fact, rows))
        return named_scenario(
            name, facts, location, distinct.values(), category, profile=self._profile
        )

    def _fact(self, row: TableRow) -> Qualified:
        table = self._table
        for role in TRIPLE:
            is_cut = self._roles.places[role][0] >= len(row.cells) and not table.is_keyed
            if is_cut or (role is not ColumnRole.OBJECT and not self._roles.cell(row, role)):
                raise table.error(f"this row has no {role.name.lower()}; fill it in", row)
        triple = Triple(*(self._roles.cell(row, role) for role in TRIPLE))
        cells = ((table.headings[at], row.cell(at)) for at in self._further)
        return with_further(triple, cells, Location(table.source.path, row.line))
