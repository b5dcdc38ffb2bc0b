"""The folder of a templates model: a manifest, the templates, and the names with an article."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from grammars.templates.articles import Articles
from grammars.templates.modifiers import locale_of
from grammars.templates.template import Template
from grammars.templates.template_file import format_templates, load_templates
from kbtag.storage.atomic import check_replaceable, put, write_folder
from kbtag.storage.manifest import check_kind, read_json, read_manifest

FORMAT_VERSION = 1
MANIFEST, TEMPLATES, _ARTICLES = "templates.json", "templates", "articles.json"


@dataclass(frozen=True)
class Contents:
    """`provenance` says how the model was made."""

    language: str
    templates: Sequence[Template]
    articles: Articles
    provenance: Mapping[str, Any]


def check_target(folder: Path) -> None:
    check_replaceable(folder, (MANIFEST, TEMPLATES), "a templates model")


def write_model(contents: Contents, folder: Path) -> None:
    def fill(new: Path) -> None:
        own = {"format_version": FORMAT_VERSION, "language": contents.language}
        for name, data in (
            (MANIFEST, {**contents.provenance, **own}),
            (_ARTICLES, asdict(contents.articles)),
        ):
            put(new / name, json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False) + "\n")
        put(new / TEMPLATES, format_templates(contents.templates, contents.language))

    check_target(folder)
    write_folder(folder, fill)


def read_model(folder: Path) -> Contents:
    check_kind(folder, MANIFEST)
    language, provenance = read_manifest(folder / MANIFEST, FORMAT_VERSION, _manifest)
    articles = read_json(folder / _ARTICLES, _articles)
    return Contents(language, load_templates(folder / TEMPLATES, language), articles, provenance)


def language_tag(language: str) -> str:
    """As RDF writes it."""
    locale_of(language)
    return language.replace("_", "-").lower()


def _manifest(data: Any) -> tuple[str, Mapping[str, Any]]:
    return language_tag(data.pop("language")), data


def _articles(data: Any) -> Articles:
    of_name = {name: tuple(words) for name, words in data["of_name"].items()}
    return Articles(tuple(data["words"]), of_name, tuple(data["after"]))
