"""Keeps a command from writing over its inputs, or over another run's output."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os.path import realpath
from pathlib import Path

from corpora.files.lock import sole_writer
from kbtag.storage.folder_kind import model_files
from kbtag.storage.spared import Spared, is_same_file
from tag.errors import KbtagError, Location

# Any other path among the arguments is one file that is read.
WRITTEN = ("output", "sentences", "report", "plot", "drawings", "per_input")
_FACTS, _TEXTS = ("inputs", "events", "seen"), ("corpus", "dev", "test")
_MODELS = ("model", "frames", "outputs", "against")


@contextmanager
def guarded(arguments: Namespace) -> Iterator[None]:
    """Checks and locks each output before the long work, and holds the locks to its end."""
    targets = _paths(arguments, *WRITTEN)
    others = (each for each in vars(arguments) if each not in (*WRITTEN, *_FACTS, *_TEXTS))
    files = _paths(arguments, *others) + models_files(arguments) if targets else []
    if updates_phrases(arguments):
        files = [each for each in files if not is_same_file(each, arguments.output)]
    spared = Spared(files, _paths(arguments, *_FACTS), _paths(arguments, *_TEXTS))
    with ExitStack() as stack:
        for at, target in enumerate(targets):
            if target.is_char_device() or target.is_fifo():
                continue
            if realpath(target) in map(realpath, targets[:at]):
                message = "two options write here; give each a path of its own"
                raise KbtagError(message, Location(str(target)))
            spared.check(target)
            stack.enter_context(sole_writer(target))
        stack.enter_context(spared.throughout())
        yield


def models_files(arguments: Namespace) -> list[Path]:
    folders = _paths(arguments, *_MODELS)
    if isinstance(model := getattr(arguments, "model", None), str):  # it may be `english`
        folders.append(Path(model))
    return [path for each in folders for path in model_files(each)]


def updates_phrases(arguments: Namespace) -> bool:
    """Whether `phrases` is to write a table that it also reads, and so must add to it."""
    if arguments.command != "phrases" or not arguments.output:
        return False
    tables = filter(None, (arguments.phrases, Path(arguments.model, "phrases.tsv")))
    is_plain = arguments.output.is_file() and arguments.output.suffix.lower() != ".gz"
    return is_plain and any(is_same_file(each, arguments.output) for each in tables)


def _paths(arguments: Namespace, *names: str) -> list[Path]:
    given = (getattr(arguments, each, None) for each in names)
    listed = (each for own in given for each in (own if isinstance(own, list) else [own]))
    return [each for each in listed if isinstance(each, Path)]
