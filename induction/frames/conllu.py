"""Reads ready parses in CoNLL-U, with Universal Dependencies' labels or spaCy's."""

from collections.abc import Sequence

from grammars.english.running_text import verb_tag
from induction.frames.collapsing import DependencySentence, collapse
from induction.parsers.dependencies import NO_HEAD, Word
from tag.errors import KbtagError, Location

_COLUMNS = 10
_PENN_TAGS = {"NOUN": "NN", "PROPN": "NNP", "ADJ": "JJ", "ADP": "IN", "DET": "DT", "PRON": "PRP"}


def read_sentence(lines: Sequence[str], path: str, first_line: int) -> DependencySentence:
    """Comments, multi-word tokens and empty nodes are passed over."""
    rows: list[tuple[Location, list[str]]] = []
    for number, line in enumerate(lines, first_line):
        row, place = line.split("\t"), Location(path, number)
        if line.startswith("#"):
            continue
        if len(row) != _COLUMNS:
            message = f"a CoNLL-U line has {_COLUMNS} columns between tabs, and this has {len(row)}"
            raise KbtagError(message, place)
        if not any(mark in row[0] for mark in "-."):
            rows.append((place, row))
    words = []
    for position, (place, row) in enumerate(rows, 1):
        if row[0] != str(position) or not row[1].strip():
            raise KbtagError(f"expected word number {position} and its form here", place)
        if not row[6].isdecimal() or len(row[6]) > 9 or int(row[6]) > len(rows) or row[6] == row[0]:
            raise KbtagError(f"the head {row[6]!r} is no other word of this sentence, nor 0", place)
        head = int(row[6]) - 1 if int(row[6]) else NO_HEAD
        words.append(Word(row[1], _tag(row), head, row[7].lower()))
    return collapse(words, ["" if row[2] == "_" else row[2] for _, row in rows])


def _tag(row: Sequence[str]) -> str:
    """The Penn tag, or the nearest to the universal tag and features."""
    form, universal, penn, features = row[1].lower(), row[3], row[4], row[5]
    if penn != "_":
        return penn
    if universal in ("VERB", "AUX"):
        return verb_tag(form, "VerbForm=Part" in features)
    is_plural = universal == "NOUN" and "Number=Plur" in features
    return "NNS" if is_plural else _PENN_TAGS.get(universal, universal)
