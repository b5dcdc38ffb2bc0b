"""The ways in which a record writes its triples."""

import re
from collections.abc import Iterator, Mapping

from corpora.notation.terms import split_triple
from corpora.profile.facts import Qualified
from corpora.scenario import Triple
from corpora.tables.further import adds_to_triple, with_further
from grammars.english.qualifiers import is_qualifier_name
from grammars.english.values import as_time
from grammars.spelling import cell_text, checked_text
from tag.errors import KbtagError, Location

_PART_KEYS = (
    ("subject", "s", "sub", "subj", "head"),
    ("predicate", "relation", "property", "p", "rel", "pred"),
    ("object", "o", "obj", "tail"),
)
_QUALIFIERS = "qualifiers"
_MARK = re.compile(r"<(head|rel|tail)>")
_CURE = 'write it like ["subject", "predicate", "object"], and add any qualifiers as {"year": 1955}'


def parts_of(row: Mapping[str, object]) -> list[object] | None:
    """The subject, predicate and object, if each is under exactly one key."""
    given = [[row[key] for key in keys if key in row] for keys in _PART_KEYS]
    if all(key in row for key in "rho"):  # a batter's runs, hits and outs
        return None
    return [values[0] for values in given] if all(len(each) == 1 for each in given) else None


def is_barred(value: object) -> bool:
    """Whether it is a whole triple in WebNLG's notation."""
    return isinstance(value, str) and value.count("|") >= 2


def is_marked(value: object) -> bool:
    return isinstance(value, str) and value.lstrip().startswith("<head>")


def marked_rows(text: str, location: Location) -> list[object]:
    """The triples in Rel2Text's notation: `<head> Tarn Mill <rel> river <tail> Wend`."""
    pieces = _MARK.split(text)
    marks, parts = pieces[1::2], pieces[2::2]
    if marks != ["head", "rel", "tail"] * (len(marks) // 3):
        message = f"{text!r} is not a triple; write <head> subject <rel> predicate <tail> object"
        raise KbtagError(message, location)
    return [parts[at : at + 3] for at in range(0, len(parts), 3)]


def read_triples(rows: list[object], location: Location) -> list[Qualified]:
    """The rows' facts. KELM gives a qualifier a row of its own, which joins its fact here."""
    facts: list[Qualified] = []
    fours = []
    for at, row in enumerate(rows, 1):
        what = f"triple {at}"
        is_long = isinstance(row, list) and not any(isinstance(e, list | dict) for e in row[3:])
        if isinstance(row, list) and is_long and len(row) in (4, 5) and not is_barred(row[0]):
            parts = [cell_text(each, f"a part of {what}", location) for each in row]
            if len(parts) == 4:
                fours.append((parts, what))
            else:
                _qualify(facts, _triple(row[:3], what, location), (parts[3], parts[4]))
        else:
            facts += _facts(row, what, location)
    for parts, what in fours:
        _qualify(facts, *_of_four(parts, facts, what, location))
    return facts


def _of_four(
    parts: list[str], facts: list[Qualified], what: str, location: Location
) -> tuple[Triple, tuple[str, str]]:
    """KELM's subject, object, qualifier and value; or a triple with its time."""
    subject, second, third, last = parts
    for place in (2, 1):
        for triple, _ in reversed(facts):
            is_own = triple.subject == subject and triple[place] == second
            if is_own and (place == 2 or (triple.object != third and is_qualifier_name(third))):
                return triple, (third, last)
    if is_qualifier_name(third):  # KELM does not always keep the fact itself
        return _triple([subject, "associated with", second], what, location), (third, last)
    if as_time(last):
        return _triple([subject, second, third], what, location), ("point in time", last)
    message = f"{what} has four parts, and no triple of {subject!r} has the object {second!r}"
    raise KbtagError(f"{message}; {_CURE}", location)


def _qualify(facts: list[Qualified], triple: Triple, qualifier: tuple[str, str]) -> None:
    """A qualifier that the fact has already begins another term of it."""
    for at, (own, given) in enumerate(facts):
        if own == triple and dict(given).get(qualifier[0], qualifier[1]) == qualifier[1]:
            facts[at] = Qualified(triple, tuple(dict.fromkeys((*given, qualifier))))
            return
    facts.append(Qualified(triple, (qualifier,)))


def _facts(row: object, what: str, location: Location) -> Iterator[Qualified]:
    """One for each value of the object."""
    if isinstance(row, str) and "|" in row:
        yield Qualified(split_triple(checked_text(row, what, location), location))
        return
    further: list[tuple[object, object]] = []
    if isinstance(row, dict):
        further = [(key, value) for key, value in row.items() if adds_to_triple(key)]
        further += _pairs(row.get(_QUALIFIERS), what, location)
        row = parts_of(row)
    elif isinstance(row, list) and len(row) == 4 and isinstance(row[3], dict | list):
        row, further = row[:3], _pairs(row[3], what, location)
    if not isinstance(row, list) or len(row) != len(_PART_KEYS) or all(map(is_barred, row)):
        raise KbtagError(f"{what} is not a subject, a predicate and an object; {_CURE}", location)
    cells = [
        (
            cell_text(name, f"a qualifier of {what}", location),
            cell_text(each, f"{name!r}", location),
        )
        for name, values in further
        for each in _values(values)
    ]
    for each in _values(row[2]):
        yield with_further(_triple([*row[:2], each], what, location), cells, location)


def _values(given: object) -> list[object]:
    return (given or [None]) if isinstance(given, list) else [given]


def _pairs(given: object, what: str, location: Location) -> list[tuple[object, object]]:
    """Qualifiers as an object, or as a list of pairs or of objects with a name and a value."""
    if isinstance(given, dict):
        return list(given.items())
    rows = [list(e.values()) if isinstance(e, dict) else e for e in _values(given) if e is not None]
    pairs = [(each[0], each[1]) for each in rows if isinstance(each, list) and len(each) == 2]
    if len(pairs) < len(rows):
        raise KbtagError(f"the qualifiers of {what} are no names with values; {_CURE}", location)
    return pairs


def _triple(row: list[object], what: str, location: Location) -> Triple:
    """Its object may be empty, which is a missing value."""
    parts = []
    for value, (part, *_) in zip(row, _PART_KEYS, strict=True):
        parts.append(cell_text(value, f"the {part} of {what}", location))
        if not parts[-1] and part != "object":
            raise KbtagError(f"the {part} of {what} is empty; fill it in", location)
    return Triple(*parts)
