"""The page on which a grammar can be searched, and its trees seen."""

from collections.abc import Sequence
from pathlib import Path

from grammars.geni.writer import format_lexicon, format_schemas
from grammars.model.catalogue import Catalogue, ListedEntry, kind_of_schema, wording_of, words_of
from kbtag.storage.atomic import write_file
from kbtag.workbench.drawings.drawers import draw_with
from kbtag.workbench.explaining.places import EntryPlaces
from kbtag.workbench.pages import check_page, render
from kbtag.workbench.surveying.figures import figures_of
from tag.grammar import Entry, Schema


class _Tree:
    """A schema, drawn once with room for its longest words. The page puts in an entry's own."""

    def __init__(self, number: int, schema: Schema, entries: Sequence[ListedEntry]) -> None:
        self.number, self.schema, self.entries = number, schema, entries
        self.kind, self.shape = kind_of_schema(schema), wording_of(schema)
        self.uses, self.text = sum(each.count for each in entries), format_schemas([schema])
        self._own = words_of(schema, Entry(("<>",), schema.family))
        given = [self._own, *(words_of(schema, each.entry) for each in entries)]
        names = (each.name for each in schema.root.walk())
        choices = ((name, [each[name] for each in given if each.get(name)]) for name in names)
        self._longest = {name: max(own, key=len) for name, own in choices if own}

    def svg(self, features: bool) -> str:
        return draw_with(self.schema, self._longest, features).svg()

    def words(self, entry: Entry | None = None) -> list[str]:
        """One for each word of the drawing, in order."""
        own = words_of(self.schema, entry) if entry else self._own
        return [own.get(name, f"<{name}>") for name in self._longest]


def write_grammar_page(
    path: Path, name: str, catalogue: Catalogue, places: EntryPlaces, notes: Sequence[str]
) -> None:
    check_page(path)
    built_in = (each for each in catalogue.built_in if each.family in catalogue.by_family)
    trees = {
        each: _Tree(number, each, catalogue.by_family.get(each.family, []))
        for number, each in enumerate((*catalogue.grammar.schemas, *built_in))
    }
    page = render(
        "grammar.html",
        model=name,
        entries=catalogue.entries,
        trees=trees,
        tables=figures_of(catalogue),
        places=places,
        notes=notes,
        format_lexicon=format_lexicon,
    )
    write_file(path, page)
