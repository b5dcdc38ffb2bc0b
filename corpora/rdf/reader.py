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
from corpora.omissions import Omitted, Reason, listed, summary
from corpora.rdf.batches import Batches, NeedsWholeError
from corpora.rdf.descriptions import Descriptions
from corpora.rdf.names import Labels, best_labels, is_foreign
from corpora.rdf.schema import FirstLiterals, note_literal
from corpora.rdf.statements import Statement, Term, read_statements
from corpora.rdf.syntaxes import syntax_of
from corpora.scenario import Located, Scenario, Unreadable
from grammars.files import is_long, is_pipe
from tag.errors import BrokenOffError, KbtagError, Location

_MOST_KINDS = 5_000
_log = logging.getLogger("kbtag")


def read(files: Sequence[CorpusFile], _: Detail) -> Iterator[Located]:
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


def _in_batches(file: CorpusFile, name: str, batches: Batches) -> Iterator[Located]:
    graph = _GraphFile(file, name)
    try:
        for subjects, statements in batches:
            yield from graph.entries(statements, best_labels(statements), batches.first, subjects)
    except KbtagError as error:
        yield file.path, Unreadable(name, BrokenOffError.of(error))
        return
    graph.warn()
    if not graph.count and not file.choice.has_entities:
        yield _no_fact(file.path, name)


def _whole(files: Sequence[CorpusFile], names: Mapping[Path, str]) -> Iterator[Located]:
    graphs: dict[CorpusFile, list[Statement]] = {}
    found: list[Located] = []
    malformed: dict[CorpusFile, Omitted] = {file: Counter() for file in files}
    for file in files:
        try:
            graphs[file] = read_statements(file.path, file.ending, malformed[file])
        except KbtagError as error:
            found.append((file.path, Unreadable(names[file.path], error)))
    # Dumps keep their labels, and vocabularies their predicates', in files of their own.
    all_labels = best_labels(chain.from_iterable(graphs.values()))
    for file, statements in graphs.items():
        own = {term: each for term, each in best_labels(statements).items() if not is_foreign(each)}
        graph = _GraphFile(file, names[file.path], malformed[file])
        first: FirstLiterals = {}
        for each in statements:
            note_literal(first, each.predicate, each.object)
        try:
            found += graph.entries(statements, ChainMap(own, all_labels), first)
        except KbtagError as error:
            found.append((file.path, Unreadable(names[file.path], error)))
        graph.warn()
    found += [
        _no_fact(file.path, names[file.path])
        for file, statements in graphs.items()
        if not statements or not (found or file.choice.has_entities)
    ]
    return with_unique_ids(found)


def _no_fact(path: Path, name: str) -> Located:
    message = "there is no fact to say here; add a statement other than a label or a note"
    return path, Unreadable(name, KbtagError(message, Location(str(path), 1)))


class _GraphFile:
    """One file, described whole or in batches. It adds up what the user has to be told.

    `unread` is what the parser of a whole file passed over.
    """

    def __init__(self, file: CorpusFile, name: str, unread: Omitted | None = None) -> None:
        self._unread = unread or Counter()
        self._path, self._choice, self._name = file.path, file.choice, name
        self._omitted: Omitted = Counter()
        self._seen, self._unnamed, self._example = Seen(), 0, ""
        self.count = 0

    def entries(
        self,
        statements: Sequence[Statement],
        labels: Labels,
        first: FirstLiterals,
        subjects: Sequence[Term] = (),
    ) -> Iterator[Located]:
        """The subjects' entries. What belongs to no description is listed with the first."""
        whole = Descriptions(statements, labels, self._choice, first)
        entries = whole.scenarios(self._name, str(self._path), subjects, self.count)
        self.count += len(entries)
        whole.omitted += self._unread
        self._omitted += whole.omitted
        self._unnamed += sum(map(self._seen.is_new, whole.unnamed))
        self._example = self._example or min(whole.unnamed, default="")
        unplaced = listed(whole.omitted)
        for entry in entries:
            if isinstance(entry, Scenario):
                for each in entry.left_out:
                    # Ids are many, and only a few are named.
                    what = each.what if len(self._omitted) < _MOST_KINDS else "others"
                    self._omitted[Reason(each.reason), what] += each.count
                if unplaced:
                    entry, unplaced = replace(entry, left_out=entry.left_out + unplaced), ()
            yield self._path, entry

    def warn(self) -> None:
        if counts := summary(listed(self._omitted)):
            _log.warning("%s: left out: %s", self._path, counts)
        if self._unnamed:
            message = "%s: resources with no label, said by their IRIs: %d, such as %s; label them"
            _log.warning(message, self._path, self._unnamed, self._example)
