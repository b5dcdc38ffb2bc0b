"""What is said of a relation whose value is unknown, or that has none."""

from grammars.english import dictionary, phrasebook
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.morphology import is_plural, singular
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import determined
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES
from grammars.english.words import ARTICLES, PREPOSITIONS

_NOUNS = (Shape.NOUN, Shape.POSSESSION)


def unknown_object(relation: str) -> str:
    """The "someone unknown" of "was killed by"; "" if the relation's name is no verb."""
    if not _takes_object(relation):
        return ""
    kind = _kind_of_object(relation)
    if kind is EntityKind.PLACE or relation_name(relation).words[-1] == "at":
        return "an unknown place"
    return "someone unknown" if kind is EntityKind.PERSON else "something unknown"


def as_unspecified(relation: str) -> str:
    """A relation's name that says only that its value is not given. A name is always given."""
    words = relation_name(relation).words
    if words == ("name",):
        return "exists"
    if done := _done(relation):
        return " ".join((done, "an unspecified", *words[:-1]))
    if (shape := reading_of(relation).shape) is Shape.NOUN:
        words = tuple(singular(" ".join(words)).split())
    else:
        words = words[words[0] in (*PERFECT_AUXILIARIES, *COPULA_NUMBERS) and len(words) > 1 :]
        words += ("status",) * (shape is not Shape.POSSESSION)
    return " ".join(("has an unspecified", *words))


def as_possession(relation: str) -> str:
    """A relation's name that says only that there is a value, for a truth value to deny.

    `child` gives "has child", and `owned by` "is owned by anyone".
    """
    reading = reading_of(relation)
    words = reading.name.words
    if words[:2] in (("member", "of"), ("part", "of")) and words[2:]:
        whole = words[2 + (words[2] in ARTICLES) :]
        return " ".join(("is", *determined(words[:1]), "of any", *whole))
    if reading.shape in _NOUNS:
        return f"has {reading.words}"
    if done := _done(relation):
        return " ".join((done, "any", *reading.name.words[:-1]))
    if _takes_object(relation):
        is_person = _kind_of_object(relation) is EntityKind.PERSON
        return " ".join((*reading.clause.words[:-1], "anyone" if is_person else "anything"))
    return f'has "{" ".join(reading.name.words)}" value'


def _done(relation: str) -> str:
    """The participle that ends a name such as `award received`; else ""."""
    *noun, last = relation_name(relation).words
    is_noun = bool(noun) and all(map(dictionary.is_noun, noun)) and not is_plural(noun[-1])
    return last if is_noun and last in word_set("qualifiers", "gaining_participles") else ""


def _takes_object(relation: str) -> bool:
    """Whether the name is a verb or ends in a preposition, so that any noun phrase can follow."""
    reading = reading_of(relation)
    clause, name = reading.clause, reading.name
    is_open = clause.owner == SUBJECT and not clause.noun and clause.words[-1] == OBJECT
    is_verbal = reading.shape is Shape.VERB or name.words[-1] in PREPOSITIONS
    return is_open and is_verbal and clause.words[-2] != "a" and not name.negator


def _kind_of_object(relation: str) -> EntityKind | None:
    *_, verb, last = "", *relation_name(relation).words
    is_doer = last == "by" and verb not in word_set("qualifiers", "impersonal_participles")
    return EntityKind.PERSON if is_doer else phrasebook.kinds_of_ends(relation)[1]
