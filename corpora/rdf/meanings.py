"""What one statement of a common vocabulary means, where its words alone would not say it."""

import re

from pyoxigraph import Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.fact import Fact
from corpora.rdf.literals import made_literal, point, point_in
from corpora.rdf.measures import NUMBER, with_implied_unit
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import Term
from corpora.rdf.vocabulary import PUBLISHED, among, prefix_of, prefixed
from grammars.english import phrasebook
from grammars.english.descriptions import class_noun
from grammars.english.lists import word_table
from grammars.english.relations.names import relation_name
from grammars.english.values import VERBATIM
from grammars.xsd import XSD

TRUE = made_literal("true", "boolean")
_RELATIONS = word_table(PUBLISHED, "relations")
_STATES, _MEMBERS = word_table(PUBLISHED, "states"), word_table(PUBLISHED, "members")
_ENUMERATED = {name: own.split() for name, own in word_table(PUBLISHED, "enumerated").items()}
_is_as_written = among("as_written")
_MEMBER = re.compile(r"(?:https?://(?:www\.)?schema\.org/|schema:)([A-Z]\w*)")
_LANGUAGE = re.compile(r"https?://(?:id\.loc\.gov/vocabulary|lexvo\.org/id)/iso639-\d/(\w+)")
_PAIR = re.compile(rf"({NUMBER}) ({NUMBER})")
_BIRTHDAY = re.compile(r"\d\d-\d\d")


def member_name(term: Term) -> str:
    """The name of a term of schema.org's, which JSON-LD often gives as a text."""
    found = _MEMBER.fullmatch(term.value) if isinstance(term, NamedNode | Literal) else None
    return found[1] if found else ""


def meant(fact: Fact, names: Names) -> Fact:
    """The fact with a relation and a value that say what it means."""
    if fact.is_class or len(fact.objects) != 1:
        return fact
    term, name = fact.objects[0], prefixed(fact.predicate)
    if member := member_name(term) or _bare_member(fact):
        return fact if names.label(term) else _with_member(fact, member)
    if place := point_in(term, names):
        is_location = phrasebook.sense_of(fact.relation) == phrasebook.sense_of("location")
        fact = fact.stating(made_literal(place, VERBATIM), relation="coordinates" * is_location)
    if not name:
        return fact
    if not names.label(fact.predicate):
        fact = fact._replace(relation=_RELATIONS.get(name, fact.relation))
    text = text_of(term)
    if isinstance(term, NamedNode) and (found := _LANGUAGE.fullmatch(term.value)):
        return fact.stating(Literal(found[1]))
    if name == "georss:point" and (found := _PAIR.fullmatch(text)):
        return fact.stating(made_literal(point(*found.groups()), VERBATIM))
    if name == "foaf:birthday" and _BIRTHDAY.fullmatch(text):
        return fact.stating(made_literal(f"--{text}", "gMonthDay"))
    if text and _is_as_written(fact.predicate):  # with a comma, one item would seem to be two
        return fact.stating(made_literal(f'"{text}"' if ", " in text else text, VERBATIM))
    if name == "schema:recipeYield" and text.isdecimal():
        return fact._replace(relation="servings")
    is_bare = isinstance(term, Literal) and term.datatype.value.startswith(XSD)
    is_bare &= not relation_name(fact.relation).unit  # as the label "runtime (s)" has
    if is_bare and (amount := with_implied_unit(text, fact.predicate)):
        return fact.stating(made_literal(amount, "decimal"))
    return fact


def _bare_member(fact: Fact) -> str:
    is_enumerated = prefix_of(fact.predicate) == "schema" and fact.name in _ENUMERATED["predicates"]
    text = text_of(fact.objects[0]) if is_enumerated else ""
    return text if re.fullmatch(r"[A-Z]\w+", text) else ""


def _with_member(fact: Fact, member: str) -> Fact:
    if member in ("True", "False"):
        return fact.stating(made_literal(member.lower(), "boolean"))
    if member in _STATES:
        return fact.stating(TRUE, relation=_STATES[member])
    if member in _ENUMERATED["defaults"]:
        fact = fact._replace(reason=fact.reason or Reason.HOUSEKEEPING)
    # Under `itemCondition`, UsedCondition is "used".
    words, told = class_noun(member).split(), relation_name(fact.relation).lemmas
    own = [each for each in words if each.lower() not in told] or words
    return fact.stating(Literal(_MEMBERS.get(member, " ".join(own))))
