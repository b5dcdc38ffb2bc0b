"""The clauses that say one triple, suited to its value, its polarity and its time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from grammars.english import dictionary, units
from grammars.english.clauses import OBJECT, OBJECTS, SUBJECT, Clause, Words
from grammars.english.commas import members_of
from grammars.english.dates import Era
from grammars.english.kinds import EntityKind, is_land, is_territory
from grammars.english.lists import word_set
from grammars.english.markers import POSSESSIVE
from grammars.english.morphology import (
    agree,
    head_word,
    is_list_of_names,
    is_plural,
    plurals,
    singular,
)
from grammars.english.paraphrases import VAGUE_RELATIONS
from grammars.english.prepositions import suited_preposition
from grammars.english.qualified_clauses import qualified
from grammars.english.qualifiers import Qualifiers
from grammars.english.relations.names import MEASURE_NOUNS, RelationName
from grammars.english.relations.reading import Reading, Shape
from grammars.english.relations.word_classes import determined, head_of, listed, may_be_noun
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.values import Value
from grammars.english.verbal import by_verb
from grammars.english.words import FUNCTION_WORDS, INDEFINITE_ARTICLES, PREPOSITIONS

_LASTING = word_set("kinds", "lasting")
_MANY_VALUED = word_set("relation_names", "many_valued")
_TURNED, _LABELLED, _BY_NOUN, _ABOUT_SUBJECT = 0.15, 0.7, 0.1, 0.7


class Circumstances(NamedTuple):
    """All of a triple that bears on its wording, beside its relation."""

    value: Value
    is_list: bool = False
    is_plural: bool = False  # the object is one plural name, such as "lentils"
    is_past: bool = False  # the subject is dead or gone
    is_of_several: bool = False  # the subject is a list
    subject_kind: EntityKind | None = None
    qualifiers: Qualifiers | None = None  # those of the one fact; a list's members say their own
    is_over: bool = False  # every fact of the list has ended
    is_partial: bool = False  # the relation has other values too
    is_further: bool = False  # and some of them have been said
    is_reflexive: bool = False


@lru_cache(maxsize=4096)
def clauses_of_name(reading: Reading, given: Circumstances) -> list[tuple[Clause, float]]:
    """The clauses that a relation's name spells, each with how much it is preferred."""
    verbal = by_verb(reading, given.value.sort, given.subject_kind) or _had(reading, given)
    own = suited(reading.clause, reading.name, given)
    if not verbal:
        return own
    return [*suited(verbal, reading.name, given), *((e, share * _BY_NOUN) for e, share in own)]


def names_list(name: str) -> bool:
    return name.startswith(("List of ", "list of "))


def clauses_of_list(reading: Reading, given: Circumstances) -> Iterator[tuple[Clause, float]]:
    """ "includes the station B", for a noun whose value is no amount and no time."""
    if reading.shape is Shape.NOUN and given.value.sort in (Sort.NAME, Sort.TEXT):
        clause = Clause(SUBJECT, ("includes", "the", *reading.words.split(), OBJECT))
        yield from suited(clause, reading.name, given)


def _had(reading: Reading, given: Circumstances) -> Clause | None:
    """ "has a flow of B", for an amount."""
    clause = reading.clause
    if not (given.value.sort.is_amount and clause.is_equation and clause.link == "of"):
        return None
    head = head_of(clause.noun)
    if given.is_list or reading.name.negator or "of" in clause.noun or is_plural(head):
        return None
    if head in MEASURE_NOUNS or (dictionary.is_count(head) and determined(clause.noun)[0] == "a"):
        verb = "has" if clause.is_present else "had"
        return Clause(SUBJECT, (verb, "a", *clause.noun, "of", OBJECT))
    return None


def possession(given: Circumstances) -> Clause:
    """The clause for an object whose own noun says the relation: "has a child"."""
    return Clause(SUBJECT, ("had" if given.is_past else "has", OBJECT))


@lru_cache(maxsize=4096)
def suited(clause: Clause, name: RelationName, given: Circumstances) -> list[tuple[Clause, float]]:
    """The clause and, for "the N of A is B", also "B is the N of A"."""
    return list(_suited(clause, name, given))


def _suited(
    clause: Clause, name: RelationName, given: Circumstances
) -> Iterator[tuple[Clause, float]]:
    value = given.value
    for each, share in _numbered(clause, given):
        each = _with_bracket(each, name.qualifier, head_of(clause.noun or ("",)), value)
        if given.is_list if each.owner == OBJECT else given.is_of_several:
            each = each.said_of_several()
        each = _with_value(each, name, value, given.is_list)
        each = _reflexive(each) if given.is_reflexive else each
        each = each.future() if value.era is Era.FUTURE else each
        if (
            given.is_past
            and value.era is not Era.FUTURE
            and _LASTING.isdisjoint((*each.noun, *each.words))
            and not _tells_the_end(name, value)
        ):
            each = each.past()
        each = each.past() if given.is_over else each
        each = qualified(each, given.qualifiers, value) if given.qualifiers else each
        if bool(name.negator) != (value.truth is False):
            each = each.negated(name.negator or "not")
        elif given.is_further:
            each = each.with_adverb("also")
        yield each, share


def suited_joint(clause: Clause, values: Sequence[Value], is_past: bool) -> Clause | None:
    """A row for several relations, suited to their values. None if one is still to come."""
    if any(each.era is Era.FUTURE for each in values):
        return None
    words, name = list(clause.words), RelationName(("value",))
    for slot, value in zip(OBJECTS, values, strict=False):
        at = words.index(slot)
        words[at - 1] = suited_preposition(words[at - 1], name, value)
    clause = replace(clause, words=tuple(words))
    return clause.past() if is_past and _LASTING.isdisjoint(words) else clause


def _reflexive(clause: Clause) -> Clause:
    """ "owns itself", "is its own parent"."""
    if clause.is_equation:
        return Clause(SUBJECT, (clause.finite, OBJECT, POSSESSIVE, "own", *clause.noun))
    if clause.owner == OBJECT and not clause.noun:
        words = tuple(OBJECT if each == SUBJECT else each for each in clause.words)
        return replace(clause, owner=SUBJECT, words=words)
    return clause.active() or clause


def _tells_the_end(name: RelationName, value: Value) -> bool:
    return value.text.lower() in _LASTING or (
        value.truth is not None and name.head in word_set("kinds", "living")
    )


def _is_one(value: Value) -> bool:
    """Not "S, M, L", nor "required"."""
    text = value.short_text
    is_noun = not text.islower() or may_be_noun(head_word(text))
    return is_noun and not members_of(text)[1:]


def _numbered(clause: Clause, given: Circumstances) -> Iterator[tuple[Clause, float]]:
    """A list has "hobbies", and one name among the `members` is "one of the members"."""
    if given.is_partial and clause.owner == SUBJECT and clause.is_equation:
        verb = "include" if clause.is_present else "included"
        yield replace(clause.with_noun_in(True), words=(verb, OBJECT)), 1.0
        return
    if given.is_partial and clause.words == ("consists", "of", OBJECT):
        clause = replace(clause, words=("includes", OBJECT))
    if not clause.is_equation or clause.link != "of":
        is_counted = clause.is_equation and not dictionary.is_mass(head_of(clause.noun))
        yield clause.with_noun_in(True) if is_counted and given.is_list else clause, 1.0
        yield from _about_subject(clause, given)
        return
    noun = " ".join(clause.noun)
    is_many = singular(noun) != noun
    is_name = given.value.sort is Sort.NAME and not given.value.is_literal
    is_several = given.is_list or (
        given.value.sort is Sort.NAME and is_list_of_names(given.value.text)
    )
    if is_several and not is_plural(noun) and not _is_mass(clause.noun):
        clause = clause.with_noun_in(True)
    elif is_name and not (is_many or given.is_list) and _is_one_of_many(clause.noun):
        had = "has" if clause.is_present else "had"
        yield Clause(OBJECT, (clause.finite, "a", *clause.noun, "of", SUBJECT)), 1.0
        yield Clause(SUBJECT, (had, OBJECT, "as", "a", *clause.noun)), _LABELLED
        return
    elif is_many and is_name and not (given.is_list or given.is_plural) and _is_one(given.value):
        words = (agree(clause.finite, False), "one", "of", "the", *clause.noun, "of", SUBJECT)
        yield Clause(OBJECT, words), 1.0
        yield Clause(SUBJECT, ("has", OBJECT, "as", "one", "of", "its", *clause.noun)), _TURNED
        return
    yield clause, 1.0
    if (
        given.value.sort is Sort.TEXT
        and (
            head_of(clause.noun) in listed("code_nouns") or not dictionary.is_noun(clause.noun[-1])
        )
        and not is_plural(noun)
        and PREPOSITIONS.isdisjoint(clause.noun)
        and not given.is_list
    ):
        yield (
            Clause(SUBJECT, ("has" if clause.is_present else "had", "the", *clause.noun, OBJECT)),
            _LABELLED,
        )
    # "Peru is the country of A" is no way to describe A.
    head = singular(head_of(clause.noun))
    if is_name and not given.value.text.islower() and head not in VAGUE_RELATIONS:
        yield Clause(OBJECT, (clause.finite, "the", *clause.noun, "of", SUBJECT)), _TURNED


def _is_mass(noun: Words) -> bool:
    head = head_of(noun)
    return dictionary.is_mass(head) or head in word_set("countability", "mass")


def _about_subject(clause: Clause, given: Circumstances) -> Iterator[tuple[Clause, float]]:
    """For "B is the coach of A", the clause that can go on about A: "its coach is B"."""
    finite, article, *noun = (*clause.words[:-2], "", "")[: max(len(clause.words) - 2, 2)]
    is_turned = clause.owner == OBJECT and clause.words[-1] == SUBJECT and not clause.noun
    is_turned = is_turned and clause.words[-2] in PREPOSITIONS
    # A past one would clash with the present of its neighbours.
    is_turned = is_turned and clause.is_present
    if not (is_turned and noun and finite in COPULA_NUMBERS) or given.is_reflexive:
        return
    turned = Clause(SUBJECT, (finite, OBJECT), 0, tuple(noun))
    if article == "the":
        yield turned.with_noun_in(True) if given.is_list else turned, _ABOUT_SUBJECT
    elif article in INDEFINITE_ARTICLES and given.is_list and clause.words[-2] == "of":
        verb = "include" if clause.is_present else "included"
        yield replace(turned.with_noun_in(True), words=(verb, OBJECT)), _ABOUT_SUBJECT


def _is_one_of_many(noun: Words) -> bool:
    """ "The ingredient of A" would say that it has no other."""
    return head_of(noun) in _MANY_VALUED and determined(noun)[0] == "a"


def _with_bracket(clause: Clause, qualifier: str, head: str, value: Value) -> Clause:
    """The qualifier follows the relation's own words, lest it be taken for the object's."""
    if not qualifier:
        return clause
    if clause.noun:
        return replace(clause, noun=(*clause.noun, f"({qualifier})"))
    words = clause.words
    at = words.index(OBJECT) if OBJECT in words and value.sort is Sort.NAME else len(words)
    at -= words[at - 1] in PREPOSITIONS
    at = next((n + 1 for n, word in enumerate(words) if singular(word) == singular(head)), at)
    return replace(clause, words=(*words[:at], f"({qualifier})", *words[at:]))


def _with_value(clause: Clause, name: RelationName, value: Value, is_list: bool) -> Clause:
    """With the relation's unit, the time's preposition, and "1 page" for "1 pages"."""
    if OBJECT not in clause.words:
        return clause
    words, at = list(clause.words), clause.words.index(OBJECT)
    words[at - 1] = suited_preposition(words[at - 1], name, value)
    if value.sort is Sort.NAME and not is_list:
        words[at - 1] = "in" if words[at - 1] == "at" and is_land(value.text) else words[at - 1]
        words = _without_repeated_noun(words, value.short_text.lower().split())
        at = words.index(OBJECT)
    words = _for_several(words, at) if is_list else words
    end = at + 1
    while end < len(words) and words[end].isalpha() and words[end] not in FUNCTION_WORDS:
        end += 1
    if value.is_one and not value.unit:
        words[at + 1 : end] = _in_the_singular(words[at + 1 : end])
    if value.unit and words[at + 1 : at + 2] and units.unit_of(words[at + 1]):
        del words[at + 1]  # a phrase's own unit never joins the value's
    if value.unit == "%" and words[at - 1 : at + 2 : 2] == ["contains", "of"]:
        del words[at + 1]
    if name.unit and not value.unit:
        unit = units.agreeing(name.unit, value.is_one)
        words.insert(
            at + 1, unit if value.sort is Sort.NUMBER or value.text[-1].isdigit() else f"({unit})"
        )
    return clause if tuple(words) == clause.words else replace(clause, words=tuple(words))


def _for_several(words: list[str], at: int) -> list[str]:
    """ "the clubs A and B", "the A and B genres", "A and B as hobbies"."""
    before, after = words[:at], words[at + 1 :]
    is_apposed = "the" in before[-3:-1] and before[-1] not in FUNCTION_WORDS
    if is_apposed and before[-2] not in PREPOSITIONS and not dictionary.is_mass(before[-1]):
        before[-1] = plurals(before[-1])[0]
    is_role = after[:1] == ["as"] and after[1:2] in (["a"], ["an"], ["its"]) and bool(after[2:])
    if is_role or (before[-1:] == ["the"] and len(after) == 1 and dictionary.is_noun(after[-1])):
        after = [each for each in after[:-1] if each not in INDEFINITE_ARTICLES]
        after.append(plurals(words[-1])[0])
    return [*before, OBJECT, *after]


def _without_repeated_noun(words: list[str], name: list[str]) -> list[str]:
    """Not "the club Groucho Club", "the region of Tarn Region" or "Thai cuisine cuisine"."""
    at = words.index(OBJECT)
    if words[at - 1] == "the" and words[at + 1 :] == ["region"]:
        is_whole = is_territory(" ".join(name).title()) or (
            name[1:] and dictionary.is_noun(name[-1])
        )
        return [*words[: at - 1], OBJECT] if is_whole else words
    if len(name) > 1 and words[at + 1 : at + 2] == name[-1:]:
        return words[: at + 1] + words[at + 2 :]
    start = max((n for n, word in enumerate(words[:at]) if word == "the"), default=at)
    nouns = words[start + 1 : at - (words[at - 1] == "of")]
    is_apposed = bool(nouns) and FUNCTION_WORDS.isdisjoint(nouns) and start > 0
    is_class = words[start - 1] not in (*COPULA_NUMBERS, "has", "had")
    if is_apposed and is_class and len(name) > 1 and nouns[-1] in name:
        return words[:start] + words[at:]
    return words


def _in_the_singular(words: list[str]) -> list[str]:
    """Only the last plural is counted: "1 sports hall", "1 mile away"."""
    last = max((at for at, word in enumerate(words) if is_plural(word)), default=None)
    return [singular(word) if at == last else word for at, word in enumerate(words)]


def says_all_of(clause: Clause, name: RelationName, value: Value) -> bool:
    """A general wording has no room for a qualifier, a truth, or a unit before its own noun."""
    after = clause.words[clause.words.index(OBJECT) + 1 :][:1] if OBJECT in clause.words else ()
    has_two_units = bool(value.unit or name.unit) and any(map(is_plural, after))
    is_printed = value.truth is not None and OBJECT in clause.words
    return not (name.qualifier or has_two_units or is_printed)


def has_unit_conflict(name: RelationName, value: Value) -> bool:
    if not (name.unit and value.unit and value.quantity):
        return False
    # "$1.2 million" is in dollars, and in millions of them.
    words = f"{value.quantity.currency} {value.quantity.unit}".split()
    plain = (each for each in words if each not in units.MULTIPLIERS)
    spellings = value.unit, " ".join(words), " ".join(plain)
    return not any(units.same_unit(name.unit, each) for each in spellings if each)


def suits_any_tree(reading: Reading) -> bool:
    """Whether a name can stand in any tree for its shape, which cannot choose "is" or "was".

    One of several `members` is not "the member", nor is Peru "the country" of someone.
    """
    if not (noun := " ".join(reading.clause.noun)):
        return reading.shape is not Shape.PREDICATE
    is_odd = noun != reading.words or noun.split()[-1] in VAGUE_RELATIONS | _MANY_VALUED
    return reading.shape is not Shape.PREDICATE and not is_odd
