"""A relation's reading: the clause that its name spells, for one sort of object."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from grammars.english import dictionary
from grammars.english.clauses import (
    MODALS,
    NO_ARTICLE,
    OBJECT,
    SUBJECT,
    Clause,
    Words,
    parse_clause,
)
from grammars.english.morphology import conjugate, is_plural, singular
from grammars.english.relations import nouns, truths
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.verbs import complement, verb_phrase
from grammars.english.relations.word_classes import (
    LINKS,
    determined,
    head_of,
    is_adjective,
    is_participle,
    listed,
    may_be_noun,
    verb_of,
)
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES
from grammars.english.words import DETERMINERS, FUNCTION_WORDS, PREPOSITIONS


class Shape(Enum):
    """The grammatical form of a relation's name."""

    NOUN = "noun"  # color: "the color of A is B"
    COUNT = "count"  # numberOfPages: "A has B pages"
    MEASURE = "measure"  # depthBelowGround (in metres): "A is B metres below ground"
    POSSESSION = "possession"  # has-part: "A has B as a part"
    VERB = "verb"  # causes: "A causes B"
    PREDICATE = "predicate"  # greater-than, locatedIn: "A is greater than B"
    PREPOSITION = "preposition"  # is-inside: "A is inside B", "A inside B"
    OTHER = "other"  # acquired, mayTreat, lyricsBy: only its own clause says it

    @property
    def relation(self) -> str:
        """Stands in a lexicon for any relation of this shape."""
        return f"any.{self.value}"


@dataclass(frozen=True, slots=True)
class Reading:
    """What a relation's name says, as a clause.

    `clause` is affirmative, and lacks the name's unit and qualifier.
    `words` anchor any tree for the `shape`: a verb in its plain form, or a noun in the singular.
    """

    name: RelationName
    clause: Clause
    shape: Shape
    words: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether its shape and words say all that the name says."""
        name = self.name
        return self.shape is not Shape.OTHER and not (name.negator or name.qualifier or name.unit)


@lru_cache(maxsize=65536)
def reading_of(relation: str, sort: Sort = Sort.NAME) -> Reading:
    name = relation_name(relation)
    words = name.words
    if is_adjective(name.qualifier) and _read(name, words, sort).shape is Shape.NOUN:
        words, name = (name.qualifier, *words), replace(name, qualifier="")
    return _read(name, words, sort)


def _read(name: RelationName, words: Words, sort: Sort) -> Reading:
    first, rest = words[0], words[1:]
    if " ".join(words) in listed("class_relations") and sort is not Sort.TRUTH:
        return _of_clause(name, (SUBJECT, "is", "a", OBJECT))
    if name.is_plain_noun and sort is not Sort.TRUTH:
        return _attribute(name, tuple(each for each in words if each != name.words[0]))
    if first in PERFECT_AUXILIARIES and rest and not _is_perfect(rest, sort):
        return _possession(name, "had" if first == "had" else "has", rest, sort)
    if rest and (phrase := _after_auxiliary(first, rest, sort)):
        return _of_clause(name, (SUBJECT, *phrase))
    if sort is Sort.TRUTH:
        is_bare = not rest and (first in FUNCTION_WORDS or first in MODALS)
        marked = (SUBJECT, "is", "marked", f'"{first}"')
        return _of_clause(name, marked if is_bare else truths.statement(words))
    if phrase := verb_phrase(words, sort):
        return _of_clause(name, (SUBJECT, *phrase))
    if len(words) == 3 and words[1] in ("for", "to") and is_adjective(first) and sort is Sort.NAME:
        return _of_clause(name, (SUBJECT, "is", *words[:2], NO_ARTICLE, OBJECT))  # fitForUse
    if clause := nouns.with_noun_first(words, sort):
        return _of_clause(name, clause)
    if things := nouns.counted(words, sort):
        return _count(name, "has", things)
    has_unit = sort is Sort.QUANTITY or (name.unit and sort is Sort.NUMBER)
    if has_unit and words[1:2] and words[1] in listed("directions"):
        measure = Clause(SUBJECT, ("is", OBJECT, *(each for each in rest if each != "the")))
        return Reading(name, measure, Shape.MEASURE, " ".join(measure.words[2:]))
    if phrase := nouns.predicate(words, sort):
        return _of_clause(name, (SUBJECT, "is", *phrase))
    words = words[first in DETERMINERS and bool(rest) :]
    if nouns.is_noun_phrase(words):
        return _attribute(name, words)
    quoted = f'"{" ".join(words)}"'
    return Reading(name, Clause(SUBJECT, ("is", OBJECT), 0, (quoted, "value")), Shape.OTHER)


def _attribute(name: RelationName, words: Words) -> Reading:
    if " ".join(words[-2:]) in listed("title_endings") and words[2:]:
        words = (*words[:-3], "-".join(words[-3:]))
    noun = " ".join(words)
    end = nouns.first_participle(words)
    if end < len(words) and not may_be_noun(head_of(words)):
        copula = "are" if is_plural(" ".join(words[:end])) else "is"
        return Reading(name, Clause(SUBJECT, (copula, OBJECT), 0, words, "for"), Shape.OTHER)
    if nouns.is_initialism(head_of(words)):
        return Reading(name, Clause(SUBJECT, ("is", OBJECT), 0, words), Shape.NOUN, noun)
    clause = Clause(SUBJECT, ("are" if is_plural(noun) else "is", OBJECT), 0, words)
    return Reading(name, clause, Shape.NOUN, singular(noun))


def _count(name: RelationName, verb: str, things: Words) -> Reading:
    shape = Shape.COUNT if verb == "has" and is_plural(things[-1]) else Shape.OTHER
    return Reading(
        name, Clause(SUBJECT, (verb, OBJECT, *things)), shape, singular(" ".join(things))
    )


def _is_perfect(rest: Words, sort: Sort) -> bool:
    """`hasVisited` is a verb's, and `hasEstimatedCost` a noun's."""
    is_adjectival = rest[0] in listed("adjectival_participles") and rest[-1] not in LINKS
    is_attribute = (
        len(rest) > 1 and rest[1] not in LINKS and (is_adjectival or sort is not Sort.NAME)
    )
    return is_participle(rest[0]) and not is_attribute


def _possession(name: RelationName, verb: str, rest: Words, sort: Sort) -> Reading:
    if sort is Sort.TRUTH:
        return _of_clause(name, (SUBJECT, verb, *determined(rest)))
    if rest[0] in PREPOSITIONS:
        return _of_clause(name, (SUBJECT, verb, OBJECT, *rest))
    if rest[-1] in LINKS:
        return _of_clause(name, (SUBJECT, verb, *determined(rest), OBJECT))
    rest = rest[rest[0] in DETERMINERS and len(rest) > 1 :]
    if things := nouns.counted(rest, sort):
        return _count(name, verb, things)
    if not nouns.is_noun_phrase(rest) or rest[0] in DETERMINERS:
        return _of_clause(name, (SUBJECT, verb, *rest, OBJECT))
    if sort is not Sort.NAME or name.negator:
        reading = _attribute(name, rest)
        return replace(reading, clause=reading.clause.past()) if verb == "had" else reading
    noun = singular(" ".join(rest))
    article = () if dictionary.is_mass(head_of(rest)) or is_plural(noun) else ("a",)
    clause = Clause(SUBJECT, (verb, OBJECT, "as", *article, *noun.split()))
    return Reading(name, clause, Shape.POSSESSION if verb == "has" else Shape.OTHER, noun)


def _after_auxiliary(first: str, rest: Words, sort: Sort) -> Words | None:
    if first in COPULA_NUMBERS:
        return ("was" if first in ("was", "were") else "is", *_after_copula(rest, sort))
    if first in PERFECT_AUXILIARIES or first in MODALS:
        helper = "has" if first == "have" else first
        if rest[0] in ("be", "been") and rest[1:]:
            return (helper, rest[0], *_after_copula(rest[1:], sort))
        is_verb = first in PERFECT_AUXILIARIES or verb_of(rest[0], "VB") or not may_be_noun(rest[0])
        is_verb = is_verb or not dictionary.is_known(rest[0])
        return (helper, rest[0], *complement(rest[0], rest[1:], sort)) if is_verb else None
    if first in ("do", "does", "did"):
        verb = conjugate(rest[0], "VBD" if first == "did" else "VBZ")
        return (verb, *complement(verb, rest[1:], sort))
    return None


def _after_copula(words: Words, sort: Sort) -> Words:
    if sort is Sort.TRUTH:
        return truths.described(words)
    at = next((at for at, word in enumerate(words) if not word.endswith("ly")), 0)
    first, rest = words[at], words[at + 1 :]
    is_noun = rest[:1] == ("of",) and dictionary.is_noun(first)
    is_progressive = verb_of(first, "VBG") and (not rest or rest[0] in LINKS) and not is_noun
    if is_participle(first) or is_progressive:
        is_passive = is_participle(first)
        return (*words[: at + 1], *complement(first, rest, sort, is_passive))
    if phrase := nouns.predicate(words, sort):
        return phrase
    if is_adjective(head_of(words)) and not may_be_noun(head_of(words)):
        return (*words, "in" if sort.is_time else "with respect to", OBJECT)
    if words[0] in DETERMINERS and words[-2:-1] == ("of",):
        return (*words[:-2], "of", "the", words[-1], OBJECT)
    link = "in" if sort.is_time else "of"
    return (*determined(words, unique=True), link, OBJECT)


def _of_clause(name: RelationName, tokens: Words) -> Reading:
    """Its shape is that of a present-tense clause that ends with its object."""
    clause = parse_clause(" ".join(tokens))
    if not clause.owner and tokens[0] == SUBJECT:
        clause = Clause(SUBJECT, tokens[1:])
    finite, *between = clause.words[:-1] or ("",)
    is_simple = not clause.noun and not clause.verb and clause.words[-1] == OBJECT
    if not is_simple or not clause.is_present or not {"a", "the", ","}.isdisjoint(between):
        return Reading(name, clause, Shape.OTHER)
    if finite != "is":
        lemma = dictionary.lemma_as(finite, "VBZ") or finite.removesuffix("s")
        return Reading(name, clause, Shape.VERB, " ".join((lemma, *between)))
    is_preposition = bool(between) and between[0] in PREPOSITIONS
    shape = Shape.PREPOSITION if is_preposition else Shape.PREDICATE
    return Reading(name, clause, shape, " ".join(between))
