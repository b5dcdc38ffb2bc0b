"""The ways in which a record writes its triples."""

import json
import re
from collections.abc import Mapping

from corpora.jsonl.records import as_text
from corpora.notation.terms import split_triple
from corpora.scenario import Triple
from tag.errors import KbtagError, Location

_PART_KEYS = (
    ("subject", "s", "sub", "subj", "head"),
    ("predicate", "relation", "property", "p", "rel", "pred"),
    ("object", "o", "obj", "tail"),
)
_MARK = re.compile(r"<(head|rel|tail)>")
_CURE = 'write it like ["subject", "predicate", "object"]'


def parts_of(row: Mapping[str, object]) -> list[object] | None:
    """The subject, predicate and object, if each is under exactly one key."""
    given = [[row[key] for key in keys if key in row] for keys in _PART_KEYS]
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


def read_triples(rows: list[object], location: Location, sparse: bool) -> list[Triple]:
    """The rows as triples. With `sparse`, one whose object is null is passed over."""
    found = (_triple(row, f"triple {at}", location, sparse) for at, row in enumerate(rows, 1))
    if not (triples := [triple for triple in found if triple]):
        raise KbtagError("no triple here has an object, so there is nothing to say", location)
    return triples


def _triple(row: object, what: str, location: Location, sparse: bool) -> Triple | None:
    if isinstance(row, str) and "|" in row:
        return split_triple(as_text(row, what, location), location)
    if isinstance(row, dict):
        row = parts_of(row)
    if not isinstance(row, list) or len(row) != len(_PART_KEYS) or all(map(is_barred, row)):
        raise KbtagError(f"{what} is not a subject, a predicate and an object; {_CURE}", location)
    if sparse and row[-1] is None:
        return None
    parts = []
    for value, (part, *_) in zip(row, _PART_KEYS, strict=True):
        written = json.dumps(value) if isinstance(value, bool) else value
        parts.append(as_text(written or "", f"the {part} of {what}", location))
        if not parts[-1]:
            raise KbtagError(f"the {part} of {what} is empty; fill it in", location)
    return Triple(*parts)
