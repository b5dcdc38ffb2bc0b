"""Read scenarios from files and folders, whatever their format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from corpora.checks.repeats import warn_of_repeats
from corpora.checks.size_check import within_limits
from corpora.choice import Choice
from corpora.finding.discovery import find_files
from corpora.formats import FORMATS_CURE, CorpusFile, Detail, Format, Unpaired, lazy_format
from corpora.kbgen.pairing import SENTENCES, TREES, stem
from corpora.scenario import Scenario, Unreadable
from grammars.files import is_long, is_pipe, read_start, rereading
from tag.errors import KbtagError, Location

__all__ = ["Unpaired", "has_corpus_ending", "read_corpus", "read_inputs", "stream_inputs"]

_RDF = lazy_format(
    "corpora.rdf.reader", ".ttl", ".nt", ".n3", ".trig", ".nq", ".rdf", ".owl", ".jsonld"
)
_FORMATS = (
    lazy_format("corpora.kbgen.reader", ".trip", *SENTENCES.endings, *TREES.endings),
    lazy_format("corpora.webnlg.reader", ".xml"),
    lazy_format("corpora.jsonl.reader", ".jsonl", ".ndjson", ".json"),
    lazy_format("corpora.tables.reader", ".csv", ".tsv"),
    _RDF,
)
_FORMAT_BY_ENDING = {ending: format_ for format_ in _FORMATS for ending in format_.endings}
_Found = tuple[Path, Scenario | Unreadable]
# A stream waits for a readable input, so that a file with none gets one error.
_MOST_HELD_BACK = 1_000
_LOOSE_ENDINGS = (".csv", ".tsv", ".json")  # a named file with one of these may hold KBGen triples


def read_corpus(paths: Sequence[Path], *, trees: bool = True) -> list[Scenario | Unreadable]:
    """Scenarios with their sentences and, unless `trees` is false, their parses.

    The entries are those of `read_inputs`, in its order, followed by any `Unpaired` ones.
    """
    return _read(paths, Detail.TREES if trees else Detail.SENTENCES)


def read_inputs(paths: Sequence[Path], choice: Choice | None = None) -> list[Scenario | Unreadable]:
    """Facts only, one entry for each line of output. No sentence or tree file is opened."""
    return _read(paths, Detail.FACTS, choice)


def has_corpus_ending(path: Path) -> bool:
    return CorpusFile(path, named=True).ending in _FORMAT_BY_ENDING


@rereading()
def stream_inputs(
    paths: Sequence[Path], choice: Choice | None = None
) -> Iterable[Scenario | Unreadable]:
    """Those of `read_inputs`: from an iterator, if the files are long and of one format."""
    files, known, failed = _opened(paths, choice)
    formats = {_FORMAT_BY_ENDING[each.ending] for each in known}
    is_lazy = not failed and len(formats) == 1 and any(is_long(each.path) for each in known)
    if not is_lazy or (len(known) > 1 and any(is_pipe(each.path) for each in known)):
        return _gathered(files, known, failed, Detail.FACTS, choice, paths[0])
    entries = (within_limits(e) for _, e in _chosen(formats.pop(), known, Detail.FACTS, choice))
    start = []
    for entry in islice(entries, _MOST_HELD_BACK):
        start.append(entry)
        if isinstance(entry, Scenario):
            break
    if len(start) < _MOST_HELD_BACK:
        _check_readable(start, paths[0], choice)
    return chain(start, entries)


@rereading()
def _read(
    paths: Sequence[Path], detail: Detail, choice: Choice | None = None
) -> list[Scenario | Unreadable]:
    return _gathered(*_opened(paths, choice), detail, choice, paths[0])


def _opened(
    paths: Sequence[Path], choice: Choice | None
) -> tuple[list[CorpusFile], list[CorpusFile], list[_Found]]:
    """All the files, those whose format is known, and the errors of the others."""
    if not paths:
        raise KbtagError("nothing to read; give at least one file or folder")
    files = find_files([Path(path) for path in paths], _FORMAT_BY_ENDING)
    failed: list[_Found] = []
    known: list[CorpusFile] = []
    for file in files:
        try:
            known.append(replace(_recognised(file), choice=choice or file.choice))
        except KbtagError as error:
            failed.append((file.path, Unreadable(stem(file.path), error)))
    return files, known, failed


def _chosen(
    format_: Format, files: Sequence[CorpusFile], detail: Detail, choice: Choice | None
) -> Iterator[_Found]:
    for path, entry in format_.read(files, detail):
        # A graph is narrowed as it is read, while its IRIs are at hand.
        if kept := choice.applied(entry) if choice and format_ is not _RDF else entry:
            yield path, kept


def _gathered(
    files: Sequence[CorpusFile],
    known: Sequence[CorpusFile],
    found: list[_Found],
    detail: Detail,
    choice: Choice | None,
    first: Path,
) -> list[Scenario | Unreadable]:
    for format_ in _FORMATS:
        own = [file for file in known if _FORMAT_BY_ENDING[file.ending] is format_]
        found += _chosen(format_, own, detail, choice)
    warn_of_repeats(found)
    position = {file.path: number for number, file in enumerate(files)}
    found.sort(key=lambda item: (isinstance(item[1], Unpaired), position[item[0]]))
    entries = [within_limits(entry) for _, entry in found]
    _check_readable(entries, first, choice)
    return entries


def _check_readable(
    entries: Sequence[Scenario | Unreadable], path: Path, choice: Choice | None
) -> None:
    failures = [entry for entry in entries if isinstance(entry, Unreadable)]
    if len(failures) == len(entries) and (failures or not (choice and choice.has_entities)):
        raise _nothing_readable(failures, path)


def _recognised(file: CorpusFile) -> CorpusFile:
    """A file that is named directly may have any ending, or none."""
    is_known = file.ending in _FORMAT_BY_ENDING
    if file.ending in (".xml", ".json"):
        from corpora.finding.recognition import rdf_ending

        if ending := rdf_ending(read_start(file.path)):
            return replace(file, read_as=ending)
    if is_known and not (file.named and file.ending in _LOOSE_ENDINGS):
        return file
    from corpora.finding.recognition import ending_by_content, starts_as_kbgen

    if is_known:
        return replace(file, read_as=".trip") if starts_as_kbgen(file.path) else file
    return replace(file, read_as=ending_by_content(file.path))


def _nothing_readable(failures: Sequence[Unreadable], path: Path) -> KbtagError:
    if not failures:
        message = f"no triples are here, only sentences, trees or other data; {FORMATS_CURE}"
        return KbtagError(message, Location(str(path)))
    first = failures[0].error
    if len(failures) == 1:
        return first
    message = f"{first.message} (this is the first of {len(failures)} scenarios, none readable)"
    return KbtagError(message, first.location, first.source_line)
