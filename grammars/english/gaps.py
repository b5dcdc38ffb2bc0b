"""What is said of a relation whose value is unknown, or that has none."""

from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES


def as_unspecified(relation: str) -> str:
    """A relation's name that says only that its value is not given. A name is always given."""
    words = relation_name(relation).words
    if words == ("name",):
        return "exists"
    if reading_of(relation).shape is not Shape.NOUN:
        words = (*words[words[0] in (*PERFECT_AUXILIARIES, *COPULA_NUMBERS) :], "status")
    return " ".join(("has an unspecified", *words))


def as_possession(relation: str) -> str:
    """A relation's name that says only that there is a value: `child` gives "has child"."""
    reading = reading_of(relation)
    if reading.shape in (Shape.NOUN, Shape.POSSESSION):
        return f"has {reading.words}"
    return f'has "{" ".join(reading.name.words)}" value'
