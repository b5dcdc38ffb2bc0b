"""The terms of an RDF-like graph as people write them, and the scenario that they make."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from corpora.profile.facts import Qualified, with_facts
from corpora.profile.source import SourceProfile
from corpora.scenario import Reference, Scenario, Triple
from corpora.term import Term
from grammars.spelling import local_name, plain
from tag.errors import KbtagError, Location

_LITERAL = re.compile(
    r'"(?P<value>.*)"(?:@[A-Za-z]+(?:-\w+)*|\^\^(?P<datatype>[^\s(]+))?[\s_]*(?P<unit>\([^()]*\))?',
    re.DOTALL,
)
# WebNLG keeps some of Wikipedia's marks for italics, which are two apostrophes.
_ITALICS = re.compile(r"(?<!\d)\'\'+")
_QUOTED = re.compile(r'(?<!\w)"([^"]*)"(?!\w)')
_ADDRESS = re.compile(r"<?([a-z][a-z0-9+.-]*://[^\s<>]+)>?")
# An underscore in an e-mail address, a path or a file's name is no space.
_VERBATIM = re.compile(r"\S+@\S+\.\w+|(?:[~.]*/|[A-Z]:\\|www\.)\S+|\S*\w\.[a-z][a-z0-9]{0,4}|_\S+")
_WIDE_NUMBER = re.compile("[\uff0c-\uff19]+")  # as East Asian keyboards type one
_BAR = re.compile(r"\s+\|\s+")


@lru_cache(maxsize=4096)
def read_term(term: str) -> Term:
    """The term as it is said.

    `Populous_(company)` is "Populous (company)", and `"52.0"(minutes)` is "52.0 (minutes)".
    """
    if literal := _LITERAL.fullmatch(term):
        text = literal["value"]
        if text.count('"') > 1:
            text = _QUOTED.sub(r"\1", f'"{text}"' if _QUOTED.search(text) is None else text)
        text = f"{_ITALICS.sub('', text)} {literal['unit'] or ''}"
        datatype = local_name((literal["datatype"] or "").strip("<>"))
        return Term(" ".join(text.split()), True, datatype)
    if address := _ADDRESS.fullmatch(term):
        return Term(address[1], True)
    if _WIDE_NUMBER.fullmatch(term):
        return Term(unicodedata.normalize("NFKC", term))
    if _VERBATIM.fullmatch(term):
        return Term(term, True)
    text = _ITALICS.sub("", term).replace("_", " ")
    text = text if " " in term else _QUOTED.sub(r"\1", text)
    # Only a resource's name has a suffix, and it joins that on with an underscore.
    return Term(" ".join(text.split()), is_literal=" (" in term)


def split_triple(text: str, location: Location) -> Triple:
    """A triple in WebNLG's notation. A bar in the object belongs to it only between quotes."""
    parts = _BAR.split(text.strip(), maxsplit=2)
    if len(parts) < 3:
        parts = text.split("|", maxsplit=2)
    parts = list(map(plain, parts))
    if len(parts) < 3 or not all(parts[:2]) or ("|" in parts[2] and parts[2][0] != '"'):
        message = f"{text.strip()!r} is not a triple; write subject | predicate | object"
        raise KbtagError(message, location)
    return Triple(*parts)


def named_scenario(
    name: str,
    triples: Iterable[Triple | Qualified],
    location: Location,
    references: Iterable[Reference] = (),
    category: str = "",
    read: Callable[[str], Term] = read_term,
    profile: SourceProfile | None = None,
) -> Scenario:
    """The scenario of some triples as they were written. Without a `profile`, they make theirs."""
    facts = [each if isinstance(each, Qualified) else Qualified(each) for each in triples]
    empty = Scenario(name, (), {}, location, tuple(references), category)
    return with_facts(empty, facts, read, profile)
