"""Which nodes are described where they are used, and are no subjects of their own.

Blank nodes are. So are those that have an IRI only because their publisher gives everything one:
DBpedia's helper nodes, and schema.org's offers, ratings and addresses.
"""

import re

from pyoxigraph import BlankNode, NamedNode

from corpora.rdf.statements import Term
from corpora.rdf.vocabulary import PUBLISHED, matching
from grammars.english.lists import word_list, word_table

_HELPER = re.compile(r"https?://[\w.]*dbpedia\.org/resource/.*[^_]__\w*\d")
_is_nesting = matching(
    (
        *word_list(PUBLISHED, "nesting"),
        *word_table(PUBLISHED, "parts"),
        *word_table(PUBLISHED, "qualified"),
    )
)


def is_helper(term: Term) -> bool:
    """Whether DBpedia made the node for a part of an infobox, as it did `Oren_Vask__1`."""
    return (
        isinstance(term, NamedNode) and "__" in term.value and bool(_HELPER.fullmatch(term.value))
    )


def is_nested(term: Term, predicate: NamedNode) -> bool:
    """Whether this object of the predicate belongs to its subject's description."""
    if isinstance(term, NamedNode):
        return _is_nesting(predicate) or is_helper(term)
    return isinstance(term, BlankNode)
