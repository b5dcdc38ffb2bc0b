"""What a triple's further columns or keys add to it: a unit, a negation, or qualifiers."""

from collections.abc import Iterable

from corpora.profile.facts import Qualified
from corpora.profile.flags import truth_of
from corpora.profile.placeholders import may_be_placeholder
from corpora.profile.spellings import is_number
from corpora.scenario import Triple
from corpora.tables.table import heading
from grammars.english.lists import word_set
from grammars.english.qualifiers import is_qualifier_name
from grammars.english.relations.names import relation_name
from grammars.english.values import as_it_stands
from tag.errors import KbtagError, Location

_UNITS, _NEGATIONS = word_set("tables", "units"), word_set("tables", "negations")


def adds_to_triple(name: str) -> bool:
    return heading(name) in _UNITS or heading(name) in _NEGATIONS or is_qualifier_name(name)


def with_further(triple: Triple, cells: Iterable[tuple[str, str]], place: Location) -> Qualified:
    """`cells` are the further ones, each with its heading."""
    qualifiers = []
    for name, cell in (each for each in cells if not may_be_placeholder(each[1])):
        if heading(name) in _NEGATIONS:
            if (is_negated := as_it_stands(cell, True).truth) is None:
                is_negated = truth_of(cell)
            if is_negated is None:
                raise KbtagError(f"{name!r} is {cell!r} here; give true or false", place)
            triple = triple._replace(relation=_negated(triple.relation)) if is_negated else triple
        elif heading(name) in _UNITS and is_number(triple.object.replace(",", "")):
            triple = triple._replace(object=f"{triple.object} ({cell})")
        else:
            qualifiers.append((name, cell))
    return Qualified(triple, tuple(qualifiers))


def _negated(relation: str) -> str:
    name = relation_name(relation)
    bracket = [f"({each})" for each in (name.unit or name.qualifier,) if each]
    return " ".join((*["not"] * (not name.negator), *name.words, *bracket))
