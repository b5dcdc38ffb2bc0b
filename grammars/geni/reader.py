"""Reading tree schemas, lexicons and test suites in GenI's syntax."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, cast

from lark import Lark, UnexpectedCharacters, UnexpectedToken

from grammars.files import read_text
from grammars.geni.builder import Builder, WrittenEntry, WrittenSchema
from grammars.geni.comments import blank_comments
from grammars.geni.consistency import check_entries
from grammars.geni.syntax_errors import explain
from grammars.geni.tokens import MisreadError
from grammars.geni.writer import NO_ENTRIES
from tag.errors import KbtagError, Location
from tag.features import Features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import SemanticInput

# A run with a kept grammar builds the tables for its input alone.
_GRAMMAR, _INPUT = ("schemas", "lexicon"), ("suite", "features")
_log = logging.getLogger(__name__)


def parse_schemas(text: str, path: str | Path = "<trees>") -> tuple[Schema, ...]:
    return tuple(written.schema for written in _parse_written("schemas", text, path, strict=True))


def parse_lexicon(text: str, path: str | Path = "<lexicon>") -> tuple[Entry, ...]:
    return tuple(written.entry for written in _parse_written("lexicon", text, path, strict=True))


def located_entries(text: str) -> list[tuple[Entry, int]]:
    """Each entry of a lexicon with its line."""
    written = cast(tuple[WrittenEntry, ...], _parse("lexicon", text, "<lexicon>"))
    return [(each.entry, each.family.line or 1) for each in written]


def parse_suite(text: str, path: str | Path = "<suite>") -> tuple[SemanticInput, ...]:
    """The cases of a suite. One without a name is called by its position, counted from 1."""
    return cast(tuple[SemanticInput, ...], _parse("suite", text, path))


def parse_features(text: str, path: str | Path = "<features>") -> Features:
    """One feature structure, with or without its square brackets."""
    return cast(Features, _parse("features", text, path))


def load_grammar(
    folder: str | Path, *, strict: bool = False, built_in: tuple[Schema, ...] = ()
) -> Grammar:
    """The grammar in a folder's `trees` and `lexicon`.

    With `strict`, an entry's family, its number of parameters and the nodes in its equations must
    all be found among the schemas or those `built_in`. GenI's own grammars do not keep to that, and
    have two more slips, which without `strict` are logged as warnings: an attribute repeated with
    the same value or a variable (in a node the first value counts, and elsewhere they unify), and
    an inner node's name used twice (the second is primed).
    """
    trees, lexicon = (read_text(Path(folder, name)) for name in ("trees", "lexicon"))
    return parse_grammar(trees, lexicon, Path(folder), strict, built_in)[0]


def parse_grammar(
    trees: str, lexicon: str, folder: Path, strict: bool, built_in: Sequence[Schema]
) -> tuple[Grammar, bool]:
    """The grammar, and whether it had slips to warn of."""
    written = _parse_written("schemas", trees, folder / "trees", strict)
    schemas = tuple(each.schema for each in written)
    is_empty = lexicon.strip() == NO_ENTRIES.strip()
    entries = () if is_empty else _parse_written("lexicon", lexicon, folder / "lexicon", strict)
    if strict:
        with _pointing_into(lexicon, folder / "lexicon"):
            check_entries(entries, (*schemas, *built_in))
    has_slips = any(each.slips for each in (*written, *entries))
    return Grammar(schemas, tuple(each.entry for each in entries)), has_slips


def load_suite(path: str | Path) -> tuple[SemanticInput, ...]:
    return parse_suite(read_text(Path(path)), path)


def _parse_written(rule: str, text: str, path: str | Path, strict: bool) -> tuple[Any, ...]:
    """A file's `WrittenSchema`s or `WrittenEntry`s. A slip is an error if `strict`, else logged."""
    written = cast(tuple[WrittenSchema | WrittenEntry, ...], _parse(rule, text, path))
    if slips := [slip for each in written for slip in each.slips]:
        error = _locate(min(slips, key=lambda slip: slip.offset), text, path)
        if strict:
            raise error
        others = f" (the first of {len(slips)} slips in this file)" if len(slips) > 1 else ""
        _log.warning("%s: %s%s", error.location, error.message, others)
    return written


def _parse(rule: str, text: str, path: str | Path) -> object:
    with _pointing_into(text, path):
        code = blank_comments(text, suite=rule == "suite")
        try:
            return _parser(_INPUT if rule in _INPUT else _GRAMMAR).parse(code, start=rule)
        except (UnexpectedCharacters, UnexpectedToken) as error:
            raise explain(error, code) from None


@cache
def _parser(starts: tuple[str, ...]) -> Lark:
    return Lark(
        read_text(Path(__file__).with_name("geni.lark")),
        parser="lalr",
        start=list(starts),
        transformer=Builder(),
    )


@contextmanager
def _pointing_into(text: str, path: str | Path) -> Iterator[None]:
    try:
        yield
    except MisreadError as error:
        raise _locate(error, text, path) from None


def _locate(error: MisreadError, text: str, path: str | Path) -> KbtagError:
    """Gives a mistake at an offset in `text` its line, its column and its caret."""
    line_start = text.rfind("\n", 0, error.offset) + 1
    line = text.count("\n", 0, line_start) + 1
    location = Location(str(path), line, error.offset - line_start + 1)
    return KbtagError(error.message, location, text[line_start:].partition("\n")[0])
