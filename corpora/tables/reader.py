"""CSV and TSV as a corpus: meaning representations, triples, or a wide table."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.files.source import Source
from corpora.formats import FORMATS_CURE, CorpusFile, Detail
from corpora.scenario import Located, Scenario, Unreadable
from corpora.tables.header import corpus_header
from corpora.tables.inputs import read_grouped
from corpora.tables.table import heading
from corpora.tables.wide import read_wide
from grammars.files import is_long, read_start
from tag.errors import KbtagError


def read(files: Sequence[CorpusFile], detail: Detail) -> Iterator[Located]:
    # A folder may hold tables of any kind, such as a lexicon.
    paths = [file.path for file in files if file.named or _starts_as_corpus(file.path)]
    names, with_texts = file_names(paths), detail is not Detail.FACTS
    return with_unique_ids(
        (path, entry) for path in paths for entry in _entries(path, names[path], with_texts)
    )


def _starts_as_corpus(path: Path) -> bool:
    start = read_start(path)
    header = corpus_header(Source(str(path), tuple(start.splitlines())))
    if header is None:
        return False
    # A table of phrases is headed relation, subject and object too.
    return "phrase" not in map(heading, header.record.cells) and "{subject}" not in start


def _entries(path: Path, name: str, with_texts: bool) -> Iterator[Scenario | Unreadable]:
    try:
        source = Source.spooled(path) if is_long(path) and not with_texts else Source.read(path)
        if not any(map(str.strip, source.lines)):
            raise source.error(f"the file is empty; {FORMATS_CURE}")
        if header := corpus_header(source):
            entries = read_grouped(source, header, name, with_texts)
        else:
            entries = read_wide(source, name, with_texts)
        if (first := next(entries, None)) is None:
            raise source.error("the table has a header and no rows; add one")
        yield from chain([first], entries)
    except KbtagError as error:
        yield Unreadable(name, error)
