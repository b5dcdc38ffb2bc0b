"""Finds Stanza's English model on disk, without the seconds that importing Stanza takes."""

import json
import os
import re
from importlib.util import find_spec
from pathlib import Path

LANGUAGE = "en"
PROCESSORS = ("pos", "constituency")
DEPENDENCY_PROCESSORS = ("pos", "lemma", "depparse")


def model_folder() -> Path:
    """Where Stanza itself keeps its models, so that one download serves every program."""
    if folder := os.environ.get("STANZA_RESOURCES_DIR"):
        return Path(folder)
    from platformdirs import user_cache_dir  # comes with Stanza

    return Path(user_cache_dir("stanza", "StanfordNLP", _resources_version())) / "resources"


def missing_listing(folder: Path) -> str:
    """What to say of a model that was copied without the file that lists its parts."""
    if (folder / LANGUAGE).is_dir() and not (folder / "resources.json").is_file():
        return f"resources.json is missing from {folder}: copy it there, beside `{LANGUAGE}`"
    return ""


def model_checksums(folder: Path, processors: tuple[str, ...] = PROCESSORS) -> dict[str, str]:
    """Each file that parsing needs, with its listed checksum; nothing unless all are there."""
    try:
        listing = json.loads((folder / "resources.json").read_bytes())[LANGUAGE]
        models = [(each, listing["packages"]["default"][each]) for each in processors]
        models = [(kind, name) for kind, name in models if name != "identity"]  # it has no file
        models += [
            (needed["model"], needed["package"])
            for kind, name in models
            for needed in listing[kind][name].get("dependencies", ())
        ]
        checksums = {f"{kind}/{name}.pt": listing[kind][name]["md5"] for kind, name in models}
        is_whole = all((folder / LANGUAGE / file).is_file() for file in checksums)
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return checksums if is_whole else {}


def _resources_version() -> str | None:
    spec = find_spec("stanza")
    if spec is None or spec.origin is None:
        return None
    source = Path(spec.origin).with_name("_version.py").read_text(encoding="utf-8")
    match = re.search(r"__resources_version__\s*=\s*['\"](.+?)['\"]", source)
    return match[1] if match else None
