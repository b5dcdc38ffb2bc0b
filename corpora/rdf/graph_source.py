"""Where a graph lies, in a form that any process can open: its files, or a store on disk."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pyoxigraph import Store

from corpora.files.lock import sole_writer
from corpora.rdf.knowledge_graph import KnowledgeGraph, load
from corpora.rdf.syntaxes import check_nesting
from grammars.files import open_text
from tag.errors import KbtagError, Location

LARGEST_IN_MEMORY = 50_000_000
_MARKER = "kbtag-store"
_LAYOUT = 3  # a store that was loaded by other rules is loaded again


@dataclass(frozen=True, slots=True)
class GraphSource:
    """A graph's files, digest and store, by which any process can open it."""

    files: tuple[Path, ...]
    digest: str
    language: str
    store: Path | None

    def open(self) -> KnowledgeGraph:
        return _opened(self)


@contextmanager
def graph_source(
    files: Sequence[Path], language: str, store: Path | None, is_local: bool = True
) -> Iterator[GraphSource]:
    """The graph in these files, checked and ready to open.

    Without `store`, a large graph gets a temporary one, unless other machines must read it.
    """
    if not files:
        raise KbtagError("there is no graph; give an RDF file")
    digest, size = _fingerprint(files)
    for path in files:
        with open_text(path) as lines:
            check_nesting(lines, path)
    with ExitStack() as stack:
        if store is None and is_local and size > LARGEST_IN_MEMORY:
            store = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kbtag-")))
        stack.callback(_opened.cache_clear)
        if store:
            _fill(store, files, digest)
        absolute = tuple(file.absolute() for file in files)
        source = GraphSource(absolute, digest, language, store and store.absolute())
        if not store and not any(source.open().store):
            raise KbtagError("there is no triple here; give a graph", Location(str(files[0]), 1))
        yield source


@lru_cache(maxsize=1)
def _opened(source: GraphSource) -> KnowledgeGraph:
    if source.store:
        return KnowledgeGraph(Store.read_only(str(source.store / "data")), source.language)
    store = Store()
    load(store, source.files)
    return KnowledgeGraph(store, source.language)


def _fingerprint(files: Sequence[Path]) -> tuple[str, int]:
    digest, size = hashlib.sha256(bytes([_LAYOUT])), 0
    for path in files:
        with open_text(path) as file:
            while text := file.read(2**20):
                digest.update(text.encode())
                size += len(text)
        digest.update(b"\0")
    return digest.hexdigest(), size


def _fill(folder: Path, files: Sequence[Path], digest: str) -> None:
    """Loads the files into the store in `folder`, unless it has them already.

    The marker is empty until the store is whole, so an interrupted load is made again.
    """
    marker = folder / _MARKER
    if marker.is_file():
        if marker.read_text() == digest:
            return
        if any(each.resolve().is_relative_to((folder / "data").resolve()) for each in files):
            message = "the graph lies in the store's own data, and would be lost; move it"
            raise KbtagError(message, Location(str(folder)))
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        message = "this exists and is no store of kbtag's; give a new folder"
        raise KbtagError(message, Location(str(folder)))
    with sole_writer(folder):
        folder.mkdir(exist_ok=True)
        marker.write_text("")
        shutil.rmtree(folder / "data", ignore_errors=True)
        store = Store(folder / "data")
        load(store, files)
        store.optimize()
        marker.write_text(digest)
