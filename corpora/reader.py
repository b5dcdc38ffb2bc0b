"""Read scenarios from files and folders, whatever their format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from corpora.checks.left_out import with_warning
from corpora.checks.repeats import warn_of_repeats
from corpora.checks.size_check import within_limits
from corpora.choice import Choice
from corpora.finding.discovery import find_files
from corpora.formats import FORMATS_CURE, CorpusFile, Detail, Format, Unpaired, lazy_format
from corpora.kbgen.pairing import SENTENCES, TREES, pair_up, stem
from corpora.scenario import Located, Scenario, Unreadable, none_readable
from grammars.files import is_long, is_pipe, read_start, rereading
from tag.errors import KbtagError, Location

__all__ = [
    "Unpaired",
    "has_corpus_ending",
    "is_read_with",
    "read_corpus",
    "read_inputs",
    "stream_inputs",
]

_RDF = lazy_format(
    "corpora.rdf.reader", ".ttl", ".nt", ".n3", ".trig", ".nq", ".rdf", ".owl", ".jsonld"
)
_FORMATS = (
    lazy_format("corpora.kbgen.reader", ".trip", *SENTENCES.endings, *TREES.endings),
    lazy_format("corpora.webnlg.reader", ".xml"),
    lazy_format("corpora.jsonl.reader", ".jsonl", ".ndjson", ".json"),
    lazy_format("corpora.tables.reader", ".csv", ".tsv"),
    lazy_format("corpora.tables.workbook", ".xlsx", ".xlsm"),
    _RDF,
)
_FORMAT_BY_ENDING = {ending: format_ for format_ in _FORMATS for ending in format_.endings}
# A stream waits for a readable input, so that a file with none gets one error.
_MOST_HELD_BACK = 1_000
_LOOSE_ENDINGS = (".csv", ".tsv", ".json")  # a named file with one of these may hold KBGen triples


@rereading()
def read_corpus(
    paths: Sequence[Path], *, trees: bool = True, choice: Choice | None = None
) -> list[Scenario | Unreadable]:
    """Scenarios with their sentences and, unless `trees` is false, their parses.

    The entries are those of `read_inputs`, in its order, followed by any `Unpaired` ones.
    """
    return _Files(paths, choice).read(Detail.TREES if trees else Detail.SENTENCES)


@rereading()
def read_inputs(paths: Sequence[Path], choice: Choice | None = None) -> list[Scenario | Unreadable]:
    """Facts only, one entry for each line of output. No sentence or tree file is opened."""
    return _Files(paths, choice).read(Detail.FACTS)


def has_corpus_ending(path: Path) -> bool:
    return CorpusFile(path, named=True).ending in _FORMAT_BY_ENDING


def is_read_with(path: Path, is_meant: Callable[[Path], bool], with_texts: bool) -> bool:
    """Whether the corpus at this path has a file that `is_meant`, in its folder or beside it."""
    try:
        files = find_files([path], _FORMAT_BY_ENDING)
    except KbtagError:
        return False
    partners = [each for each in files if each.ending in (*SENTENCES.endings, *TREES.endings)]
    triples = [each for each in files if each.ending == ".trip" or each.named]
    for role in (SENTENCES, TREES) if with_texts or path.is_dir() else ():
        paired = pair_up(triples, partners, role).partners.values()
        if any(is_meant(each) for each in paired if isinstance(each, Path)):
            return True
    # A folder may hold an earlier output too, which is no input whatever its ending.
    found = (_recognised(each) for each in files if not each.named and is_meant(each.path))
    entries = (
        e for file in found for e in _FORMAT_BY_ENDING[file.ending].read([file], Detail.FACTS)
    )
    return any(entries)


@rereading()
def stream_inputs(
    paths: Sequence[Path], choice: Choice | None = None
) -> Iterable[Scenario | Unreadable]:
    """The entries of `read_inputs`, as an iterator if the files are long and of one format."""
    return _Files(paths, choice).stream()


class _Files:
    """The files at a user's paths. Those of no known format are read as their errors."""

    def __init__(self, paths: Sequence[Path], choice: Choice | None) -> None:
        if not paths:
            raise KbtagError("nothing to read; give at least one file or folder")
        self._first, self._choice = paths[0], Choice() if choice is None else choice
        self._all = find_files([Path(path) for path in paths], _FORMAT_BY_ENDING)
        self._known: list[CorpusFile] = []
        self._failed: list[Located] = []
        for file in self._all:
            try:
                self._known.append(replace(_recognised(file), choice=self._choice))
            except KbtagError as error:
                self._failed.append((file.path, Unreadable(stem(file.path), error)))

    def read(self, detail: Detail) -> list[Scenario | Unreadable]:
        found = list(self._failed)
        for format_ in _FORMATS:
            found += self._chosen(format_, detail)
        warn_of_repeats(found)
        position = {file.path: number for number, file in enumerate(self._all)}
        found.sort(key=lambda item: (isinstance(item[1], Unpaired), position[item[0]]))
        entries = [within_limits(entry) for _, entry in found]
        self._check_readable(entries)
        return entries

    def stream(self) -> Iterable[Scenario | Unreadable]:
        paths = [each.path for each in self._known]
        formats = {_FORMAT_BY_ENDING[each.ending] for each in self._known}
        is_lazy = not self._failed and len(formats) == 1 and any(map(is_long, paths))
        if not is_lazy or (len(paths) > 1 and any(map(is_pipe, paths))):
            return self.read(Detail.FACTS)
        entries = (within_limits(entry) for _, entry in self._chosen(formats.pop(), Detail.FACTS))
        start = []
        for entry in islice(entries, _MOST_HELD_BACK):
            start.append(entry)
            if isinstance(entry, Scenario):
                break
        if len(start) < _MOST_HELD_BACK:
            self._check_readable(start)
        return chain(start, entries)

    def _chosen(self, format_: Format, detail: Detail) -> Iterator[Located]:
        files = [file for file in self._known if _FORMAT_BY_ENDING[file.ending] is format_]
        # A graph is narrowed as it is read, while its IRIs are at hand.
        narrows = bool(self._choice) and format_ is not _RDF
        entries = format_.read(files, detail)
        for path, entry in entries if format_ is _RDF else with_warning(entries):
            if kept := self._choice.applied(entry) if narrows else entry:
                yield path, kept

    def _check_readable(self, entries: Sequence[Scenario | Unreadable]) -> None:
        failures = [entry for entry in entries if isinstance(entry, Unreadable)]
        if len(failures) == len(entries) and (failures or not self._choice.has_entities):
            raise _nothing_readable(failures, self._first)


def _recognised(file: CorpusFile) -> CorpusFile:
    """The file with the ending that its content calls for, where its own does not tell."""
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
    return none_readable(failures[0].error, len(failures))
