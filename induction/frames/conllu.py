"""Reads ready parses in CoNLL-U, with Universal Dependencies' labels or spaCy's."""

import re
from collections.abc import Sequence

from grammars.english import markers
from grammars.english.clauses import MODALS
from grammars.english.running_text import verb_tag
from induction.frames.collapsing import DependencySentence, collapse
from induction.parsers.dependencies import NO_HEAD, Word
from tag.errors import KbtagError, Location

_COLUMNS = 10
_NEAREST = {
    **{"NOUN": "NN", "PROPN": "NNP", "ADJ": "JJ", "ADV": "RB", "ADP": "IN", "SCONJ": "IN"},
    **{"DET": "DT", "PRON": "PRP", "NUM": "CD", "CCONJ": "CC", "PART": "RB", "PUNCT": "."},
}
_PENN = re.compile(
    r"NNP?S?|VB[DGNPZ]?|(JJ|RB)[RS]?|(PRP|WP)\$?|WDT|WRB|-[LR]RB-|HYPH|SYM|NFP|AFX|ADD|PDT|POS"
    r"|CC|CD|DT|EX|FW|GW|IN|LS|MD|RP|TO|UH|XX|[^\w]+"
)


def read_sentence(lines: Sequence[str], path: str, first_line: int) -> DependencySentence:
    """The parse in these lines, without comments, multi-word tokens and empty nodes."""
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
    # Other tag sets share a few names with Penn's, so one foreign tag discredits all.
    is_penn = all(_PENN.fullmatch(row[4]) for _, row in rows if row[4] != "_")
    words = []
    for position, (place, row) in enumerate(rows, 1):
        if row[0] != str(position) or not row[1].strip():
            raise KbtagError(f"expected word number {position} and its form here", place)
        if not row[6].isdecimal() or len(row[6]) > 9 or int(row[6]) > len(rows) or row[6] == row[0]:
            raise KbtagError(f"the head {row[6]!r} is no other word of this sentence, nor 0", place)
        head = int(row[6]) - 1 if int(row[6]) else NO_HEAD
        tag = row[4] if is_penn and row[4] != "_" else _tag(row)
        words.append(Word(row[1], tag, head, row[7].lower()))
    return collapse(words, ["" if row[2] == "_" else row[2] for _, row in rows])


def _tag(row: Sequence[str]) -> str:
    """The Penn tag that is nearest to the universal tag and features."""
    form, universal, features = row[1].lower(), row[3].upper(), set(row[5].split("|"))
    if universal in ("VERB", "AUX"):
        return "MD" if universal == "AUX" and form in MODALS else _verb_tag(form, features)
    if universal in ("PRON", "DET") and features & {"PronType=Rel", "PronType=Int"}:
        if "Poss=Yes" in features:
            return "WP$"
        return "WP" if form.startswith(markers.PERSONAL_RELATIVE) else "WDT"
    if universal in ("PRON", "DET") and "Poss=Yes" in features:
        return "PRP$"
    if universal == "PART" and form in (markers.INFINITIVE, markers.POSSESSIVE, "'"):
        return "TO" if form == markers.INFINITIVE else "POS"
    is_plural = universal in ("NOUN", "PROPN") and "Number=Plur" in features
    return _NEAREST.get(universal, universal) + "S" * is_plural


def _verb_tag(form: str, features: set[str]) -> str:
    if "VerbForm=Inf" in features:
        return "VB"
    if "VerbForm=Ger" in features or {"VerbForm=Part", "Tense=Pres"} <= features:
        return "VBG"
    if "Tense=Past" in features:
        return "VBN" if "VerbForm=Part" in features else "VBD"
    if "Tense=Pres" in features:
        return "VBZ" if verb_tag(form, False) == "VBZ" else "VBP"
    return verb_tag(form, "VerbForm=Part" in features)
