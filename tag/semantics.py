"""Flat semantics: literals, and the input of a realisation."""

from dataclasses import dataclass

from tag.features import ANY, Features, Value


@dataclass(frozen=True, slots=True)
class Literal:
    """One predication of a flat semantics: `handle:predicate(arguments)`.

    `charges` (lexicon only) is empty, or -1, 0 or +1 for the handle and then each argument.
    `constraints` (input only) are labels that the covering tree's trace must hold.
    """

    predicate: Value
    arguments: tuple[Value, ...] = ()
    handle: Value = ANY
    charges: tuple[int, ...] = ()
    constraints: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SemanticInput:
    """What is to be said: a test suite's case, or a scenario's facts."""

    name: str
    literals: tuple[Literal, ...]
    index_constraints: Features = ()
    sentences: tuple[str, ...] = ()
