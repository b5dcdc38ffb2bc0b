"""A scenario's things and values as the terms of a graph in some language."""

import re
from collections.abc import Container, Iterable
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode

from corpora.scenario import Scenario
from grammars.english.values import without_suffix
from grammars.templates.literals import LiteralSort, value_of
from grammars.xsd import ISO_DATE, XSD

_BASE = "http://example.org/webnlg/"
_SHAPES = {
    "integer": re.compile(r"0|-?[1-9][0-9]*"),
    "decimal": re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]+"),
    "date": ISO_DATE,
}
# A quoted string, or a number with its unit.
_UNTYPED_LITERAL = re.compile(r'".*|-?[0-9][0-9.,]*[ _]?\(.*\)|[0-9][0-9.,/ -]*')


class NamesInLanguage:
    """What some scenarios call their things in a language. The rest keep their English names."""

    def __init__(self, scenarios: Iterable[Scenario], language: str) -> None:
        self.language = language.partition("-")[0]
        self._names: dict[str, dict[str, None]] = {}
        for each in (each for scenario in scenarios for each in scenario.translations):
            if each.language == self.language:
                self._names.setdefault(each.english.casefold(), {})[each.name] = None

    def of(self, label: str) -> list[str]:
        """The best first."""
        keys = (each.casefold() for each in (label, without_suffix(label)))
        return list(next(filter(None, map(self._names.get, keys)), [label]))

    def labels(self, label: str) -> list[Literal]:
        return [Literal(each, language=self.language) for each in self.of(label)]

    def literal(
        self, variable: str, label: str, subjects: Container[str], is_year: bool
    ) -> Literal | None:
        """The object as a literal, or None if it is a thing."""
        datatype = datatype_of(label)
        if variable in subjects or not (datatype or _UNTYPED_LITERAL.fullmatch(variable)):
            return None
        if datatype:
            datatype = "gYear" if is_year and datatype == "integer" else datatype
            return Literal(label, datatype=NamedNode(XSD + datatype))
        return Literal(label) if self.of(label) == [label] else self.labels(label)[0]


def datatype_of(text: str) -> str | None:
    found = next((name for name, shape in _SHAPES.items() if shape.fullmatch(text)), None)
    return found if found and value_of(text, XSD + found).sort is not LiteralSort.STRING else None


def made_iri(kind: str, term: str) -> NamedNode:
    """An IRI for an "entity" or a "property" that has only a name."""
    return NamedNode(f"{_BASE}{kind}/{quote(term.replace(' ', '_'), safe='(),/')}")
