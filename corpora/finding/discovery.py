"""From the paths that a user gives to the files that they stand for."""

from collections.abc import Collection, Iterator, Sequence
from os.path import realpath
from pathlib import Path

from corpora.formats import FORMATS_CURE, CorpusFile
from grammars.files import STANDARD_INPUT, unpacked_name
from tag.errors import KbtagError, Location


def find_files(paths: Sequence[Path], endings: Collection[str]) -> list[CorpusFile]:
    """Each file once: paths in the order given, and a folder's files in sorted path order."""
    found: dict[str, CorpusFile] = {}
    for path in paths:
        try:
            files = _files_at(path, endings)
        except OSError as error:
            message = f"cannot be read ({error.strerror}); check the path and its permissions"
            raise KbtagError(message, Location(str(error.filename or path))) from error
        for file in files:
            found.setdefault(realpath(file.path), file)
    return list(found.values())


def _files_at(path: Path, endings: Collection[str]) -> list[CorpusFile]:
    if path == STANDARD_INPUT:
        return [CorpusFile(path, named=True)]
    if not path.exists():
        raise KbtagError("no such file or folder; check the path", Location(str(path)))
    if not path.is_dir():
        return [CorpusFile(path, named=True)]
    found = [CorpusFile(file, named=False) for file in _walk(path)]
    files = [file for file in found if file.ending in endings and not _is_packed_copy(file.path)]
    if not files:
        raise KbtagError(f"the folder holds no corpus files; {FORMATS_CURE}", Location(str(path)))
    return files


def _is_packed_copy(path: Path) -> bool:
    """Whether it is a gzip beside its unpacked file, as `gunzip -k` leaves them."""
    return unpacked_name(path) != path and unpacked_name(path).is_file()


def _walk(folder: Path) -> Iterator[Path]:
    visited: set[str] = set()  # links may lead in a circle
    pending = [folder]
    while pending:
        path = pending.pop()
        if not path.is_dir():
            yield path
        elif (real := realpath(path)) not in visited:
            visited.add(real)
            visible = (child for child in path.iterdir() if not child.name.startswith("."))
            pending.extend(sorted(visible, reverse=True))
