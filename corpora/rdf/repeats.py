"""Finds the facts that others of one subject say already, in any vocabulary."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from pyoxigraph import Literal, NamedNode

from corpora.rdf.fact import Fact, sayable
from corpora.rdf.names import NAMING, Names
from corpora.rdf.nesting import is_nested
from corpora.rdf.statements import OWL, TYPE, StatementIndex, Term
from corpora.rdf.vocabulary import prefix_of, prefixed
from grammars.english import phrasebook
from grammars.english.entailments import noun_key
from grammars.english.relations.names import relation_name
from grammars.english.values import without_suffix

_DATE = re.compile(r"(\d{4})-\d\d(?:-\d\d)?")
WELL_DESCRIBED = 100  # statements; more make an object no better
_MOST_COMPARED = 10  # of the objects that are called alike; a repeat that is missed is only said
_NUMBER = re.compile(r"\d+\.\d+")


def without_repeats(facts: Sequence[Fact], names: Names, index: StatementIndex) -> set[Fact]:
    """The facts to keep. Of equal ones, that is the one with most to say of its object."""
    candidates = [each for each in sayable(facts) if len(each.objects) == 1]
    kept = set(facts)
    senses = Counter(phrasebook.sense_of(each.relation) for each in candidates)
    if not any(prefixed(each.predicate).startswith("dbp:") for each in candidates):
        candidates = [each for each in candidates if senses[phrasebook.sense_of(each.relation)] > 1]
    if not candidates:
        return kept

    def preference(fact: Fact) -> tuple[object, ...]:
        term, text = fact.objects[0], texts[fact]
        is_raw, is_literal = prefix_of(fact.predicate) == "dbp", isinstance(term, Literal)
        is_plain = not fact.statement.qualifiers
        return (
            is_plain,
            is_raw,
            is_literal,
            -min(len(index.of(term)), WELL_DESCRIBED),
            -len(text),
            fact.predicate.value,
            text,
        )

    texts = {each: each.text(names) for each in candidates}
    said: dict[Hashable, list[Fact]] = defaultdict(list)
    for fact in sorted((each for each in candidates if texts[each]), key=preference):
        own, *shown = ((key, fact.statement.qualifiers) for key in _keys(fact, texts[fact]))
        if any(_is_same(fact, other, names, index) for other in said[own][:_MOST_COMPARED]):
            kept.remove(fact)
        else:
            shown += [(own[0], None)] * bool(fact.through)  # what a role says, less its dates
            for key in (own, *shown):
                said[key].append(fact)
    return kept


def _keys(fact: Fact, text: str) -> Iterator[str]:
    """The value's own key, and those of the values that it shows: a date shows its year."""
    yield text.rstrip("0").rstrip(".") if _NUMBER.fullmatch(text) else noun_key(text)
    if found := _DATE.fullmatch(text):
        yield from (found[1], text[:7])
    elif isinstance(fact.objects[0], NamedNode):
        yield noun_key(without_suffix(text).removesuffix(" language"))


def _is_same(fact: Fact, other: Fact, names: Names, index: StatementIndex) -> bool:
    """Whether two facts whose objects are called alike are one."""
    if phrasebook.sense_of(fact.relation) != phrasebook.sense_of(other.relation):
        # An infobox has its own name for what DBpedia's ontology has taken from it.
        is_raw = (prefix_of(fact.predicate), prefix_of(other.predicate)) == ("dbp", "dbo")
        words = relation_name(other.relation).lemmas
        if not (is_raw and words <= relation_name(fact.relation).lemmas):
            return False
    first, second = fact.objects[0], other.objects[0]
    is_exact = fact.text(names) == other.text(names)
    if isinstance(first, Literal):  # two codes may differ only in case, and 1.10 is no 1.1
        return is_exact or fact.predicate != other.predicate or not isinstance(second, Literal)
    if first == second or not is_exact:
        return first == second
    if is_nested(first, fact.predicate) and index.of(first):  # its facts are said here, or nowhere
        own = (each for each in index.of(first) if each.predicate != TYPE)
        return all(each.predicate.value in NAMING for each in own)
    is_labelled = names.label(first) and names.label(second)
    return bool(is_labelled) or isinstance(second, Literal) or are_one(first, second, index)


def are_one(first: Term, second: Term, index: StatementIndex) -> bool:
    """Whether two IRIs that end alike are known to be of one thing."""
    same = f"{OWL}sameAs"
    if first in index.values(second, same) or second in index.values(first, same):
        return True
    addresses = {str(each).partition("://")[2].removeprefix("www.") for each in (first, second)}
    return prefix_of(first) == prefix_of(second) == "dbr" or (
        len(addresses) == 1 and "" not in addresses
    )
