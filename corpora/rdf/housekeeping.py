"""What a published graph holds for its own upkeep, or for machines, and is said only on request."""

import re
from collections.abc import Iterator, Sequence

from pyoxigraph import Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.names import text_of
from corpora.rdf.nesting import is_helper
from corpora.rdf.statements import TYPE, Statement, StatementIndex
from corpora.rdf.vocabulary import PUBLISHED, among, prefix_of, prefixed
from grammars.english.lists import word_list, word_set
from grammars.spelling import local_name

_OPTIONAL = {
    Reason.HOUSEKEEPING: among("housekeeping"),
    Reason.MEDIA: among("media"),
    Reason.IDENTIFIER: among("identifiers"),
    Reason.ANNOTATION: among("annotations"),
}
_is_dbpedias, _is_point = among("dbpedia_housekeeping"), among("points")
_ORDERS = word_set(PUBLISHED, "infobox_orders")
_UNIT_ENDING = re.compile(f"(?:{'|'.join(word_list(PUBLISHED, 'infobox_units'))})$")
_WIKI_PAGE = re.compile(r"https?://\w+\.wiki[pm]edia\.org/wiki/")
_INNER_PAGE = re.compile(r".*/resource/(?:Category|Template|File):")
_is_record = among("records")
_FILE = re.compile(r".*\.(?:jpe?g|png|gif|svg|ogg|tiff?)|\d+px", re.IGNORECASE)
# DBpedia gives an amount twice: bare, and under its class with a unit (`ontology/Person/height`).
_OF_CLASS = re.compile(r"/ontology/[A-Z]\w+/")


def is_dbpedias_link(statement: Statement) -> bool:
    """Whether it is about a resource of DBpedia's, and about its record only."""
    return _is_dbpedias(statement.predicate) and prefix_of(statement.subject) == "dbr"


def optional(statements: Sequence[Statement], index: StatementIndex) -> Iterator[Reason | None]:
    """For each statement of one subject, why it is left out by default, if it is."""
    predicates = {each.predicate for each in statements}
    known = {prefixed(each) for each in predicates}
    if not any(known):
        yield from [None] * len(statements)
        return
    with_units = {prefixed(each) for each in predicates if _OF_CLASS.search(each.value)}
    classes = (each.object for each in statements if each.predicate == TYPE)
    is_record = any(isinstance(each, NamedNode) and _is_record(each) for each in classes)
    for each in statements:
        name = prefixed(each.predicate)
        if (
            is_record
            or is_dbpedias_link(each)
            or _is_of_wiki(each, index)
            or (_is_point(each.predicate) and known >= {"geo:lat", "geo:long"})
            or (name in with_units and not _OF_CLASS.search(each.predicate.value))
            or _is_raw(each, known)
        ):
            yield Reason.HOUSEKEEPING
        else:
            yield next((reason for reason, has in _OPTIONAL.items() if has(each.predicate)), None)


def _is_of_wiki(statement: Statement, index: StatementIndex) -> bool:
    """Whether it links a resource of DBpedia's with a page, or with a helper that has no facts."""
    subject, value = (
        each.value if isinstance(each, NamedNode) else ""
        for each in (statement.subject, statement.object)
    )
    if prefix_of(statement.subject) != "dbr":
        is_linked = prefix_of(statement.object) == "dbr" or "Special:FilePath/" in subject
        return is_linked and bool(_WIKI_PAGE.match(subject))
    is_page = _WIKI_PAGE.match(value) or (
        _INNER_PAGE.match(value) and not _INNER_PAGE.match(subject)
    )
    return bool(is_page) or (is_helper(statement.object) and not index.of(statement.object))


def _is_raw(statement: Statement, known: set[str]) -> bool:
    """Whether it is an infobox's own text for a file, or for what the ontology gives cleanly."""
    if prefix_of(statement.predicate) != "dbp" or not isinstance(statement.object, Literal):
        return False
    name, text = local_name(statement.predicate.value), text_of(statement.object)
    is_cleaned = f"dbo:{name}" in known or f"dbo:{_UNIT_ENDING.sub('', name)}" in known
    return is_cleaned or text in _ORDERS or bool(_FILE.fullmatch(text))
