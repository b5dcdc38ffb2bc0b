"""Turns parallel data into a graph and documents, forgetting which text went with which triples."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Triple

from corpora.jsonl.documents import Document
from corpora.rdf.statements import LABEL
from corpora.scenario import Scenario
from grammars.templates.literals import LiteralSort, value_of
from grammars.xsd import ISO_DATE, XSD

_BASE = "http://example.org/webnlg/"
_LANGUAGES = ("en", "de")
_YEARS = range(1000, 2100)
_SHAPES = {
    "integer": re.compile(r"0|-?[1-9][0-9]*"),
    "decimal": re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]+"),
    "date": ISO_DATE,
}
# A quoted string, or a number with its unit.
_UNTYPED_LITERAL = re.compile(r'".*|-?[0-9][0-9.,]*[ _]?\(.*\)|[0-9][0-9.,/ -]*')


def graph_of(scenarios: Sequence[Scenario]) -> list[str]:
    """The scenarios' facts and labels, as sorted lines of N-Triples."""
    labels = {term: each.instances[term].name for each in scenarios for term in each.instances}
    facts = {fact for each in scenarios for fact in each.triples}
    subjects = {fact.subject for fact in facts}
    numbers = defaultdict(list)
    for _, relation, value in facts:
        if _datatype(labels[value]) in ("integer", "decimal"):
            numbers[relation].append(float(labels[value]))

    def triples() -> Iterator[Triple]:
        for subject, relation, value in facts:
            text, datatype = labels[value], _datatype(labels[value])
            # A height of 1533 is no year, which only the relation's other values can tell.
            if datatype == "integer" and all(each in _YEARS for each in numbers[relation]):
                datatype = "gYear"
            named = [subject]
            term: NamedNode | Literal = Literal(text)
            if value in subjects or not (datatype or _UNTYPED_LITERAL.fullmatch(value)):
                term, named = _iri("entity", value), [subject, value]
            elif datatype:
                term = Literal(text, datatype=NamedNode(XSD + datatype))
            yield Triple(_iri("entity", subject), _iri("property", relation), term)
            for each, language in product(named, _LANGUAGES):
                yield Triple(_iri("entity", each), LABEL, Literal(labels[each], language=language))

    return sorted({f"{triple} .\n" for triple in triples()})


def documents_of(scenarios: Sequence[Scenario]) -> list[Document]:
    """Each text as a document of its entry's main subject, sorted to hide the entry."""
    return sorted(
        Document(_iri("entity", _main_subject(each)).value, reference.text)
        for each in scenarios
        for reference in each.references
    )


def _main_subject(scenario: Scenario) -> str:
    objects = {fact.object for fact in scenario.triples}
    counts = Counter(fact.subject for fact in scenario.triples)
    return max(counts, key=lambda subject: (subject not in objects, counts[subject]))


def _datatype(text: str) -> str | None:
    found = next((name for name, shape in _SHAPES.items() if shape.fullmatch(text)), None)
    return found if found and value_of(text, XSD + found).sort is not LiteralSort.STRING else None


def _iri(kind: str, term: str) -> NamedNode:
    return NamedNode(f"{_BASE}{kind}/{quote(term.replace(' ', '_'), safe='(),/')}")
