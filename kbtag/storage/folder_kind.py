"""The three kinds of model folder, and the checks, writing and reading that they share.

What a kind's files hold is in the `folder` module of its system.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kbtag.storage.atomic import check_replaceable, recover, write_folder
from kbtag.storage.manifest import VERSION_KEY, Loaded, Migration, read_manifest
from tag.errors import KbtagError, Location


@dataclass(frozen=True)
class FolderKind:
    """How to recognise one kind of model folder, and what to tell a user who gives another."""

    name: str
    called: str  # in "this exists and is not ..."
    version: int  # the newest format
    manifest: str  # the JSON file with the version and the settings
    marker: str  # the file that every readable folder of this kind has
    required: tuple[str, ...]  # the files without which a folder is not ours to write over
    files: str  # a pattern for the names of all those that it may have
    made_by: str
    used_by: str

    def check_target(self, folder: Path) -> None:
        """Refuses to write over anything but an empty folder or a model of this kind."""
        check_replaceable(folder, self.required, self.called)

    def write(self, folder: Path, fill: Callable[[Path], None], own: tuple[str, ...] = ()) -> None:
        """Writes a model as `write_folder` does, unless `folder` holds something else."""
        self.check_target(folder)
        write_folder(folder, fill, own)

    def versioned(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """The manifest for these settings."""
        return {**settings, VERSION_KEY: self.version}

    def is_at(self, folder: Path) -> bool:
        return (folder / self.marker).is_file()

    def check_source(self, folder: Path) -> None:
        """Refuses to read a folder of another kind, and names the command that can."""
        recover(folder)
        if self.is_at(folder):
            return
        message = (
            f"this is no model folder, as it has no `{self.marker}`; "
            f"make one with `kbtag {self.made_by}`"
        )
        for kind in _KINDS:
            if kind.is_at(folder):
                message = (
                    f"this is a {kind.name}, not a {self.name}; use it with `kbtag {kind.used_by}`"
                )
        raise KbtagError(message if folder.exists() else "no such folder", Location(str(folder)))

    def read(
        self, folder: Path, convert: Callable[[Any], Loaded], migrate: Migration | None = None
    ) -> Loaded:
        """Checks the folder's kind and version, and converts the settings in its manifest."""
        self.check_source(folder)
        return read_manifest(folder / self.manifest, self.version, convert, migrate)


TAG_MODEL = FolderKind(
    name="TAG model",
    called="a model folder",
    version=4,
    manifest="model.json",
    marker="trees",  # a hand-written grammar has no manifest
    required=("model.json", "trees"),  # other programs write a model.json too
    files=r"trees|lexicon|lm\.arpa|(model|statistics|words|examples|claims|origins)\.json"
    r"|(phrases|frames|attribute-trees|attribute-phrases)\.tsv",
    made_by="induce",
    used_by="realise",
)
FRAMES_MODEL = FolderKind(
    name="frames model",
    called="a frames model",
    version=1,
    manifest="frames.json",
    marker="frames.json",
    required=("frames.json", "event-frames.tsv"),
    files=r"frames\.json|[a-z-]+\.tsv",
    made_by="frames learn",
    used_by="frames realise",
)
TEMPLATES_MODEL = FolderKind(
    name="templates model",
    called="a templates model",
    version=1,
    manifest="templates.json",
    marker="templates.json",
    required=("templates.json", "templates"),
    files=r"templates|(templates|articles)\.json",
    made_by="templates learn",
    used_by="templates realise",
)
_KINDS = (TAG_MODEL, FRAMES_MODEL, TEMPLATES_MODEL)


def model_files(folder: Path) -> list[Path]:
    """The files of the model in a folder, of whatever kind, without any others beside them."""
    kinds = (each for each in _KINDS if each.is_at(folder))
    return sorted(e for kind in kinds for e in folder.iterdir() if re.fullmatch(kind.files, e.name))
