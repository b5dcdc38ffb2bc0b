"""Which sentence file and which tree file belong to each KBGen triples file."""

import filecmp
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os.path import normpath, realpath
from pathlib import Path

from corpora.formats import CorpusFile
from grammars.files import unpacked_name
from tag.errors import KbtagError, Location


@dataclass(frozen=True, slots=True)
class Companion:
    """A kind of file that goes with a triples file: sentences or trees. Earlier endings win."""

    name: str
    endings: tuple[str, ...]
    usual_folders: tuple[str, ...]  # from the folder `triples`, in the public KBGen files
    exclusive: bool  # a second sentence has lost its triples, while a second parse is just spare


SENTENCES = Companion("sentence", (".sent",), ("../sentences",), exclusive=True)
TREES = Companion(
    "tree",
    (".pst-heads", ".pst", ".penn", ".ptb", ".mrg", ".tree", ".trees", ".parse"),
    ("../parsed", "../../output/parsed"),
    exclusive=False,
)


@dataclass(frozen=True, slots=True)
class Pairing:
    """Each triples file's partner, or the reason why it cannot be told; and those left over."""

    partners: dict[Path, Path | KbtagError]
    unpaired: list[Path]


def stem(path: Path) -> str:
    """The name without its ending. In `ex03a.58`, the number is no ending."""
    path = unpacked_name(path)
    return path.stem if path.suffix[1:2].isalpha() else path.name


def pair_up(triples: Sequence[CorpusFile], files: Sequence[CorpusFile], role: Companion) -> Pairing:
    given = [file.path for file in files if file.ending in role.endings]
    owners_by_stem = _by_stem(file.path for file in triples)
    given_by_stem = _by_stem(given)
    beside_by_stem = _by_stem(_look_beside([file.path for file in triples if file.named], role))
    partners: dict[Path, Path | KbtagError] = {}
    unpaired = [path for path in given if stem(path) not in owners_by_stem]
    for name, owners in owners_by_stem.items():
        candidates = given_by_stem.get(name, [])
        if len(candidates) < len(owners):
            real = set(map(realpath, candidates))
            beside = beside_by_stem.get(name, [])
            candidates = candidates + [path for path in beside if realpath(path) not in real]
        nearest = {candidate: _nearest(candidate, owners) for candidate in candidates}
        for owner in owners:
            if claims := {path: rivals for path, rivals in nearest.items() if owner in rivals}:
                partners[owner] = _choose(owner, claims, role)
        unpaired += [
            path
            for path in given_by_stem.get(name, [])
            if role.exclusive and all(_displaced(path, partners[owner]) for owner in nearest[path])
        ]
    return Pairing(partners, unpaired)


def _by_stem(paths: Iterable[Path]) -> dict[str, list[Path]]:
    groups: dict[str, list[Path]] = {}
    for path in paths:
        groups.setdefault(stem(path), []).append(path)
    return groups


def _look_beside(named: Sequence[Path], role: Companion) -> list[Path]:
    folders: dict[str, Path] = {}
    for parent in dict.fromkeys(path.parent for path in named):
        usual = role.usual_folders if parent.resolve().name == "triples" else ()
        for relative in (".", *usual):
            folder = Path(normpath(parent / relative))
            folders.setdefault(realpath(folder), folder)
    return [
        path
        for folder in folders.values()
        for path in sorted(folder.glob("*"))
        if unpacked_name(path).suffix.lower() in role.endings
    ]


def _nearness(one: Path, other: Path) -> tuple[int, int, int]:
    """How near two files lie, as a key to sort by.

    It counts the folders shared from the root, then names shared below them (`*/train`), then few
    steps.
    """
    left, right = one.parent.resolve().parts, other.parent.resolve().parts
    shared = 0
    while shared < min(len(left), len(right)) and left[shared] == right[shared]:
        shared += 1
    return shared, len(set(left[shared:]) & set(right[shared:])), -len(left) - len(right)


def _nearest(partner: Path, owners: list[Path]) -> list[Path]:
    if len(owners) == 1:
        return owners
    nearness = {owner: _nearness(partner, owner) for owner in owners}
    best = max(nearness.values())
    return [owner for owner in owners if nearness[owner] == best]


def _choose(owner: Path, claims: dict[Path, list[Path]], role: Companion) -> Path | KbtagError:
    """The owner's best partner, or the error if two are as good.

    `claims` maps each candidate to all the triples files that it is nearest to.
    """
    usual = [Path(folder).name for folder in role.usual_folders]
    merit = {
        path: (
            len(rivals) == 1,
            -role.endings.index(unpacked_name(path).suffix.lower()),
            unpacked_name(path) == path,
            _nearness(owner, path),
            path.parent.name in usual,
        )
        for path, rivals in claims.items()
    }
    highest = max(merit.values())
    best, *equals = (path for path in claims if merit[path] == highest)
    if other := next((path for path in equals if not _same_content(path, best)), None):
        problem = f"both {best} and {other} could be its {role.name} file"
    elif other := next((path for path in claims[best] if not _same_content(path, owner)), None):
        problem = f"{best} could be its {role.name} file or that of {other}"
    else:
        return best
    cure = "move the files that belong together into one folder, or rename the others"
    return KbtagError(f"{problem}; {cure}", Location(str(owner), 1))


def _displaced(path: Path, chosen: Path | KbtagError) -> bool:
    """Whether a nearer file with another text took its place."""
    return isinstance(chosen, Path) and not _same_content(path, chosen)


def _same_content(one: Path, other: Path) -> bool:
    try:
        return one == other or filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
