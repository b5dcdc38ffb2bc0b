"""Taking apart the coarse tokens of geni.lark: runs of words, values and pairs.

The parser has already checked their shape. Offsets in errors count from the start of the run.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from grammars.geni.tokens import IDENTIFIER, RESERVED, STRING, MisreadError, unquote
from tag.features import ANY, Features, NodeFeatures, SchemaDisjunction, Value, Variable

_ATOM = re.compile(f"{IDENTIFIER}|{STRING}")
_VALUE = re.compile(
    rf"(?:\??_|\?\s*(?P<variable>{IDENTIFIER})(?!\s*/)"
    rf"|(?:\?\s*(?P<restricted>{IDENTIFIER})\s*/\s*)?"
    rf"(?P<atoms>(?:{_ATOM.pattern})(?:\s*\|\s*(?:{_ATOM.pattern}))*))\s*"
)
_ATTRIBUTE = re.compile(rf"({IDENTIFIER})\s*:\s*")
_SEPARATOR = re.compile(r"[:;(]\s*")
_CHARGES = {"+": 1, "-": -1}

# Grammars repeat the same few runs, and sharing their values saves memory as well as time.
_remembered = lru_cache(maxsize=4096)


def read_words(run: str) -> tuple[str, ...]:
    """The alternatives of `a|"b c"`, in order."""
    return tuple([unquote(atom[0], atom.start()) for atom in _ATOM.finditer(run)])


def read_node_words(run: str) -> tuple[str, ...]:
    """Like `read_words`, for the places where a reserved word needs quotes."""
    for atom in _ATOM.finditer(run):
        if atom[0] in RESERVED:
            raise MisreadError(
                f"'{atom[0]}' is a reserved word; to use it here, put it in double quotes",
                atom.start(),
            )
    return read_words(run)


@_remembered
def read_values(run: str) -> tuple[Value, ...]:
    """Parameters, arguments, or the handle and predicate in `h:p(`."""
    return _read_sequence(run, charged=False)[0]


@_remembered
def read_charged_values(run: str) -> tuple[tuple[Value, ...], tuple[int, ...]]:
    """Like `read_values` for a lexicon's semantics, with the charge of each value."""
    return _read_sequence(run, charged=True)


@_remembered
def read_node_features(run: str) -> tuple[NodeFeatures, tuple[int, ...]]:
    """A node's top or bottom, and the offsets of the repeated attributes left out of it.

    Only a repeat that cannot contradict the first value is left out; any other is an error.
    """
    pairs: dict[str, Value | SchemaDisjunction] = {}
    repeats = []
    for attribute, value, offset in located_pairs(run):
        if attribute not in pairs:
            pairs[attribute] = value
        elif pairs[attribute] == value or _is_free(pairs[attribute]) or _is_free(value):
            repeats.append(offset)
        else:
            raise repeated_attribute(run, offset)
    return tuple(pairs.items()), tuple(repeats)


@_remembered
def read_features(run: str) -> Features:
    pairs = read_repeatable_features(run)
    if len(dict(pairs)) < len(pairs):
        seen = set()
        for attribute, _, offset in located_pairs(run):
            if attribute in seen:
                raise repeated_attribute(run, offset)
            seen.add(attribute)
    return pairs


@_remembered
def read_repeatable_features(run: str) -> Features:
    pairs = []
    for attribute, value, offset in located_pairs(run):
        if isinstance(value, SchemaDisjunction):
            raise MisreadError(
                "';' joins values only in the nodes of a schema; for a choice write a|b", offset
            )
        pairs.append((attribute, value))
    return tuple(pairs)


def located_pairs(run: str) -> Iterator[tuple[str, Value | SchemaDisjunction, int]]:
    """Each attribute with its value and its offset."""
    position = 0
    while attribute := _ATTRIBUTE.match(run, position):
        value, position = _read_value(run, attribute.end())
        parts = [value]
        while separator := _SEPARATOR.match(run, position):
            part, position = _read_value(run, separator.end())
            parts.append(part)
        joined = value if len(parts) == 1 else SchemaDisjunction(tuple(parts))
        yield attribute[1], joined, attribute.start()


def repeated_attribute(run: str, offset: int) -> MisreadError:
    attribute = run[offset:].partition(":")[0].rstrip()
    return MisreadError(
        f"the attribute '{attribute}' is given twice; keep one, or write a|b for a choice", offset
    )


def _is_free(value: Value | SchemaDisjunction) -> bool:
    return isinstance(value, Variable) and value.allowed is None


def _read_sequence(run: str, *, charged: bool) -> tuple[tuple[Value, ...], tuple[int, ...]]:
    values, charges = [], []
    position = 0
    is_predicate = run.endswith("(")
    while position < len(run):
        charge = _CHARGES.get(run[position], 0) if charged else 0
        if charge and not _VALUE.match(run, position + 1):
            raise MisreadError(
                "a charge goes directly before its value, as in +?X; "
                f'for the constant write "{run[position]}"',
                position,
            )
        value, end = _read_value(run, position + abs(charge))
        separator = _SEPARATOR.match(run, end)
        if is_predicate and not separator:
            raise MisreadError("a charge (+ or -) belongs in a lexicon's semantics only", position)
        position = separator.end() if separator else end
        values.append(value)
        charges.append(charge)
    return tuple(values), tuple(charges)


def _read_value(run: str, position: int) -> tuple[Value, int]:
    """The value at `position`, and where the next thing starts."""
    found = _VALUE.match(run, position)
    if found is None:
        raise MisreadError("expected a value such as sg, a|b, ?X or _", position)
    name, atoms = found["variable"] or found["restricted"], found["atoms"]
    if name in RESERVED:
        raise MisreadError(f"'{name}' is a reserved word; give the variable another name", position)
    if atoms is None:
        return Variable(name) if name else ANY, found.end()
    if name is None and "|" not in atoms:
        return unquote(atoms, position), found.end()
    try:
        constants = frozenset(read_words(atoms))
    except MisreadError as error:
        raise error.shifted(found.start("atoms")) from None
    if name:
        return Variable(name, constants), found.end()
    return constants if len(constants) > 1 else min(constants), found.end()
