"""CSV and TSV as a corpus: meaning representations, triples, or a wide table."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.files.source import Source
from corpora.formats import FORMATS_CURE, CorpusFile, Detail
from corpora.scenario import Located, Scenario, Unreadable
from corpora.tables.entries import entries_of
from corpora.tables.header import delimited_header
from corpora.tables.headless import holds_triples
from corpora.tables.layout import Layout, roles_of
from corpora.tables.rows import InputTable, table_under
from corpora.tables.table import heading, read_records
from grammars.files import is_long, read_start
from tag.errors import KbtagError


def read(files: Sequence[CorpusFile], detail: Detail) -> Iterator[Located]:
    # A folder may hold tables of any kind, such as a lexicon.
    files = [file for file in files if file.named or _starts_as_corpus(file.path)]
    names, with_texts = file_names([file.path for file in files]), detail is not Detail.FACTS
    return with_unique_ids(
        (file.path, each) for file in files for each in _entries(file, names[file.path], with_texts)
    )


def starts_as_table(start: str) -> bool:
    """Whether a text of unknown format has a header with rows that fit it, or triples."""
    if not (table := _table(Source("", tuple(start.splitlines())))):
        return False
    if roles_of(table.headings).layout is not Layout.WIDE or "name" in map(heading, table.headings):
        return True
    rows = table.start[:-1] or table.start  # the last may be cut
    is_even = bool(rows) and all(len(row.cells) == len(table.headings) for row in rows)
    return is_even and (holds_triples(table) or not any(row.is_prose for row in rows[:1]))


def _starts_as_corpus(path: Path) -> bool:
    start = read_start(path)
    table = _table(Source(str(path), tuple(start.splitlines())))
    if table is None or roles_of(table.headings).layout is Layout.WIDE:
        return False
    # A table of phrases is headed relation, subject and object too.
    return "phrase" not in map(heading, table.headings) and "{subject}" not in start


def _table(source: Source) -> InputTable | None:
    found = delimited_header(source)
    return found and table_under(found[0], read_records(source, found[1]), source)


def _entries(file: CorpusFile, name: str, with_texts: bool) -> Iterator[Scenario | Unreadable]:
    path = file.path
    try:
        source = Source.spooled(path) if is_long(path) and not with_texts else Source.read(path)
        if not any(map(str.strip, source.lines)):
            raise source.error(f"the file is empty; {FORMATS_CURE}")
        if not (table := _table(source)):
            raise source.error(f"this is no table of two or more columns; {FORMATS_CURE}")
        yield from entries_of(table, name, with_texts, file.choice)
    except KbtagError as error:
        yield Unreadable(name, error)
