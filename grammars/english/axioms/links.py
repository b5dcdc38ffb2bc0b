"""Chooses a property's wording: the user's phrase, or else the phrasebook's, or else its name.

A fact's wording need only follow from the fact: "is in" will do for `city`. That is true of an
axiom only where it asserts the property. In a condition, a definition, a denial or a limit the
wording must be *exact*, for "if X is in Y, then Y is a city" is false.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from grammars.english import phrasebook
from grammars.english.axioms.own_names import (
    is_bare_verb,
    is_predicate,
    link_of_clause,
    link_of_name,
    quoted,
    reading_in_ontology,
    unsaid_noun,
    without_uniqueness,
)
from grammars.english.axioms.parts import Constituent, word, worded
from grammars.english.axioms.properties import PropertyLink, verb_phrase
from grammars.english.axioms.terms import individual, sort_of, value_of
from grammars.english.circumstances import Circumstances, clauses_of_name, says_all_of, suited
from grammars.english.clauses import NO_ARTICLE, OBJECT, SUBJECT, Clause
from grammars.english.lists import word_set
from grammars.english.noun_labels import as_common_noun
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.word_classes import is_past
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.values import Value
from grammars.english.words import ARTICLES, FUNCTION_WORDS
from grammars.owl import Construct, Expression

_Rows = Sequence[RelationPhrase]
_PLACES = word_set("kinds", "containers")
_STEM = 4


class Phrases(NamedTuple):
    """A model's rows for a relation, and the choice of those that suit a value.

    `own` gives the user's rows, with what of the name they leave to be said.
    """

    own: Callable[[str], tuple[_Rows, RelationName]] = lambda name: ((), relation_name(name))
    listed: Callable[[str], _Rows] = lambda name: ()
    suitable: Callable[[_Rows, Value], _Rows] = lambda rows, value: rows


class _Row(NamedTuple):
    """A row, with what of the name it leaves to be said, such as its negation."""

    phrase: RelationPhrase
    rest: RelationName
    is_users: bool


@dataclass(frozen=True, slots=True)
class Links:
    """The wordings of properties, for places that need an exact one or for those that do not."""

    phrases: Phrases
    is_exact: bool = True

    def of(self, property_: Expression) -> PropertyLink:
        """The link that takes any noun phrase."""
        if property_.construct is Construct.INVERSE:
            return self.of(property_.parts[0]).reversed()
        name, sort = property_.name, sort_of(property_)
        link = own = link_of_name(name, sort)
        row = self._row(name, _any_value(sort))
        if row and row.rest == RelationName(row.rest.words):
            link = _users_link(name, row.phrase.clause) if row.is_users else _listed_link(own, row)
        link = link or own
        is_users = bool(row and row.is_users)
        noun = unsaid_noun(link) if self.is_exact and sort is Sort.NAME and not is_users else ""
        return replace(link, object_noun=link.object_noun or noun)

    def to_value(
        self, property_: Expression, target: Expression, plural: bool, negated: bool
    ) -> Constituent:
        """The verb phrase for an individual or a literal."""
        value, said = value_of(target), individual(target)
        if property_.construct is Construct.PROPERTY:
            if target.construct is Construct.LITERAL:
                property_ = replace(property_, parts=property_.parts or target.parts)
            if found := self._as_fact(property_, value, said, plural, negated):
                return found
        link = self.of(property_)
        if link.clause is None and value.sort.is_amount and not negated:
            return worded("has_of", said, worded("some", word("N", link.noun)), plural=plural)
        return link.to_name(said, plural, negated)

    def to_variable(self, property_: Expression, name: Constituent, negated: bool) -> Constituent:
        """The verb phrase for a variable, which stands for any of the property's values."""
        sort = sort_of(property_)
        found = sort is not Sort.TRUTH and self._as_fact(
            property_, _any_value(sort), name, False, negated
        )
        return found or self.of(property_).to_name(name, False, negated)

    def _as_fact(
        self, property_: Expression, value: Value, said: Constituent, plural: bool, negated: bool
    ) -> Constituent | None:
        """The predicate that a plain fact gets, if it has one that can stand here."""
        name = property_.name
        if negated and bool(relation_name(name).negator) != (value.truth is False):
            # A thing with no value at all satisfies this, so the two negations do not cancel.
            return PropertyLink(name, f"value for {quoted(name)}").to(said, plural, False, True)
        for clause, row in self._clauses(name, value):
            if not is_predicate(clause) or "its" in clause.words:
                continue
            link = link_of_clause(name, clause)
            if link and value.sort is Sort.NAME and not (row and row.is_users):
                noun = link.object_noun or unsaid_noun(link) * self.is_exact
                return replace(link, object_noun=noun).to_name(said, plural, negated)
            if row and not link and (row.phrase.object.is_class or row.phrase.object.is_adjective):
                if value == _any_value(value.sort):
                    continue
                said = word("NP", as_common_noun(value.text))
            words = tuple(e for e in without_uniqueness(name, clause).words if e != NO_ARTICLE)
            return verb_phrase(name, replace(clause, words=words), said, plural, negated)
        return None

    def _clauses(self, name: str, value: Value) -> Iterator[tuple[Clause, _Row | None]]:
        given = Circumstances(value)
        if row := self._row(name, value):
            yield suited(row.phrase.clause, row.rest, given)[0][0], row
            if row.is_users:
                return
        reading = reading_in_ontology(name, value.sort)
        if value.sort is not Sort.NAME or reading.name.negator:
            is_unplaced = "respect" in reading.clause.words
            for clause, _ in () if is_unplaced else clauses_of_name(reading, given):
                if _has_its_tense(name, clause) or clause.finite == reading.clause.finite:
                    yield clause, None

    def _row(self, name: str, value: Value) -> _Row | None:
        """The row that a fact would get first, unless it claims more than an axiom does."""
        own, rest = self.phrases.own(name)
        if found := self.phrases.suitable(own, value):
            return _Row(found[0], rest, True)
        listed = self.phrases.listed(name)
        row = next(iter(self.phrases.suitable(listed, value)), None)
        rest = phrasebook.rest_of_name(name) if row else rest
        if not row or _is_guarded(row) or not says_all_of(row.clause, rest, value):
            return None
        spelt = reading_in_ontology(name, value.sort).clause
        if is_predicate(spelt) and any(each.clause == spelt for each in listed):
            return None
        if value.sort is Sort.NAME and is_bare_verb(name) and row.clause.finite in COPULA_NUMBERS:
            return None
        has_senses = any(each.subject.is_condition for each in listed)
        is_origin = phrasebook.tells_the_origin(name) and not has_senses
        if not (_has_its_tense(name, row.clause) or is_origin):
            return None
        is_noun = link_of_name(name, Sort.NAME).clause is None
        is_wider = is_noun and not _is_equivalent(name, row.clause)
        return None if self.is_exact and is_wider else _Row(row, rest, False)


def _any_value(sort: Sort) -> Value:
    return Value(sort, "Y")


def _is_guarded(row: RelationPhrase) -> bool:
    return any(e.is_condition or e.types or e.is_presumed for e in (row.subject, row.object))


def _has_its_tense(name: str, clause: Clause) -> bool:
    """Whether the clause is in the past only if the name is. Not every person "died in" a place."""
    is_present = clause.is_present and clause.perfect() != clause
    is_timeless = not clause.owner or clause.finite in ("can", "may")
    return is_present or is_timeless or any(map(is_past, relation_name(name).words))


def _is_equivalent(name: str, clause: Clause) -> bool:
    """Whether the clause has the name's words, or the phrasebook lists its words as a name too."""
    words = [e for e in clause.words if e not in (OBJECT, NO_ARTICLE, *ARTICLES, *COPULA_NUMBERS)]
    letters = "".join(filter(str.isalpha, "".join((*clause.noun, *words)))).lower()
    own = [e.lower() for e in relation_name(name).words if e not in (*FUNCTION_WORDS, "has")]
    lost = [each for each in own if each[:_STEM] not in letters]
    is_alias = bool(words) and phrasebook.rank_of(" ".join(words)) == phrasebook.rank_of(name)
    return not lost or (is_alias and _PLACES.isdisjoint(lost))


def _listed_link(own: PropertyLink, row: _Row) -> PropertyLink | None:
    """A phrasebook's verb, beside the name's own noun. A row that has a noun adds nothing to it."""
    clause = row.phrase.clause
    link = link_of_clause(own.name, clause)
    if link and own.noun and ("the" in clause.words or clause.finite == "has"):
        return None
    return link and replace(link, noun=own.noun)


def _users_link(name: str, clause: Clause) -> PropertyLink | None:
    words = clause.words
    if clause.is_equation and clause.owner == SUBJECT and clause.link == "of":
        return PropertyLink(name, " ".join(clause.with_noun_in(False).noun))
    if clause.owner != OBJECT or clause.noun:
        return link_of_clause(name, clause)
    if words[0] == "is" and words[1] in ARTICLES and words[-2:] == ("of", SUBJECT):
        return PropertyLink(name, " ".join(words[2:-2]))
    turned = Clause(SUBJECT, tuple(OBJECT if e == SUBJECT else e for e in words), clause.verb)
    link = link_of_clause(name, turned)
    return link and replace(link, object_noun="").reversed()
