"""Turtle and N-Triples as input: a description for each subject."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from corpora.formats import CorpusFile, Detail
from corpora.identifiers import file_names, with_unique_ids
from corpora.rdf.descriptions import Descriptions
from corpora.rdf.statements import Statement, best_labels, is_foreign, read_statements
from corpora.scenario import Scenario, Unreadable
from tag.errors import KbtagError, Location


def read(files: Sequence[CorpusFile], _: Detail) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    names = file_names([file.path for file in files])
    graphs: dict[Path, list[Statement]] = {}
    found: list[tuple[Path, Scenario | Unreadable]] = []
    for path, name in names.items():
        try:
            graphs[path] = read_statements(path)
        except KbtagError as error:
            found.append((path, Unreadable(name, error)))
    # Dumps keep their labels, and vocabularies their predicates', in files of their own.
    all_labels = best_labels(chain.from_iterable(graphs.values()))
    for path, statements in graphs.items():
        own = {term: each for term, each in best_labels(statements).items() if not is_foreign(each)}
        descriptions = Descriptions(statements, ChainMap(own, all_labels))
        found += [(path, entry) for entry in descriptions.scenarios(names[path], str(path))]
    message = "there is no fact here; add a statement other than a label"
    found += [
        (path, Unreadable(names[path], KbtagError(message, Location(str(path), 1))))
        for path, statements in graphs.items()
        if not statements or not found
    ]
    return with_unique_ids(found)
