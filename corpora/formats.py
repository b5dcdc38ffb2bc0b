"""The contract between `corpora.reader` and the reader of each format."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from importlib import import_module
from pathlib import Path

from corpora.choice import Choice
from corpora.scenario import Located, Unreadable
from grammars.files import unpacked_name

FORMATS_CURE = (
    "give a table (.csv, .tsv, .xlsx) with the columns mr and ref, or subject, predicate and "
    "object, or name and its attributes; JSON (.json, .jsonl); WebNLG (.xml); RDF (.ttl, .nt, "
    ".rdf, .owl, .jsonld, .n3, .trig, .nq); or KBGen triples (.trip)"
)


class Detail(Enum):
    """How much of each scenario to read."""

    FACTS = auto()
    SENTENCES = auto()
    TREES = auto()


@dataclass(frozen=True, slots=True)
class CorpusFile:
    """A file to read, with how it was found and what the user wants of it."""

    path: Path
    named: bool  # given by the user, and not just found in a folder
    read_as: str = ""  # the ending that its content calls for, where its own does not tell
    choice: Choice = field(default_factory=Choice, compare=False)

    @property
    def ending(self) -> str:
        return self.read_as or unpacked_name(self.path).suffix.lower()


@dataclass(frozen=True, slots=True)
class Unpaired(Unreadable):
    """A sentence or tree without triples. It is no input, so no output line stands for it."""


@dataclass(frozen=True, slots=True)
class Format:
    """A corpus format: its files' endings, and its reader.

    `read` gets all of the format's files at once, since they may belong together. It yields each
    entry with the file that holds it. Whatever the detail, it yields the same ids in the same
    order, `Unpaired` entries aside.
    """

    endings: tuple[str, ...]
    read: Callable[[Sequence[CorpusFile], Detail], Iterable[Located]]


def lazy_format(module: str, *endings: str) -> Format:
    """The format whose `read` is in `module`, which is imported only when a file needs it."""

    def read(files: Sequence[CorpusFile], detail: Detail) -> Iterable[Located]:
        return import_module(module).read(files, detail) if files else ()

    return Format(endings, read)
