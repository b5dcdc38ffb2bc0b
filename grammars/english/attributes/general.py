"""General English inside an act: a clause's pieces, an attribute as a topic, and the frames."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from grammars.english.acts import ActKind
from grammars.english.attributes.forms import CLOSE, OPEN, PREDICATES, SUBJECTS, PieceKind
from grammars.english.class_modifiers import Position, modifier_of
from grammars.english.clauses import CLASS_NOUN, NO_ARTICLE, OBJECT, SUBJECT, Clause, Words
from grammars.english.coordination import coordinated_words
from grammars.english.morphology import plurals
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import is_adjective, is_participle, may_be_noun
from grammars.english.sorts import Sort
from grammars.english.words import PREPOSITIONS

COUNT, NOUN_SLOT, NOUNS = "{count}", "{noun}", "{nouns}"
TOPIC, TOPICS, OTHERWISE = "{topic}", "{topics}", "{otherwise}"


def parts_of(clause: Clause, is_denied: bool) -> Iterator[tuple[PieceKind, Words]]:
    """The clause without its subject, in each part that it can be. Each can be a predicate."""
    if clause.is_equation and clause.owner == SUBJECT and clause.link == "of":
        if not is_denied:
            yield PieceKind.OWNED, (*clause.noun, *clause.words)
        clause = Clause(SUBJECT, ("has", OBJECT, "as", "its", *clause.noun))
    elif clause.owner != SUBJECT or clause.noun or clause.verb:
        start = ("the", *clause.noun, clause.link) * bool(clause.noun)
        words = (*start, *filter(None, [clause.owner]), *clause.words)
        inner = ("it" if each == SUBJECT else each for each in words)
        clause = Clause(SUBJECT, ("is", "such", "that", *inner))
    elif not is_denied and (modifier := modifier_of(clause, False, True)):
        words = tuple(each for each in modifier.tokens if each != CLASS_NOUN)
        if modifier.position is not Position.RELATIVE:
            yield PieceKind.PHRASE if modifier.position else PieceKind.ADJECTIVE, words
    yield PieceKind.PREDICATE, (clause.negated() if is_denied else clause).words


def place_of(clause: Clause | None) -> int:
    """How late it comes after a noun: phrases, then predicates, then what needs "whose"."""
    order = PieceKind.ADJECTIVE, PieceKind.PHRASE, PieceKind.PREDICATE, PieceKind.OWNED
    return order.index(next(parts_of(clause, False))[0] if clause else PieceKind.PREDICATE)


def topic_of(relation: str, is_plural: bool = False) -> Words:
    """The attribute without a value: "the colour", "what it is near", "whether it allows dogs"."""
    reading, words = reading_of(relation), relation_name(relation).words
    clause = reading.clause
    if NO_ARTICLE in clause.words:
        clause = replace(clause, words=tuple(each for each in clause.words if each != NO_ARTICLE))
    is_quality = is_participle(words[-1]) or (
        is_adjective(words[-1]) and not may_be_noun(words[-1])
    )
    if reading.shape is Shape.NOUN and clause.noun and not is_quality:
        return "the", *clause.noun
    pronoun, possessive = ("they", "their") if is_plural else ("it", "its")
    if clause.owner == SUBJECT and clause.words[-1] == OBJECT and clause.words[-2] in PREPOSITIONS:
        return "what", pronoun, *clause.agreeing(is_plural).words[:-1]
    clause = reading_of(relation, Sort.TRUTH).clause
    if clause.noun:
        return "whether", possessive, *clause.noun, *clause.words
    return "whether", pronoun, *clause.agreeing(is_plural).words


def regardless_of(relations: Sequence[str], is_plural: bool) -> Words:
    topics = sorted((topic_of(each, is_plural) for each in relations), key=lambda e: e[0] != "the")
    return ",", "regardless", "of", *coordinated_words(topics, "or")


def does_not_matter(relations: Sequence[str], is_named: bool) -> Words:
    verb = "do" if relations[1:] else "does"
    topics = coordinated_words(map(topic_of, relations), "and")
    return *("for", SUBJECT, ",") * is_named, *topics, verb, "not", "matter"


def is_of_several(kind: ActKind, count: str) -> bool:
    return count != "1" and NOUNS in "".join(kind.frames[:1])


class Given(NamedTuple):
    """What an input has for a frame: how many names, its class, the number of things, and so on.

    `topics` are the relations without a value, and `otherwise` is "no" or "dontcare". It
    `has_more` if there are other attributes.
    """

    names: int
    noun: str = ""
    number: str = ""
    topics: tuple[str, ...] = ()
    otherwise: str = ""
    has_more: bool = True


def frames_for(kind: ActKind, given: Given) -> Iterator[tuple[Words, frozenset[str]]]:
    """Each frame that suits the input, filled in, with the marks of what it has taken from that."""
    fillers = _fillers(given)
    needed = {TOPIC, TOPICS, OTHERWISE} & fillers.keys()
    offered = {each for frame in kind.frames for each in frame.split()}
    for frame in kind.frames:
        tokens = frame.split()
        taken = {each for each in tokens if each[0] == "{" and each not in (*SUBJECTS, *PREDICATES)}
        names = sum(each in tokens for each in SUBJECTS)
        is_named = names == given.names or (SUBJECT not in offered and given.names < 2)
        is_bare = given.noun and OPEN in tokens and taken.isdisjoint((NOUN_SLOT, NOUNS))
        is_bare = is_bare or (tokens[-2:] == [CLOSE, "?"] and not (taken or given.has_more))
        is_enough = not needed & offered or bool(needed & taken)
        if taken <= fillers.keys() and is_named and is_enough and not is_bare:
            words = tuple(word for each in tokens for word in fillers.get(each, (each,)))
            yield (
                _of_one(words) if given.number == "1" and COUNT in taken else words,
                frozenset(taken),
            )


def _fillers(given: Given) -> Mapping[str, Words]:
    topics = list(map(topic_of, given.topics))
    is_noun = len(topics) == 1 and topics[0][0] == "the"
    ending = ("or", "not") if given.otherwise == "no" else ("or", "does", "it", "not", "matter")
    fillers = {
        NOUN_SLOT: given.noun and (given.noun,),
        NOUNS: given.noun and (given.noun if given.number == "1" else plurals(given.noun)[0],),
        COUNT: given.number and (given.number,),
        TOPIC: is_noun and topics[0][1:],
        TOPICS: tuple(coordinated_words(topics, "or")),
        OTHERWISE: given.otherwise and (*[","] * (given.otherwise != "no"), *ending),
    }
    return {mark: words for mark, words in fillers.items() if isinstance(words, tuple) and words}


def _of_one(words: Words) -> Words:
    """ "there is 1 match"."""
    return tuple({"are": "is", "matches": "match"}.get(each, each) for each in words)
