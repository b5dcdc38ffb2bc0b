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
    is_predicate,
    link_of_clause,
    link_of_name,
    object_noun_of,
    quoted,
    without_uniqueness,
)
from grammars.english.axioms.parts import Constituent, word, worded
from grammars.english.axioms.properties import PropertyLink, verb_phrase
from grammars.english.axioms.terms import individual, sort_of, value_of
from grammars.english.circumstances import Circumstances, clauses_of_name, says_all_of, suited
from grammars.english.clauses import NO_ARTICLE, OBJECT, SUBJECT, Clause
from grammars.english.dates import date_of
from grammars.english.lists import word_set
from grammars.english.noun_labels import as_common_noun
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import is_past
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.values import Value
from grammars.english.words import ARTICLES, FUNCTION_WORDS
from grammars.owl import Construct, Expression

_Rows = Sequence[RelationPhrase]
_PLACES = word_set("kinds", "containers")
_STEM = 4


class PropertyPhrases(NamedTuple):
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

    phrases: PropertyPhrases
    is_exact: bool = True

    def of(self, property_: Expression) -> PropertyLink:
        """The link that takes any noun phrase."""
        if property_.construct is Construct.INVERSE:
            return self.of(property_.parts[0]).reversed()
        name, sort = property_.name, sort_of(property_)
        link = own = link_of_name(name, sort)
        row = self._row(name, _any_value(sort))
        if row and row.rest == RelationName(row.rest.words):
            clause = row.phrase.clause
            if sort.is_time and is_predicate(clause):
                clause = suited(clause, row.rest, Circumstances(_any_value(sort)))[0][0]
            if row.is_users and (users := _link_of_row(name, clause)):
                return users
            link = own if row.is_users else _listed_link(own, clause) or own
        return self._with_object_noun(link) if sort is Sort.NAME else link

    def _with_object_noun(self, link: PropertyLink) -> PropertyLink:
        return replace(link, object_noun=object_noun_of(link)) if self.is_exact else link

    def to_value(
        self, property_: Expression, target: Expression, plural: bool, negated: bool
    ) -> Constituent:
        """The verb phrase for an individual or a literal."""
        value, said = value_of(target), individual(target)
        if property_.construct is Construct.PROPERTY:
            name = property_.name
            property_ = replace(property_, parts=property_.parts or target.parts)
            # A thing with no value at all is not one whose value is false.
            is_denial = is_negative(name, value) and (self.is_exact or negated)
            if is_denial and value.truth is not None:
                wording = "is_not_set" if negated else "is_set"
                return worded(wording, word("NP", quoted(name)), _truth(value), plural=plural)
            if not is_denial and (found := self._as_fact(name, value, said, plural, negated)):
                return found
        link = self.of(property_)
        if link.clause is None and value.sort.is_amount and not negated:
            return worded("has_of", said, worded("some", word("N", link.noun)), plural=plural)
        return link.to_name(said, plural, negated)

    def to_variable(self, property_: Expression, name: Constituent, negated: bool) -> Constituent:
        """The verb phrase for a variable, which stands for any of the property's values."""
        sort = sort_of(property_)
        value = _any_value(sort)
        is_sayable = sort is not Sort.TRUTH and not (negated and is_negative(property_.name, value))
        found = is_sayable and self._as_fact(property_.name, value, name, False, negated)
        return found or self.of(property_).to_name(name, False, negated)

    def _as_fact(
        self, name: str, value: Value, said: Constituent, plural: bool, negated: bool
    ) -> Constituent | None:
        """The predicate that a plain fact gets, if it has one that can stand here."""
        for clause, row in self._clauses(name, value):
            if not is_predicate(clause) or "its" in clause.words:
                continue
            link = link_of_clause(name, clause)
            if link and value.sort is Sort.NAME and not (row and row.is_users):
                return self._with_object_noun(link).to_name(said, plural, negated)
            if row and not link:
                end = row.phrase.object
                is_common = end.is_class or end.is_adjective
                if value == _any_value(Sort.NAME) and (is_common or not row.is_users):
                    continue  # not "has a Y flavour"
                said = word("NP", as_common_noun(value.text), said.term) if is_common else said
            words = tuple(e for e in without_uniqueness(name, clause).words if e != NO_ARTICLE)
            return verb_phrase(name, replace(clause, words=words), said, plural, negated)
        return None

    def _clauses(self, name: str, value: Value) -> Iterator[tuple[Clause, _Row | None]]:
        given = Circumstances(value)
        if row := self._row(name, value):
            yield suited(row.phrase.clause, row.rest, given)[0][0], row
            if row.is_users:
                return
        reading = reading_of(name, value.sort)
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
        spelt = reading_of(name, value.sort).clause
        if is_predicate(spelt) and any(each.clause == spelt for each in listed):
            return None
        is_verb = reading_of(name).shape is Shape.VERB and not relation_name(name).words[1:]
        if value.sort is Sort.NAME and is_verb and row.clause.finite in COPULA_NUMBERS:
            return None
        has_senses = any(each.subject.is_condition for each in listed)
        is_origin = phrasebook.tells_the_origin(name) and not has_senses
        if not (_has_its_tense(name, row.clause) or is_origin):
            return None
        return None if self.is_exact and _is_wider(name, row.clause) else _Row(row, rest, False)


def is_negative(name: str, value: Value) -> bool:
    """Whether the fact is said with a "not": `isTame false` and `neverEats Grass` are."""
    return bool(relation_name(name).negator) != (value.truth is False)


def _truth(value: Value) -> Constituent:
    return word("NP", "true" if value.truth else "false")


def _any_value(sort: Sort) -> Value:
    """A value that stands for all of its sort. A date takes the "on" of a day."""
    return Value(sort, "Y", date=date_of("2000-01-01") if sort is Sort.DATE else None)


def _is_guarded(row: RelationPhrase) -> bool:
    return any(e.is_condition or e.types or e.is_presumed for e in (row.subject, row.object))


def _has_its_tense(name: str, clause: Clause) -> bool:
    """Whether the clause is in the past only if the name is. Not every person "died in" a place."""
    is_present = clause.is_present and clause.perfect() != clause
    is_timeless = not clause.owner or clause.finite in ("can", "may")
    return is_present or is_timeless or any(map(is_past, relation_name(name).words))


def _is_wider(name: str, clause: Clause) -> bool:
    """Whether the clause may be true where the relation is not.

    It is not if it has the name's words, or if the phrasebook lists its words as the same relation.
    A verb's paraphrase is trusted too, unless it is the name of another relation.
    """
    words = [e for e in clause.words if e not in (OBJECT, NO_ARTICLE, *ARTICLES, *COPULA_NUMBERS)]
    letters = "".join(filter(str.isalpha, "".join((*clause.noun, *words)))).lower()
    own = [e.lower() for e in relation_name(name).words if e not in (*FUNCTION_WORDS, "has")]
    if not (lost := [each for each in own if each[:_STEM] not in letters]):
        return False
    if words and phrasebook.phrases_for(alias := " ".join(words)):
        is_same = phrasebook.rank_of(alias) == phrasebook.rank_of(name)
        return not (is_same and _PLACES.isdisjoint(lost))
    return link_of_name(name, Sort.NAME).clause is None


def _listed_link(own: PropertyLink, clause: Clause) -> PropertyLink | None:
    """A phrasebook's verb, beside the name's own noun. A row that has a noun adds nothing to it."""
    words = clause.words
    if own.noun and (not is_predicate(clause) or not {"has", *ARTICLES}.isdisjoint(words)):
        return None
    if words[-2:] == ("the", OBJECT):
        clause = replace(clause, words=(*words[:-2], OBJECT))
    link = _link_of_row(own.name, clause)
    return link and replace(link, noun=link.noun or own.noun)


def _link_of_row(name: str, clause: Clause) -> PropertyLink | None:
    """The link that a row's clause gives, whichever end it is about."""
    words = clause.words
    if is_predicate(clause) and words[:3] == ("has", OBJECT, "as") and words[3] in ARTICLES:
        return PropertyLink(name, " ".join(words[4:]))
    if clause.is_equation and clause.owner == SUBJECT and clause.link == "of":
        return PropertyLink(name, " ".join(clause.with_noun_in(False).noun))
    if clause.owner != OBJECT or clause.noun:
        return link_of_clause(name, clause)
    if words[0] == "is" and words[1] in ARTICLES and words[-2:] == ("of", SUBJECT):
        return PropertyLink(name, " ".join(words[2:-2]))
    turned = Clause(SUBJECT, tuple(OBJECT if e == SUBJECT else e for e in words), clause.verb)
    link = link_of_clause(name, turned)
    return link.reversed() if link and not link.object_noun else None
