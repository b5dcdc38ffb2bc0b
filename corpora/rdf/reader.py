"""RDF in any syntax as input: a description for each subject."""

import logging
from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from corpora.formats import CorpusFile, Detail
from corpora.identifiers import file_names, with_unique_ids
from corpora.omissions import Omission, listed, summary
from corpora.rdf.descriptions import Descriptions
from corpora.rdf.names import best_labels, is_foreign
from corpora.rdf.statements import Statement, read_statements
from corpora.scenario import Scenario, Unreadable
from tag.errors import KbtagError, Location

_log = logging.getLogger("kbtag")


def read(files: Sequence[CorpusFile], _: Detail) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    names = file_names([file.path for file in files])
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
        _report(file.path, descriptions, entries)
        found += ((file.path, entry) for entry in _with(entries, listed(descriptions.omitted)))
    message = "there is no fact to say here; add a statement other than a label or a note"
    found += [
        (file.path, Unreadable(names[file.path], KbtagError(message, Location(str(file.path), 1))))
        for file, statements in graphs.items()
        if not statements or not (found or file.choice.has_entities)
    ]
    return with_unique_ids(found)


def _report(path: Path, whole: Descriptions, entries: Sequence[Scenario | Unreadable]) -> None:
    own = (each for entry in entries if isinstance(entry, Scenario) for each in entry.left_out)
    if counts := summary((*own, *listed(whole.omitted))):
        _log.warning("%s: left out: %s", path, counts)
    if whole.unnamed:
        message = "%s: resources with no label, said by their IRIs: %d, such as %s; label them"
        _log.warning(message, path, len(whole.unnamed), min(whole.unnamed))


def _with(
    entries: Sequence[Scenario | Unreadable], omissions: tuple[Omission, ...]
) -> Iterator[Scenario | Unreadable]:
    """What belongs to no description is listed with the file's first."""
    for entry in entries:
        if isinstance(entry, Scenario) and omissions:
            entry, omissions = replace(entry, left_out=(*entry.left_out, *omissions)), ()
        yield entry
