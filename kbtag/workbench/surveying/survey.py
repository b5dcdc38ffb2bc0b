"""What `Model.survey` gives: a grammar's figures, or the entries that were looked up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grammars.model.catalogue import Catalogue, ListedEntry
from kbtag.sources import StrPath
from kbtag.storage.spared import Spared
from kbtag.workbench.drawings.drawers import draw
from kbtag.workbench.explaining.blocks import Block, Bullet, Heading, Picture, Shown, Table
from kbtag.workbench.explaining.places import EntryPlaces
from kbtag.workbench.surveying.figures import FigureTable, figures_of
from kbtag.workbench.surveying.lookup import entries_for
from kbtag.workbench.surveying.page import write_grammar_page
from kbtag.workbench.tables import plain_table
from tag.errors import KbtagError

_MOST_DRAWN = 20
_INEXACT = (
    "This folder is from an earlier release, which kept no exact counts: these are estimates. "
    "Induce it again for true ones, and for the rules and the growth."
)


@dataclass(frozen=True)
class GrammarSurvey(Shown):
    """A grammar's `tables`, by their names, and its `entries`.

    After a `lookup`, both have only the entries that were found.
    """

    name: str
    lookup: str | None
    tables: Mapping[str, FigureTable]
    entries: Sequence[ListedEntry] = field(repr=False)
    catalogue: Catalogue = field(repr=False)
    places: EntryPlaces = field(repr=False)
    features: bool = False
    files: Sequence[Path] = field(default=(), repr=False)  # the model's, which are spared

    @property
    def notes(self) -> list[str]:
        return [] if self.catalogue.is_exact else [_INEXACT]

    def blocks(self) -> Iterator[Block]:
        yield from self._tables() if self.lookup is None else self._found()
        yield from map(Bullet, self.notes)

    def _tables(self) -> Iterator[Block]:
        for each in self.tables.values():
            yield Heading(each.title)
            yield Table([each.columns, *(list(map(str, row)) for row in each.rows)], figures=True)

    def _found(self) -> Iterator[Block]:
        """A tree is drawn with its commonest entry alone."""
        yield Heading(f"Entries for {self.lookup}: {len(self.entries):,}", is_main=True)
        drawn: set[str] = set()
        for number, each in enumerate(self.entries, 1):
            entry = each.entry
            place = "; ".join(filter(None, (f"family {entry.family}", self.places.of(entry))))
            yield Bullet(each.wording, (f"says {each.meaning}", each.provenance, place))
            if each.schema and entry.family not in drawn and len(drawn) < _MOST_DRAWN:
                drawn.add(entry.family)
                yield Picture(f"{number}-tree", draw(each.schema, entry, features=self.features))

    def table(self, name: str | None = None, format: str = "markdown") -> str:
        """One table as "text", "markdown", "latex" or "csv". By default all; for CSV, the first."""
        if name is not None and name not in self.tables:
            raise KbtagError(f"there is no table {name!r} here; there are {', '.join(self.tables)}")
        names = [name] if name else list(self.tables)[: 1 if format == "csv" else None]
        tables = [self.tables[each] for each in names]
        if format == "latex" and self.lookup is not None:  # a page has no room for the rest
            tables = [each.only("wording", "origin", "count") for each in tables]
        return "\n\n".join(
            plain_table(own.columns, own.rows, own.labels, format, [own.title, *self.notes])
            for own in tables
        )

    def as_json(self, name: str | None = None) -> dict[str, object]:
        tables = {k: each.as_json() for k, each in self.tables.items() if name in (None, k)}
        return {"exact_counts": self.catalogue.is_exact, **tables}

    def write_report(self, path: StrPath) -> None:
        """Writes one page on which the whole grammar can be searched, and its trees seen."""
        Spared(self.files, (), ()).check(Path(path))
        write_grammar_page(Path(path), self.name, self.catalogue, self.places, self.notes)


def survey_of(
    catalogue: Catalogue,
    places: EntryPlaces,
    name: str,
    files: Sequence[Path],
    lookup: str | None,
    features: bool,
) -> GrammarSurvey:
    if lookup is None:
        entries, tables = catalogue.entries, figures_of(catalogue)
    else:
        entries = entries_for(catalogue, lookup)
        tables = {"entries": _listing(entries, places)}
    return GrammarSurvey(name, lookup, tables, entries, catalogue, places, features, files)


def _listing(entries: Sequence[ListedEntry], places: EntryPlaces) -> FigureTable:
    columns = "wording", "says", "family", "origin", "rules", "input", "place", "count"
    rows = [
        (
            *(each.wording, each.meaning, each.entry.family, each.origin, each.rules, each.source),
            *(places.of(each.entry), each.count),
        )
        for each in entries
    ]
    return FigureTable("Entries", columns, rows, len(columns) - 1)
