"""The link that a property's own name spells, and the link that any clause gives."""

from dataclasses import replace
from functools import lru_cache

from grammars.english import dictionary
from grammars.english.axioms.properties import PropertyLink
from grammars.english.clauses import OBJECT, SUBJECT, Clause, Words
from grammars.english.lists import word_set
from grammars.english.morphology import singular
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import LINKS, is_participle, listed, may_be_noun
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import ARTICLES, FUNCTION_WORDS, name_words

KIND_NOUNS = word_set("axioms", "kind_nouns")
_EMPTY_NOUNS = word_set("axioms", "empty_nouns")
# What the reader of names puts between an adjective and an object that it cannot place.
_UNPLACED = ("with", "respect", "to", OBJECT)


@lru_cache(maxsize=4096)
def link_of_name(name: str, sort: Sort) -> PropertyLink:
    """The link for values of this sort. A name that fits no clause is quoted."""
    reading = reading_of(name, sort)
    parts, clause = reading.name, reading.clause
    is_noun = reading.shape in (Shape.NOUN, Shape.POSSESSION)
    if reading.shape is Shape.COUNT and not parts.negator:
        return PropertyLink(name, _with_rest(f"{reading.words} count", parts))
    if is_noun and not parts.negator and _is_noun(reading.words):
        *had, link, kind = ("", "", *reading.words.split())
        if link == "of" and kind in KIND_NOUNS and reading.is_plain and sort is Sort.NAME:
            words = ("has", "a", *had[2:], "of", OBJECT)
            return PropertyLink(name, clause=Clause(SUBJECT, words), object_noun=kind)
        return PropertyLink(name, _with_rest(reading.words, parts))
    is_whole = not (parts.negator or parts.qualifier or parts.unit)
    is_unplaced = clause.words[-4:] == _UNPLACED and "respect" not in parts.words
    takes_things = sort is Sort.NAME or sort.is_time
    if is_whole and takes_things and not is_unplaced and (found := link_of_clause(name, clause)):
        return found
    if sort is Sort.NAME and is_whole and (found := _of_predicate(name, parts.words)):
        return found
    if sort is Sort.NAME and not is_unplaced:
        words = ("has", "the", "relation", quoted(name), "to", OBJECT)
        return PropertyLink(name, clause=Clause(SUBJECT, words))
    return PropertyLink(name, f"value for {quoted(name)}")


def _of_predicate(name: str, words: Words) -> PropertyLink | None:
    """The link of a participle, its preposition and a noun: `madeOfMaterial`."""
    if len(words) < 3 or not is_participle(words[0]) or not LINKS.isdisjoint(words[2:]):
        return None
    clause = Clause(SUBJECT, ("is", *words[:2], OBJECT))
    noun = singular(" ".join(words[2:]))
    return PropertyLink(name, clause=clause, object_noun=noun) if words[1] in LINKS else None


def sense_of_name(name: str) -> PropertyLink:
    """The same for the names that are said alike, such as `hasOwner` and `owner`."""
    link = link_of_name(name, Sort.NAME)
    return replace(link, name="", object_noun=object_noun_of(link))


def link_of_clause(name: str, clause: Clause) -> PropertyLink | None:
    """The link, if the clause is about its subject and any noun phrase can fill its slot."""
    if not is_predicate(clause) or OBJECT not in clause.words or "its" in clause.words:
        return None
    words = without_uniqueness(name, clause).words
    at = words.index(OBJECT)
    before, after = words[:at], words[at + 1 :]
    start = max((n for n, word in enumerate(before) if word == "the"), default=at)
    noun = before[start + 1 :]
    if noun and LINKS.isdisjoint(noun) and before[start - 1] not in COPULA_NUMBERS:
        before = before[:start]
    else:
        noun = ()
    is_governed = before[-1] in LINKS or not set(before[:-1]) & {*COPULA_NUMBERS, *LINKS, "has"}
    is_governed |= before[0] == "has" and len(before) == 2 and not may_be_noun(before[1])
    is_free = before[-1] not in (*ARTICLES, *COPULA_NUMBERS) and (not after or after[0] in LINKS)
    if not (is_governed and is_free):
        return None
    open_clause = replace(clause, words=(*before, OBJECT, *after))
    return PropertyLink(name, clause=open_clause, object_noun=singular(" ".join(noun)) * bool(noun))


def object_noun_of(link: PropertyLink) -> str:
    """The noun for the object in a verb's name, though the link lack it: "taxon" for "is in"."""
    *others, last = relation_name(link.name).words
    if link.object_noun or link.clause is None or last in str(link.clause) or not others:
        return link.object_noun
    is_verb = link_of_name(link.name, Sort.NAME).clause is not None and others != ["does"]
    is_object = last in listed("empty_classes") or others[-1] in LINKS
    is_telling = dictionary.is_noun(last) or last in KIND_NOUNS
    is_telling = is_telling and last not in _EMPTY_NOUNS | FUNCTION_WORDS
    return singular(last) if is_verb and is_object and is_telling else ""


def is_predicate(clause: Clause) -> bool:
    return clause.owner == SUBJECT and not clause.noun


def without_uniqueness(name: str, clause: Clause) -> Clause:
    """ "is the head of" becomes "is a head of", since there may be others."""
    words = clause.words
    is_role = words[0] in COPULA_NUMBERS and words[1:2] == ("the",) and words[-2] == "of"
    if not is_role or "the" in relation_name(name).words:
        return clause
    return replace(clause, words=(words[0], "a", *words[2:]))


def quoted(name: str) -> str:
    """A name in running words, between quotation marks."""
    return f'"{name if " " in name else " ".join(name_words(name)).lower()}"'


def _with_rest(noun: str, parts: RelationName) -> str:
    unit = f" in {parts.unit}" if parts.unit else ""
    return f"{noun}{unit}" + f" ({parts.qualifier})" * bool(parts.qualifier)


def _is_noun(words: str) -> bool:
    """Whether they can follow "a", as "next" and "present in taxon" cannot."""
    own = words.split()
    head = next((own[at - 1] for at, word in enumerate(own) if at and word in LINKS), own[-1])
    return "," not in words and (may_be_noun(head) or len(head) == 1)
