"""Read scenarios from files and folders, whatever their format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from corpora.choice import Choice
from corpora.discovery import find_files
from corpora.formats import FORMATS_CURE, CorpusFile, Detail, Unpaired, lazy_format
from corpora.kbgen.pairing import stem
from corpora.kbgen.reader import KBGEN
from corpora.repeats import warn_of_repeats
from corpora.scenario import Scenario, Unreadable
from corpora.size_check import within_limits
from grammars.files import read_start, rereading
from tag.errors import KbtagError, Location

__all__ = ["Unpaired", "has_corpus_ending", "read_corpus", "read_inputs"]

_RDF = lazy_format(
    "corpora.rdf.reader", ".ttl", ".nt", ".n3", ".trig", ".nq", ".rdf", ".owl", ".jsonld"
)
_FORMATS = (
    KBGEN,
    lazy_format("corpora.webnlg.reader", ".xml"),
    lazy_format("corpora.jsonl.reader", ".jsonl", ".ndjson", ".json"),
    lazy_format("corpora.tables.reader", ".csv", ".tsv"),
    _RDF,
)
_FORMAT_BY_ENDING = {ending: format_ for format_ in _FORMATS for ending in format_.endings}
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
def _read(
    paths: Sequence[Path], detail: Detail, choice: Choice | None = None
) -> list[Scenario | Unreadable]:
    if not paths:
        raise KbtagError("nothing to read; give at least one file or folder")
    files = find_files([Path(path) for path in paths], _FORMAT_BY_ENDING)
    found: list[tuple[Path, Scenario | Unreadable]] = []
    known: list[CorpusFile] = []
    for file in files:
        try:
            known.append(replace(_recognised(file), choice=choice or file.choice))
        except KbtagError as error:
            found.append((file.path, Unreadable(stem(file.path), error)))
    for format_ in _FORMATS:
        own = [file for file in known if _FORMAT_BY_ENDING[file.ending] is format_]
        for path, entry in format_.read(own, detail):
            # A graph is narrowed as it is read, while its IRIs are at hand.
            if kept := choice.applied(entry) if choice and format_ is not _RDF else entry:
                found.append((path, kept))
    warn_of_repeats(found)
    position = {file.path: number for number, file in enumerate(files)}
    found.sort(key=lambda item: (isinstance(item[1], Unpaired), position[item[0]]))
    entries = [within_limits(entry) for _, entry in found]
    failures = [entry for entry in entries if isinstance(entry, Unreadable)]
    if len(failures) == len(entries) and (failures or not (choice and choice.has_entities)):
        raise _nothing_readable(failures, paths[0])
    return entries


def _recognised(file: CorpusFile) -> CorpusFile:
    """A file that is named directly may have any ending, or none."""
    is_known = file.ending in _FORMAT_BY_ENDING
    if file.ending in (".xml", ".json"):
        from corpora.recognition import rdf_ending

        if ending := rdf_ending(read_start(file.path)):
            return replace(file, read_as=ending)
    if is_known and not (file.named and file.ending in _LOOSE_ENDINGS):
        return file
    from corpora.recognition import ending_by_content, starts_as_kbgen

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
