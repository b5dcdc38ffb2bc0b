"""The results of a SPARQL query as a table, in which each thing goes by its label."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from corpora.tables.rows import InputTable
from corpora.tables.table import TableRow
from grammars.spelling import local_name
from grammars.xsd import without_midnight

_IRI = re.compile(r"<?(https?://[^\s<>]+)>?")
_LITERAL = re.compile(r'"(.*)"(?:@[\w-]+|\^\^\S+)?')
_NAMED = re.compile(r".*(?:/resource/|/ontology/|/property/|#)[^/#]+")
_MIDNIGHT = re.compile(r"-?\d{4}-\d\d-\d\dT00:00:00Z")
_LABEL = re.compile(r"_?[Ll]abel")
_ITEM = "item"


def bindings_of(document: object) -> Iterator[Mapping[str, object]] | None:
    """The rows of results in SPARQL's JSON; None for any other document."""
    match document:
        case {"head": {"vars": list() as names}, "results": {"bindings": list() as rows}}:
            return ({str(name): _bound(row, str(name)) for name in names} for row in rows)
    return None


def _bound(row: object, name: str) -> object:
    """A blank node is a value that is not known."""
    term = row.get(name) if isinstance(row, dict) else row
    if not isinstance(term, dict):
        return term
    return "unknown" if term.get("type") == "bnode" else term.get("value")


def with_labels(table: InputTable, is_results: bool = False) -> InputTable:
    """The table with `itemLabel` in the place of `item`, if it is a query's results."""
    names = [each.removeprefix("?") for each in table.headings]
    labels = {
        at: other
        for at, name in enumerate(names)
        for other, own in enumerate(names)
        if name and own.startswith(name) and _LABEL.fullmatch(own[len(name) :])
        if all(map(_IRI.fullmatch, table.values(at)))
    } if any(each.endswith(("Label", "label")) for each in names) else {}  # fmt: skip
    is_results |= {each[:1] for each in table.headings} == {"?"} or "itemLabel" in names
    if not (names and (labels or is_results)):
        return table
    kept = [at for at in range(len(names)) if at not in labels.values()]
    is_wikidata = any("wikidata.org/" in cell for row in table.start for cell in row.cells)

    def row(given: TableRow) -> TableRow:
        cells = [given.cell(labels.get(at, at)) or given.cell(at) for at in kept]
        return given._replace(cells=[_said(each, is_wikidata) for each in cells])

    headings = [names[at].removesuffix("Label") or names[at] for at in kept]
    first = headings[0]
    headings[1:] = (re.sub(rf"^{re.escape(first)}(?=[A-Z])", "", each) for each in headings[1:])
    headings[0] = "name" if first == _ITEM and "name" not in headings else first
    return replace(table, headings=headings, _rows=map(row, table), is_keyed=True)


def _said(cell: str, is_wikidata: bool) -> str:
    """Wikidata's results give a year as its 1 January."""
    if literal := _LITERAL.fullmatch(cell):
        cell = literal[1]
    if iri := _IRI.fullmatch(cell):
        if "/.well-known/genid/" in cell:
            return "unknown"
        return local_name(iri[1]) if _NAMED.fullmatch(iri[1]) else iri[1]
    if _MIDNIGHT.fullmatch(cell):
        is_year = is_wikidata and cell[0] != "-" and cell[4:10] == "-01-01"
        return cell[:4] if is_year else without_midnight(cell)
    return cell
