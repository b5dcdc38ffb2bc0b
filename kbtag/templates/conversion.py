"""Writes WebNLG's XML as a graph and documents."""

from collections.abc import Iterable
from pathlib import Path

from corpora.finding.discovery import find_files
from corpora.formats import Detail
from corpora.scenario import Scenario, Unreadable
from corpora.webnlg import reader as webnlg
from corpora.webnlg.unpairing import documents_of, graph_of
from kbtag.sources import StrPath, as_paths, unbroken, warn_of
from kbtag.storage.atomic import check_replaceable, put, write_folder
from kbtag.storage.templates_folder import language_tag
from tag.errors import KbtagError, Location

GRAPH, DOCUMENTS = "graph.nt", "documents.jsonl"


def convert_webnlg(
    corpus: StrPath | Iterable[StrPath], folder: StrPath, *, language: str = "en"
) -> None:
    """Writes `graph.nt` and `documents.jsonl`, with the texts that are in `language`."""
    target, paths = Path(folder), as_paths(corpus)
    check_replaceable(target, (GRAPH, DOCUMENTS), "a converted corpus")
    own = language_tag(language).partition("-")[0]
    files = find_files(paths, [".xml"])
    entries = unbroken([entry for _, entry in webnlg.read(files, Detail.SENTENCES, own)])
    scenarios = [each for each in entries if isinstance(each, Scenario)]
    unreadable = [each for each in entries if isinstance(each, Unreadable)]
    if unreadable and not scenarios:
        raise unreadable[0].error
    warn_of(unreadable, "left out")
    documents = documents_of(scenarios)
    if not documents:
        message = f"no entry has a text in {own}; give WebNLG's XML, and check --language"
        raise KbtagError(message, Location(str(paths[0])) if paths else None)

    def fill(new: Path) -> None:
        put(new / GRAPH, "".join(graph_of(scenarios, own)))
        put(new / DOCUMENTS, "".join(each.as_line() for each in documents))

    write_folder(target, fill)
