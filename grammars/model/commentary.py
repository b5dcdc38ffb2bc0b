"""An induced grammar's two files, with the comments that let one read them."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from grammars.geni.writer import format_comment, format_lexicon, format_schemas
from grammars.model.catalogue import SEEN, Catalogue, ListedEntry, kind_of_schema, wording_of
from tag.grammar import Schema

_LEGEND = (
    "[NP ?B] is a slot for a noun phrase about ?B, and [VP* ?A] the phrase that a tree modifies.",
    "kbtag's docs/grammar.md explains the rest. Comments are written anew when a model is saved.",
)


def commented_lexicon(catalogue: Catalogue) -> str:
    """Nothing if there are no entries."""
    parts = [_comments(*_LEGEND)] * bool(catalogue.entries)
    for relations, group in groupby(catalogue.entries, attrgetter("relations")):
        own = list(group)
        seen = sum(each.origin == SEEN for each in own)
        title = " + ".join(relations) or "no relation"
        parts.append(_comments(f"==== {title}: {_entries(len(own))}, {seen:,} seen"))
        parts += (_comments(e.wording, e.provenance) + format_lexicon([e.entry]) for e in own)
    return "\n".join(parts)


def commented_schemas(catalogue: Catalogue) -> str:
    schemas = catalogue.grammar.schemas
    parts = (
        _comments(*_remarks(each, catalogue.by_family.get(each.family, [])))
        + format_schemas([each])
        for each in schemas
    )
    return "\n".join([*[_comments(*_LEGEND)] * bool(schemas), *parts])


def _remarks(schema: Schema, entries: list[ListedEntry]) -> Iterator[str]:
    yield f"{kind_of_schema(schema)}: {wording_of(schema)}"
    for first in entries[:1]:
        yield f"{_entries(len(entries))}, such as: {wording_of(schema, first.entry)}"
        yield f"which says {first.meaning}"


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"


def _comments(*lines: str) -> str:
    return "".join(map(format_comment, lines))
