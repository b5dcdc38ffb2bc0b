"""The folder that `export` writes."""

from collections.abc import Sequence
from pathlib import Path

from grammars.files import read_text
from grammars.geni.writer import format_lexicon, format_schemas, format_suite
from kbtag.storage.atomic import check_replaceable, put, write_folder
from tag.errors import KbtagError, Location
from tag.grammar import Grammar
from tag.semantics import SemanticInput

_FILES = ("trees", "lexicon", "suite")
_HEADER = "% Written by kbtag export.\n\n"


def check_export_target(folder: Path) -> None:
    """Refuses to write over anything but an empty folder or an earlier export.

    A hand-written grammar has the same three files, so the header tells them apart.
    """
    check_replaceable(folder, _FILES, "an earlier export")
    suite = folder / "suite"
    if suite.exists() and not read_text(suite).startswith(_HEADER):
        message = "this holds a grammar that `export` did not write; give a new path"
        raise KbtagError(message, Location(str(folder)))


def write_export(grammar: Grammar, suite: Sequence[SemanticInput], folder: Path) -> None:
    if not grammar.entries:
        raise KbtagError("no entry of the grammar fits these inputs, so there is nothing to export")

    def fill(new: Path) -> None:
        put(new / "trees", format_schemas(grammar.schemas))
        put(new / "lexicon", format_lexicon(grammar.entries))
        put(new / "suite", _HEADER + format_suite(suite))

    write_folder(folder, fill, _FILES)
