"""The terms of an RDF-like graph as people write them, and the scenario that they make."""

import re
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from corpora.scenario import Instance, Kind, Reference, Scenario, Triple
from grammars.spelling import plain, without_quotes
from tag.errors import KbtagError, Location

_LITERAL = re.compile(
    r'"(?P<value>.*)"(?:@[A-Za-z]+(?:-\w+)*|\^\^\S+)?[\s_]*(?P<unit>\([^()]*\))?', re.DOTALL
)
# WebNLG keeps some of Wikipedia's marks for italics, which are two apostrophes.
_ITALICS = re.compile("''+")
_ADDRESS = re.compile(r"<?([a-z][a-z0-9+.-]*://[^\s<>]+)>?")
_BAR = re.compile(r"\s+\|\s+")


def label_of(term: str) -> str:
    """`Populous_(company)` is "Populous (company)", and `"52.0"(minutes)` "52.0 (minutes)"."""
    if literal := _LITERAL.fullmatch(term):
        term = f"{literal['value']} {literal['unit'] or ''}".strip()
    if address := _ADDRESS.fullmatch(term):
        return address[1]
    return " ".join(without_quotes(_ITALICS.sub("", term)).replace("_", " ").split())


def local_name(iri: str) -> str:
    """What follows the last `#`, `/` or `:` of an IRI, percent-decoded."""
    trimmed = iri.rstrip("/#")
    separator = next((each for each in "#/:" if each in trimmed), ":")
    return unquote(trimmed.rpartition(separator)[2])


def split_triple(text: str, location: Location) -> Triple:
    """A triple in WebNLG's notation. A bar in the object belongs to it only between quotes."""
    parts = _BAR.split(text.strip(), maxsplit=2)
    if len(parts) < 3:
        parts = text.split("|", maxsplit=2)
    parts = list(map(plain, parts))
    if len(parts) < 3 or not all(parts) or ("|" in parts[2] and parts[2][0] != '"'):
        message = f"{text.strip()!r} is not a triple; write subject | predicate | object"
        raise KbtagError(message, location)
    return Triple(*parts)


def named_scenario(
    name: str,
    triples: Iterable[Triple],
    location: Location,
    references: Iterable[Reference] = (),
    category: str = "",
    label: Callable[[str], str] = label_of,
) -> Scenario:
    """Every term is a variable that is said by its label. A repeated triple counts once."""
    facts = tuple(dict.fromkeys(triples))
    labels = {term: label(term) for fact in facts for term in (fact.subject, fact.object)}
    for term, text in labels.items():
        if not text:
            raise KbtagError(f"{term!r} has nothing to say; give it a name or a value", location)
    instances = {term: Instance(text, text, Kind.NAME) for term, text in labels.items()}
    return Scenario(name, facts, instances, location, tuple(references), category)
