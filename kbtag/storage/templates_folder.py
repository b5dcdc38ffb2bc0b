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
from kbtag.storage.atomic import put
from kbtag.storage.folder_kind import TEMPLATES_MODEL
from kbtag.storage.manifest import read_json

_TEMPLATES, _ARTICLES = "templates", "articles.json"


@dataclass(frozen=True)
class TemplateContents:
    """All that a templates model holds. `provenance` says how it was made."""

    language: str
    templates: Sequence[Template]
    articles: Articles
    provenance: Mapping[str, Any]


def write_model(contents: TemplateContents, folder: Path) -> None:
    def fill(new: Path) -> None:
        manifest = TEMPLATES_MODEL.versioned({**contents.provenance, "language": contents.language})
        files = {TEMPLATES_MODEL.manifest: manifest, _ARTICLES: asdict(contents.articles)}
        for name, data in files.items():
            put(new / name, json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False) + "\n")
        put(new / _TEMPLATES, format_templates(contents.templates, contents.language))

    TEMPLATES_MODEL.write(folder, fill)


def read_model(folder: Path) -> TemplateContents:
    language, provenance = TEMPLATES_MODEL.read(folder, _manifest)
    articles = read_json(folder / _ARTICLES, _articles)
    return TemplateContents(
        language, load_templates(folder / _TEMPLATES, language), articles, provenance
    )


def language_tag(language: str) -> str:
    """A known language as RDF writes it: `en_GB` is `en-gb`."""
    locale_of(language)
    return language.replace("_", "-").lower()


def _manifest(data: Any) -> tuple[str, Mapping[str, Any]]:
    return language_tag(data.pop("language")), data


def _articles(data: Any) -> Articles:
    of_name = {name: tuple(words) for name, words in data["of_name"].items()}
    return Articles(tuple(data["words"]), of_name, tuple(data["after"]))
