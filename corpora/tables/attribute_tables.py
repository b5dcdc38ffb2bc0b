"""The two tables that hold what was learnt from attribute-value data."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from corpora.attributes import TRUTH_VALUES
from corpora.files.source import Source
from corpora.tables.phrase_table import format_rows
from corpora.tables.table import heading, read_rows
from grammars.model.attribute_grammar import (
    ANY_VALUE,
    FIRST,
    NEXT,
    STOPS,
    SUBJECT,
    VALUE,
    AttributeGrammar,
    Tokens,
    Tree,
    ValuePhrase,
    is_slot,
)

_TREE_COLUMNS = ("place", "tree", "count", "act")
_PHRASE_COLUMNS = ("slot", "value", "phrase", "before", "after", "count")


def format_trees(grammar: AttributeGrammar) -> str:
    ordered = sorted(grammar.trees.items(), key=lambda row: (row[0][:2], -row[1], row[0]))
    rows = ((t.place, " ".join(t.tokens), str(times), t.act) for t, times in ordered)
    return format_rows((_TREE_COLUMNS, *rows))


def format_phrases(grammar: AttributeGrammar) -> str:
    ordered = sorted(grammar.phrases.items(), key=lambda row: (row[0][:2], -row[1], row[0]))
    rows = ((p.slot, p.value, " ".join(p.tokens), p.before, p.after, str(n)) for p, n in ordered)
    return format_rows((_PHRASE_COLUMNS, *rows))


def read_attribute_grammar(trees: Path, phrases: Path) -> AttributeGrammar:
    return AttributeGrammar(dict(_trees(Source.read(trees))), dict(_phrases(Source.read(phrases))))


def _trees(source: Source) -> Iterator[tuple[Tree, int]]:
    for line, times, (place, text, act) in _rows(source, _TREE_COLUMNS):
        tokens = _tokens(text)
        slots = list(filter(is_slot, tokens))
        if place.lower() not in (FIRST, NEXT):
            raise source.error(f"a tree's place is {FIRST} or {NEXT}, not {place!r}", line, 1)
        if len(set(slots)) < len(slots) or VALUE in tokens or not (slots or (act and tokens)):
            message = f"a tree has each of its slots once, as in {SUBJECT} is a {{kind}} ."
            raise source.error(message, line, 1)
        stop = () if tokens[-1] in STOPS else (".",)
        yield Tree(act.lower(), place.lower(), tokens + stop), times


def _phrases(source: Source) -> Iterator[tuple[ValuePhrase, int]]:
    for line, times, (slot, value, text, before, after) in _rows(source, _PHRASE_COLUMNS):
        tokens = _tokens(text)
        is_nameless = value.lower() in TRUTH_VALUES or slot.endswith("?}")
        if not is_slot(slot) or not all((value, tokens, before, after)):
            raise source.error("a row has a {slot}, a value, a phrase and two neighbours", line, 1)
        if any(each.startswith("{") and (each != VALUE or is_nameless) for each in tokens):
            raise source.error(f"a phrase's only slot is {VALUE}, for a value's name", line, 1)
        if value == ANY_VALUE and VALUE not in tokens:
            raise source.error(f"a phrase for any value must have {VALUE}", line, 1)
        yield ValuePhrase(slot, value.lower(), tokens, before, after), times


def _rows(source: Source, columns: Sequence[str]) -> Iterator[tuple[int, int, list[str]]]:
    """Each row's line, count and other cells."""
    shape = f"the columns are {', '.join(columns)}"
    rows = read_rows(source, shape)
    line, header = next(rows, (1, []))
    names = list(map(heading, header))
    if not set(columns) <= set(names):
        raise source.error(f"this is not the table's header; {shape}", line, 1)
    for line, cells in rows:
        row = dict.fromkeys(columns, "") | dict(zip(names, map(str.strip, cells), strict=False))
        if not row["count"].isdecimal() or not 0 < len(row["count"].lstrip("0")) < 10:
            raise source.error(f"a count is a whole number from 1 up; {shape}", line, 1)
        yield line, int(row["count"]), [row[each] for each in columns if each != "count"]


def _tokens(text: str) -> Tokens:
    """A cell's tokens. Punctuation typed against a slot or a word's end is set apart."""
    spaced = text.replace("{", " {").replace("}", "} ").split()
    return tuple(
        token
        for word in spaced
        for token in ((word[:-1], word[-1]) if word[1:] and word[-1] in ",.?!" else (word,))
    )
