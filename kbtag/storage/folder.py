"""The folder of a TAG model: which file holds what."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grammars.geni.reader import load_grammar
from grammars.geni.writer import format_lexicon, format_schemas
from grammars.model.methods import Stage, names_of, stages_named
from grammars.model.statistics import Statistics
from kbtag.storage.atomic import put
from kbtag.storage.folder_kind import TAG_MODEL
from kbtag.storage.manifest import read_json
from tag.grammar import Grammar

# These bring in English morphology, which a hand-written grammar should not wait for.
if TYPE_CHECKING:
    from grammars.model.knowledge import Knowledge
    from grammars.model.vocabulary import Vocabulary

_LANGUAGE_MODEL = "lm.arpa"
_STATISTICS = "statistics.json"
_WORDS = "words.json"

check_target = TAG_MODEL.check_target


@dataclass(frozen=True)
class Contents:
    """A hand-written grammar has no `knowledge`. `provenance` says how a model was made."""

    grammar: Grammar
    knowledge: "Knowledge | None" = None
    language_model: Path | None = None
    provenance: Mapping[str, Any] = field(default_factory=dict)

    def manifest(self) -> dict[str, Any]:
        if self.knowledge is None:
            return {}
        return {
            **TAG_MODEL.versioned(self.provenance),
            "stages": names_of(self.knowledge.stages),
            "weights": self.knowledge.weights,
        }


def write_model(contents: Contents, folder: Path) -> None:
    def fill(new: Path) -> None:
        put(new / "trees", format_schemas(contents.grammar.schemas))
        put(new / "lexicon", format_lexicon(contents.grammar.entries))
        if contents.language_model:
            shutil.copyfile(contents.language_model, new / _LANGUAGE_MODEL)
        if knowledge := contents.knowledge:
            words = {"forms": knowledge.vocabulary.forms, "usage": knowledge.vocabulary.usage}
            put(new / TAG_MODEL.manifest, _rows(contents.manifest()))
            put(new / _STATISTICS, _rows(knowledge.statistics.as_json()))
            put(new / _WORDS, _rows(words))

    TAG_MODEL.write(folder, fill)


def _rows(tables: Mapping[str, Any]) -> str:
    """JSON with one record a line, sorted, so that two models diff cleanly."""

    def dump(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, sort_keys=True)

    def table(value: object) -> str:
        if not isinstance(value, Mapping) or not value:
            return dump(value)
        rows = (f"    {dump(key)}: {dump(value[key])}" for key in sorted(value))
        return "{\n" + ",\n".join(rows) + "\n  }"

    return "{\n" + ",\n".join(f"  {dump(k)}: {table(tables[k])}" for k in sorted(tables)) + "\n}\n"


def read_model(folder: Path) -> Contents:
    TAG_MODEL.check_source(folder)
    arpa = folder / _LANGUAGE_MODEL
    if not (folder / TAG_MODEL.manifest).exists():
        return Contents(load_grammar(folder), None, arpa if arpa.exists() else None)
    from grammars.english.builtin import builtin_grammar
    from grammars.model.knowledge import Knowledge

    stages, weights, provenance = TAG_MODEL.read(folder, _manifest)
    vocabulary = read_json(folder / _WORDS, _vocabulary)
    statistics = read_json(folder / _STATISTICS, Statistics.from_json)
    knowledge = Knowledge(stages, vocabulary, statistics, weights)
    grammar = load_grammar(folder, strict=True, built_in=builtin_grammar().schemas)
    return Contents(grammar, knowledge, arpa, provenance)


def _manifest(data: dict[str, Any]) -> tuple[frozenset[Stage], dict[str, float], dict[str, Any]]:
    weights = {name: float(weight) for name, weight in data.pop("weights").items()}
    return stages_named(data.pop("stages")), weights, data


def _vocabulary(data: dict[str, Any]) -> "Vocabulary":
    from grammars.model.vocabulary import Usage, Vocabulary

    usage = {word: Usage(*row) for word, row in data["usage"].items()}
    return Vocabulary(usage, {label: tuple(forms) for label, forms in data["forms"].items()})
