"""The words for an ontology's named terms: its classes, datatypes, individuals and literals."""

from collections.abc import Iterable
from dataclasses import replace

from grammars.english import dictionary
from grammars.english.axioms.parts import Constituent, word, worded
from grammars.english.descriptions import THING, class_noun
from grammars.english.kinds import EntityKind, head_noun, is_class_noun, kind_of_class
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import plurals
from grammars.english.proper_nouns import takes_the
from grammars.english.sorts import Sort
from grammars.english.values import Value, typed
from grammars.owl import Construct, Expression

NAMED = (Construct.CLASS, Construct.DATATYPE)
_DATATYPES = word_table("axioms", "datatypes")
_SUBSTANCES = word_set("axioms", "substances")
_ATTRIBUTES = word_set("axioms", "attributes")
_COUNTING_WORDS = word_set("axioms", "counting_words")
_DEGREES = ("ness", "ity")


def with_attribute(name: str, parents: Iterable[str]) -> str:
    """A class's noun. That of `Medium` under `Spiciness` is "medium spiciness"."""
    if not dictionary.has(name, dictionary.ADJECTIVE):
        return name
    for parent in sorted(parents):
        head = head_noun(parent)
        stem = head.removesuffix("ity")
        is_degree = head.endswith("ness") or any(
            dictionary.has(each, dictionary.ADJECTIVE)
            for each in (stem, f"{stem}e")
            if stem != head
        )
        if is_degree or head in _ATTRIBUTES:
            return f"{name} {parent}"
    return name


def is_noun(each: Expression) -> bool:
    """Whether it is a named class that a noun says, as `Hot` is not."""
    name = each.name
    is_quality = dictionary.has(name, dictionary.ADJECTIVE) and not is_class_noun(name)
    is_quality = is_quality and name.islower() and not dictionary.is_count(name)
    return each.construct is Construct.DATATYPE or (each.construct in NAMED and not is_quality)


def is_uncounted(noun_: str) -> bool:
    """Whether it never takes "a". An abstract noun does, for a degree or an occasion."""
    head = head_noun(noun_)
    is_abstract = head.endswith((*_DEGREES, "ion", "ing", "sis")) and head != "information"
    return dictionary.is_mass(head) and not is_abstract and head not in _ATTRIBUTES


def is_mass(each: Expression) -> bool:
    is_substance = is_uncounted(each.name) or each.name in _SUBSTANCES
    return each.construct is Construct.CLASS and is_substance


def is_personal(noun_: str) -> bool:
    return kind_of_class(noun_) is EntityKind.PERSON


def says_role(each: Expression, role: str) -> bool:
    """Whether a class's noun can stand for a property's, as "cheese topping" can for "topping".

    A noun for a person cannot: an owner who is a dog owner is not one's "dog owner".
    """
    if each.construct is not Construct.CLASS or not f" {each.name}".endswith(f" {role}"):
        return False
    modifiers = each.name.removesuffix(role).split()
    return not modifiers or (_COUNTING_WORDS.isdisjoint(modifiers) and not is_personal(role))


def inflected(noun_: str, plural: bool) -> Constituent:
    """Any bracket stays after the noun."""
    start, bracket, rest = noun_.partition(" (")
    return word("N", f"{plurals(start)[0]}{bracket}{rest}" if plural else noun_)


def noun(each: Expression, plural: bool = False) -> Constituent:
    name = each.name
    if each.construct is Construct.DATATYPE:
        name = _DATATYPES.get(name) or class_noun(name)
    elif not is_noun(each):
        name = f"{name} {THING}"
    return replace(inflected(name, plural and not is_mass(each)), term=each.name)


def indefinite(each: Expression, plural: bool = False) -> Constituent:
    """What follows "is": "a pizza", "pizzas", "meat" or "hot"."""
    if not is_noun(each):
        return word("NP", each.name, each.name)
    return worded("bare" if plural or is_mass(each) else "some", noun(each, plural))


def individual(each: Expression) -> Constituent:
    """The noun phrase for an individual or a literal."""
    if each.construct is Construct.INDIVIDUAL:
        return word("NP", "the " * takes_the(each.name, None) + each.name, each.name)
    value = value_of(each)
    if value.sort in (Sort.NAME, Sort.TEXT):
        return word("NP", f'"{each.name}"', each.name)
    return word("NP", value.spellings().get("day-month", value.text), each.name)


def value_of(each: Expression) -> Value:
    """The typed value of an individual or a literal."""
    if each.construct is Construct.INDIVIDUAL:
        return Value(Sort.NAME, each.name)
    value = typed(each.name, (), each.parts[0].name, True)
    is_text = each.parts[0].name == "string" and value.sort not in (Sort.NAME, Sort.TRUTH)
    return Value(Sort.TEXT, each.name, is_literal=True) if is_text else value


def sort_of(property_: Expression) -> Sort:
    """The sort of a property's values, by their datatype."""
    if property_.construct is not Construct.PROPERTY or not property_.parts:
        return Sort.NAME
    datatype = property_.parts[0].name
    if datatype in word_set("values", "time_datatypes"):
        return Sort.YEAR if datatype.startswith("gYear") else Sort.DATE
    if datatype in word_set("values", "numeric_datatypes"):
        return Sort.NUMBER
    return Sort.TRUTH if datatype == "boolean" else Sort.TEXT
