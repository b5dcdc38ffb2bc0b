"""Tells the format of a file whose ending does not, such as standard input."""

import re
from pathlib import Path

from corpora.formats import FORMATS_CURE
from corpora.tables.reader import starts_as_table
from grammars.files import read_start, read_text
from tag.errors import KbtagError, Location

_KBGEN_WORD = re.compile(r"KBGEN-INPUT|(?<![\w:]):(TRIPLES|(INSTANCE|ROOT)-TYPES)", re.IGNORECASE)
_KBGEN_LINE = re.compile(rf"^[ \t(]*+({_KBGEN_WORD.pattern})", re.IGNORECASE | re.MULTILINE)
_RDF_XML = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?RDF[\s>\[]", re.DOTALL
)
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_OPENINGS = {
    ".jsonl": r"\{.*\}\s*\n\s*\{",
    ".json": r"\{|(#.*\s*)*+\[\s*[\[{\]]",
    ".xml": r"<(\?xml|!|benchmark\b)",
    ".ttl": r"(#.*\s*)*+(@prefix|@base|(?i:prefix \S*:|base <)|<[^\s<>]*:[^\s<>]*>\s|_:)",
}


def starts_as_kbgen(path: Path) -> bool:
    return bool(_KBGEN_LINE.search(read_start(path)))


def rdf_ending(start: str) -> str:
    """The ending for a file that starts as RDF/XML or JSON-LD does, or else ""."""
    if _RDF_XML.match(start):
        return ".rdf"
    is_linked = re.match(r"\s*(\[\s*)?\{", start) and re.search(r'"@(context|graph)"\s*:', start)
    return ".jsonld" if is_linked and '"triples"' not in start else ""


def ending_by_content(path: Path) -> str:
    """The ending that the file would usually have."""
    start = read_start(path)
    if start.startswith("PK\x03\x04") and path.suffix.lower() not in _OTHER_WORKBOOKS:
        return ".xlsx"
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        message = "kbtag reads no spreadsheet of this format; save it as .xlsx or as CSV"
        raise KbtagError(message, Location(str(path)))
    if ending := rdf_ending(start):
        return ending
    for ending, opening in _OPENINGS.items():
        if re.match(opening, start.lstrip()):
            return ending
    if _KBGEN_LINE.search(start):
        return ".trip"
    if starts_as_table(start):
        return ".csv"
    text = read_text(path)
    if _KBGEN_WORD.search(text):
        return ".trip"
    problem = "this is in no format that kbtag reads" if text.strip() else "the file is empty"
    raise KbtagError(f"{problem}; {FORMATS_CURE}", Location(str(path), 1))
