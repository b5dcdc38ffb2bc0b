"""The figures that a paper on grammar induction reports."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grammars.model.catalogue import DERIVED, SEEN, WRITTEN, Catalogue, ListedEntry


class FigureTable(NamedTuple):
    """Rows under a heading for each column. The first `labels` columns say what a row is about."""

    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[str | int, ...]]
    labels: int = 1

    def only(self, *columns: str) -> "FigureTable":
        rows = [tuple(each[name] for name in columns) for each in self.as_json()]
        labels = sum(each in columns for each in self.columns[: self.labels])
        return FigureTable(self.title, columns, rows, labels)

    def as_json(self) -> list[dict[str, str | int]]:
        return [dict(zip(self.columns, each, strict=True)) for each in self.rows]


def figures_of(catalogue: Catalogue) -> dict[str, FigureTable]:
    """A table that the model has no figures for is left out."""
    growth = catalogue.lineage.growth if catalogue.lineage else ()
    tables = {
        "summary": _summary(catalogue),
        "rules": _rules(catalogue.entries),
        "growth": FigureTable("Growth with the corpus", ("inputs", "schemas", "entries"), growth),
        "relations": _relations(catalogue.entries),
    }
    return {name: each for name, each in tables.items() if each.rows}


def _summary(catalogue: Catalogue) -> FigureTable:
    """A schema is seen if any of its entries is, and as often as they all are."""
    schemas = [
        (each.auxiliary, catalogue.by_family.get(each.family, []))
        for each in catalogue.grammar.schemas
    ]
    entries = [(bool(e.schema and e.schema.auxiliary), [e]) for e in catalogue.entries]

    def tally(groups: Sequence[tuple[bool, list[ListedEntry]]]) -> Counter[str]:
        found = Counter(all=len(groups))
        for is_auxiliary, own in groups:
            origins = {each.origin for each in own}
            found["auxiliary" if is_auxiliary else "initial"] += 1
            found[next((each for each in (SEEN, DERIVED) if each in origins), WRITTEN)] += 1
            found["seen once"] += sum(each.count for each in own) == 1
        return found

    tallies = tally(schemas), tally(entries)
    names = "all", "initial", "auxiliary", SEEN, "seen once", DERIVED, WRITTEN
    rows = [(name, tallies[0][name], tallies[1][name]) for name in names]
    return FigureTable("Size", ("trees", "schemas", "entries"), rows)


def _rules(entries: Sequence[ListedEntry]) -> FigureTable:
    counts = Counter(rule for each in entries if each.rules for rule in each.rules.split(", "))
    rows = sorted(counts.items(), key=lambda each: (-each[1], each[0]))
    return FigureTable("Derived entries by rule", ("rule", "entries"), rows)


def _relations(entries: Sequence[ListedEntry]) -> FigureTable:
    by_relation = defaultdict(list)
    for entry in entries:
        for each in entry.relations:
            by_relation[each].append(entry)

    def row(name: str, own: Sequence[ListedEntry]) -> tuple[str, int, int, int, int, int, int]:
        origins, counts = Counter(each.origin for each in own), [each.count for each in own]
        schemas = len({each.entry.family for each in own})
        return (
            name,
            sum(counts),
            schemas,
            len(own),
            origins[SEEN],
            counts.count(1),
            origins[DERIVED],
        )

    rows = sorted((row(*each) for each in by_relation.items()), key=lambda e: (-e[1], -e[3], e[0]))
    columns = "relation", "uses", "schemas", "entries", SEEN, "seen once", DERIVED
    return FigureTable("Trees for each relation", columns, rows)
