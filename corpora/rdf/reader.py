"""RDF in any syntax as input: a description for each subject."""

import logging
from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.files.spool import Seen
from corpora.formats import CorpusFile, Detail
from corpora.omissions import Omission, Omitted, Reason, listed, summary
from corpora.rdf.batches import Batches, NeedsWholeError
from corpora.rdf.descriptions import Descriptions
from corpora.rdf.names import best_labels, is_foreign
from corpora.rdf.statements import Statement, read_statements
from corpora.rdf.syntaxes import syntax_of
from corpora.scenario import Scenario, Unreadable
from grammars.files import is_long, is_pipe
from tag.errors import KbtagError, Location

_MOST_KINDS = 5_000
_NO_FACT = "there is no fact to say here; add a statement other than a label or a note"
_log = logging.getLogger("kbtag")


def read(files: Sequence[CorpusFile], _: Detail) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    names = file_names([file.path for file in files])
    file = files[0]
    # A pipe could not be read a second time, if the graph turns out to be needed whole.
    is_dump = file.ending in (".nt", ".nq") and is_long(file.path) and not is_pipe(file.path)
    if is_dump and len(files) == 1:
        try:
            batches = Batches(file.path, syntax_of(file.path, file.ending))
            return with_unique_ids(_in_batches(file, names[file.path], batches))
        except NeedsWholeError:
            pass
        except KbtagError as error:
            return iter([(file.path, Unreadable(names[file.path], error))])
    return _whole(files, names)


def _in_batches(
    file: CorpusFile, name: str, batches: Batches
) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    count, remarks = 0, _Remarks()
    for subjects, statements in batches:
        descriptions = Descriptions(statements, best_labels(statements), file.choice)
        entries = descriptions.scenarios(name, str(file.path), subjects, count)
        count += len(entries)
        remarks.add(descriptions, entries)
        yield from ((file.path, entry) for entry in _with(entries, listed(descriptions.omitted)))
    remarks.warn(file.path)
    if not count and not file.choice.has_entities:
        yield file.path, Unreadable(name, KbtagError(_NO_FACT, Location(str(file.path), 1)))


def _whole(
    files: Sequence[CorpusFile], names: Mapping[Path, str]
) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    graphs: dict[CorpusFile, list[Statement]] = {}
    found: list[tuple[Path, Scenario | Unreadable]] = []
    for file in files:
        try:
            graphs[file] = read_statements(file.path, file.ending)
        except KbtagError as error:
            found.append((file.path, Unreadable(names[file.path], error)))
    # Dumps keep their labels, and vocabularies their predicates', in files of their own.
    all_labels = best_labels(chain.from_iterable(graphs.values()))
    for file, statements in graphs.items():
        own = {term: each for term, each in best_labels(statements).items() if not is_foreign(each)}
        descriptions = Descriptions(statements, ChainMap(own, all_labels), file.choice)
        entries = descriptions.scenarios(names[file.path], str(file.path))
        remarks = _Remarks()
        remarks.add(descriptions, entries)
        remarks.warn(file.path)
        found += ((file.path, entry) for entry in _with(entries, listed(descriptions.omitted)))
    found += [
        (file.path, Unreadable(names[file.path], KbtagError(_NO_FACT, Location(str(file.path), 1))))
        for file, statements in graphs.items()
        if not statements or not (found or file.choice.has_entities)
    ]
    return with_unique_ids(found)


class _Remarks:
    """What to tell of one file, added up over its batches."""

    def __init__(self) -> None:
        self._omitted: Omitted = Counter()
        self._seen, self._unnamed, self._example = Seen(), 0, ""

    def add(self, whole: Descriptions, entries: Sequence[Scenario | Unreadable]) -> None:
        self._omitted += whole.omitted
        for each in (o for entry in entries if isinstance(entry, Scenario) for o in entry.left_out):
            # Ids are many, and only a few are named.
            what = each.what if len(self._omitted) < _MOST_KINDS else "others"
            self._omitted[Reason(each.reason), what] += each.count
        self._unnamed += sum(map(self._seen.is_new, whole.unnamed))
        self._example = self._example or min(whole.unnamed, default="")

    def warn(self, path: Path) -> None:
        if counts := summary(listed(self._omitted)):
            _log.warning("%s: left out: %s", path, counts)
        if self._unnamed:
            message = "%s: resources with no label, said by their IRIs: %d, such as %s; label them"
            _log.warning(message, path, self._unnamed, self._example)


def _with(
    entries: Sequence[Scenario | Unreadable], omissions: tuple[Omission, ...]
) -> Iterator[Scenario | Unreadable]:
    """What belongs to no description is listed with the file's first."""
    for entry in entries:
        if isinstance(entry, Scenario) and omissions:
            entry, omissions = replace(entry, left_out=(*entry.left_out, *omissions)), ()
        yield entry
