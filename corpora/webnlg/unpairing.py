"""Turns parallel data into a graph and documents, forgetting which text went with which triples."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pyoxigraph import Literal, Triple

from corpora.jsonl.documents import Document
from corpora.rdf.scenario_terms import NamesInLanguage, datatype_of, made_iri
from corpora.rdf.statements import LABEL
from corpora.scenario import Scenario

_ALWAYS = ("en", "de")  # the German texts keep the English names
_YEARS = range(1000, 2100)


def graph_of(scenarios: Sequence[Scenario], language: str) -> list[str]:
    """The scenarios' facts, with labels in English and in `language`, as sorted N-Triples."""
    labels = {term: each.instances[term].name for each in scenarios for term in each.instances}
    facts = {fact for each in scenarios for fact in each.triples}
    subjects = {fact.subject for fact in facts}
    names = NamesInLanguage(scenarios, language)
    # A height of 1533 is no year, which only the relation's other values can tell.
    of_amounts = {
        relation
        for _, relation, value in facts
        if datatype_of(labels[value]) in ("integer", "decimal")
        if float(labels[value]) not in _YEARS
    }

    def triples() -> Iterator[Triple]:
        for subject, relation, value in facts:
            literal = names.literal(value, labels[value], subjects, relation not in of_amounts)
            term = literal or made_iri("entity", value)
            yield Triple(made_iri("entity", subject), made_iri("property", relation), term)
            for each in (subject,) if literal else (subject, value):
                same = (Literal(labels[each], language=e) for e in _ALWAYS if e != names.language)
                for label in (*same, *names.labels(labels[each])):
                    yield Triple(made_iri("entity", each), LABEL, label)

    return sorted({f"{triple} .\n" for triple in triples()})


def documents_of(scenarios: Sequence[Scenario]) -> list[Document]:
    """Each text as a document of its entry's main subject, sorted to hide the entry."""
    return sorted(
        Document(made_iri("entity", _main_subject(each)).value, reference.text)
        for each in scenarios
        for reference in each.references
    )


def _main_subject(scenario: Scenario) -> str:
    objects = {fact.object for fact in scenario.triples}
    counts = Counter(fact.subject for fact in scenario.triples)
    return max(counts, key=lambda subject: (subject not in objects, counts[subject]))
