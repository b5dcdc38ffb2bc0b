"""Values and flat feature structures."""

from dataclasses import dataclass
from operator import itemgetter
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Variable:
    """A unification variable: `?X`, or `?X/a|b` when `allowed` restricts it."""

    name: str
    allowed: frozenset[str] | None = None


# Matches anything and shares nothing. Compare with `==`: it may have crossed a process.
ANY = Variable("_")

# A constant, an atomic disjunction of two or more constants, or a variable.
Value: TypeAlias = str | frozenset[str] | Variable


@dataclass(frozen=True, slots=True)
class SchemaDisjunction:
    """`?X;?Y;a` in a schema's node: the union of its parts once the schema is anchored."""

    parts: tuple[Value, ...]


Features: TypeAlias = tuple[tuple[str, Value], ...]
NodeFeatures: TypeAlias = tuple[tuple[str, Value | SchemaDisjunction], ...]


def features(**values: Value) -> Features:
    """A feature structure with its attributes in sorted order."""
    return tuple(sorted(values.items(), key=itemgetter(0)))
