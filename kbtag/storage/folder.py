"""The folder of a TAG model: which file holds what."""

import json
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grammars.geni.kept import kept_grammar
from grammars.geni.writer import NO_ENTRIES, format_lexicon, format_schemas
from grammars.model.examples import Examples, examples_from_json
from grammars.model.lineage import Lineage
from grammars.model.methods import (
    DEFAULT_METHOD,
    REALISING_STAGES,
    Stage,
    names_of,
    stages_named,
    stages_of,
)
from grammars.model.statistics import Statistics
from kbtag.storage.atomic import put
from kbtag.storage.folder_kind import TAG_MODEL, TEMPLATES_MODEL
from kbtag.storage.manifest import VERSION_KEY, read_json
from tag.errors import KbtagError, Location
from tag.grammar import Grammar

# This brings in English morphology, which a hand-written grammar should not wait for.
if TYPE_CHECKING:
    from grammars.english.relation_phrases import RelationPhrase
    from grammars.model.catalogue import Catalogue
    from grammars.model.knowledge import Knowledge
    from kbtag.storage.templates_folder import TemplateContents

_LANGUAGE_MODEL = "lm.arpa"
_STATISTICS = "statistics.json"
_WORDS = "words.json"
_PHRASES, _FRAMES = "phrases.tsv", "frames.tsv"
_EXAMPLES = "examples.json"
_CLAIMS, _LINEAGE = "claims.json", "origins.json"
_ATTRIBUTE_TREES, _ATTRIBUTE_PHRASES = "attribute-trees.tsv", "attribute-phrases.tsv"
# None of these may be left over from an earlier model. The user's phrases stay.
_CLEARED = (
    *(TAG_MODEL.manifest, "trees", "lexicon", _LANGUAGE_MODEL, _STATISTICS, _WORDS),
    *(_EXAMPLES, _CLAIMS, _LINEAGE, _FRAMES, _ATTRIBUTE_TREES, _ATTRIBUTE_PHRASES),
)

_UNRANKED, _HAS_ATTRIBUTES, _CLUES = "no_language_model", "attribute_value", "clue_weights"
_HAS_FRAMES, _HAS_TABLES = "has_frames", "has_tables"
# A model has the oldest format that can hold it, so that earlier releases read all that they can.
_PLAIN_VERSION, _VERSION_WITH_FRAMES, _VERSION_WITH_PIECES = 2, 3, 4


@dataclass(frozen=True)
class Contents:
    """All that a TAG model holds.

    A hand-written grammar has no `knowledge`. `provenance` says how a model was made.
    """

    grammar: Grammar
    knowledge: "Knowledge | None" = None
    language_model: Path | None = None
    provenance: Mapping[str, Any] = field(default_factory=dict)
    folder: Path | None = None  # where it was read from
    as_of: date | None = None  # the day of its runs, which is never stored
    lent_phrases: tuple[str, ...] = ()  # the files of phrases that are not the model's own
    templates: "TemplateContents | None" = None  # of a templates model, which has no grammar

    @property
    def called(self) -> str:
        """What a model without `knowledge` is, for a message."""
        return "a templates model" if self.templates else "a hand-written grammar"

    def catalogue(self) -> "Catalogue":
        from grammars.english.builtin import builtin_grammar
        from grammars.model.catalogue import Catalogue

        if not (known := self.knowledge):
            return Catalogue(self.grammar, {})
        built_in = builtin_grammar().schemas
        return Catalogue(self.grammar, known.statistics.entries, known.lineage, built_in)

    def trees_text(self) -> str:
        from grammars.model.commentary import commented_schemas

        if self._is_commented:
            return commented_schemas(self.catalogue())
        return format_schemas(self.grammar.schemas)

    def lexicon_text(self) -> str:
        from grammars.model.commentary import commented_lexicon

        if self._is_commented:
            return commented_lexicon(self.catalogue()) or NO_ENTRIES
        return format_lexicon(self.grammar.entries) or NO_ENTRIES

    @property
    def _is_commented(self) -> bool:
        """An older folder has no true counts to show, and is saved as it was."""
        return bool(self.knowledge and self.knowledge.lineage)

    def with_phrases(self, path: Path) -> "Contents":
        """The model with a file's phrases, which replace any that it has for their relations.

        A row for some values replaces only the rows for the same.
        """
        from corpora.tables.phrase_table import read_phrases
        from grammars.english.relations.names import relation_name

        if self.knowledge is None:
            message = f"{self.called} takes no phrases; use an induced model, or `english`"
            raise KbtagError(message, Location(str(path)))
        new = read_phrases(path)
        keys = {(relation_name(each.relation).key, each.object.values) for each in new}
        kept = (
            each
            for each in self.knowledge.phrases
            if keys.isdisjoint(
                (relation_name(each.relation).key, values) for values in (None, each.object.values)
            )
        )
        return replace(self, knowledge=replace(self.knowledge, phrases=(*new, *kept)))

    def with_frames(self, rows: "tuple[RelationPhrase, ...]") -> "Contents":
        """The model with a frames model's rows, in the place of any that it has."""
        if self.knowledge is None:
            raise KbtagError(f"{self.called} takes no frames; use an induced model, or `english`")
        return replace(self, knowledge=replace(self.knowledge, frames=rows))

    def without(self, names: Collection[str]) -> "Contents":
        names = [names] if isinstance(names, str) else names
        if wrong := [each for each in names if each not in REALISING_STAGES]:
            raise KbtagError(
                f"a finished model cannot do without {wrong[0]!r}; "
                f"choose from {', '.join(REALISING_STAGES)}"
            )
        if self.knowledge is None:
            return self
        stages = self.knowledge.stages - stages_named(names)
        return replace(self, knowledge=replace(self.knowledge, stages=stages))

    def manifest(self) -> dict[str, Any]:
        if self.knowledge is None:
            return {}
        has_pieces = self.knowledge.statistics.is_of_attributes
        version = _VERSION_WITH_FRAMES if self.knowledge.frames else _PLAIN_VERSION
        return {
            **self.provenance,
            VERSION_KEY: _VERSION_WITH_PIECES if has_pieces else version,
            **({_HAS_FRAMES: True} if self.knowledge.frames else {}),
            "stages": names_of(self.knowledge.stages),
            "weights": self.knowledge.weights,
            **({} if self.language_model else {_UNRANKED: True}),
            **({_HAS_ATTRIBUTES: True} if has_pieces or self.knowledge.attributes else {}),
            **({_CLUES: self.knowledge.examples.weights} if self.knowledge.examples else {}),
        }


def write_model(contents: Contents, folder: Path) -> None:
    if contents.templates:
        from kbtag.storage import templates_folder

        templates_folder.write_model(contents.templates, folder)
        return

    def fill(new: Path) -> None:
        put(new / "trees", contents.trees_text())
        put(new / "lexicon", contents.lexicon_text())
        if contents.language_model:
            shutil.copyfile(contents.language_model, new / _LANGUAGE_MODEL)
        if knowledge := contents.knowledge:
            words = {"forms": knowledge.vocabulary.forms, "usage": knowledge.vocabulary.usage}
            put(new / TAG_MODEL.manifest, _rows(contents.manifest()))
            put(new / _STATISTICS, _rows(knowledge.statistics.as_json()))
            put(new / _WORDS, _rows(words))
            if knowledge.lineage:
                put(new / _LINEAGE, _rows(knowledge.lineage.as_json()))
            if knowledge.examples:
                put(new / _EXAMPLES, knowledge.examples.as_text())
            if claims := {tree: each.as_json() for tree, each in knowledge.claims.items()}:
                put(new / _CLAIMS, _rows({"trees": claims}))
            if knowledge.phrases:
                _write_phrases(knowledge.phrases, new / _PHRASES)
            if knowledge.frames:
                _write_phrases(knowledge.frames, new / _FRAMES)
            if knowledge.attributes:
                from corpora.tables.attribute_tables import format_phrases, format_trees

                put(new / _ATTRIBUTE_TREES, format_trees(knowledge.attributes))
                put(new / _ATTRIBUTE_PHRASES, format_phrases(knowledge.attributes))

    TAG_MODEL.write(folder, fill, _CLEARED)


def _write_phrases(phrases: "tuple[RelationPhrase, ...]", path: Path) -> None:
    """Writes a table of phrases, unless the file says the same: it then keeps its comments."""
    from corpora.tables.phrase_table import COLUMNS, cells_of, format_rows, read_phrases

    with suppress(KbtagError):
        if read_phrases(path) == phrases:
            return
    put(path, format_rows((COLUMNS, *map(cells_of, phrases))))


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
    if TEMPLATES_MODEL.is_at(folder):
        from kbtag.storage import templates_folder

        return Contents(
            Grammar((), ()), folder=folder, templates=templates_folder.read_model(folder)
        )
    TAG_MODEL.check_source(folder)
    arpa = folder / _LANGUAGE_MODEL
    if not (folder / TAG_MODEL.manifest).exists():
        if (folder / _STATISTICS).exists():
            message = (
                f"this file is missing from an induced model; restore it, or delete {_STATISTICS} "
                "to use the folder as a hand-written grammar"
            )
            raise KbtagError(message, Location(str(folder / TAG_MODEL.manifest)))
        return Contents(kept_grammar(folder), None, arpa if arpa.exists() else None, folder=folder)
    from grammars.english.builtin import builtin_grammar
    from grammars.english.tree_rules.claims import Claims
    from grammars.model.knowledge import Knowledge
    from grammars.model.vocabulary import Vocabulary
    from kbtag.storage import model_checks as checks

    def settings(data: dict[str, Any]) -> tuple[frozenset[Stage], dict[str, float], dict[str, Any]]:
        checks.check_settings(data, folder / TAG_MODEL.manifest)
        weights = {name: float(weight) for name, weight in data.pop("weights").items()}
        return stages_named(data.pop("stages")), weights, data

    def claims(data: dict[str, Any]) -> dict[str, Claims]:
        return {tree: Claims.from_json(row) for tree, row in data["trees"].items()}

    stages, weights, provenance = TAG_MODEL.read(folder, settings, _migrate)
    vocabulary = read_json(folder / _WORDS, Vocabulary.from_json, checks.WORDS)
    statistics = read_json(folder / _STATISTICS, Statistics.from_json, checks.STATISTICS)
    knowledge = Knowledge(stages, vocabulary, statistics, weights)
    if (folder / _CLAIMS).exists():
        knowledge = replace(knowledge, claims=read_json(folder / _CLAIMS, claims, checks.CLAIMS))
    if (folder / _LINEAGE).exists():
        lineage = read_json(folder / _LINEAGE, Lineage.from_json, checks.LINEAGE)
        # An earlier release, when it induces into this folder, leaves the file behind.
        if all(each in lineage.counts or each in lineage.rules for each in statistics.entries):
            knowledge = replace(knowledge, lineage=lineage)
    if provenance.pop(_HAS_TABLES, False):
        from corpora.tables.attribute_tables import read_attribute_grammar

        attributes = read_attribute_grammar(folder / _ATTRIBUTE_TREES, folder / _ATTRIBUTE_PHRASES)
        knowledge = replace(knowledge, attributes=attributes)
    if provenance.pop(_HAS_FRAMES, False):
        from corpora.tables.phrase_table import read_phrases

        knowledge = replace(knowledge, frames=read_phrases(folder / _FRAMES))
    if clues := provenance.pop(_CLUES, None):
        entries = read_json(folder / _EXAMPLES, examples_from_json, checks.EXAMPLES)
        knowledge = replace(knowledge, examples=Examples(entries, clues))
    grammar = kept_grammar(folder, strict=True, built_in=builtin_grammar().schemas)
    checks.warn_of_lost_entries(grammar, statistics, folder / "lexicon")
    contents = Contents(
        grammar, knowledge, None if provenance.pop(_UNRANKED, False) else arpa, provenance, folder
    )
    return contents.with_phrases(folder / _PHRASES) if (folder / _PHRASES).exists() else contents


def _migrate(data: dict[str, Any], version: int) -> None:
    """Brings older settings up to date. In format 1, back-off included the phrasebook."""
    data[_HAS_TABLES] = data.pop(_HAS_ATTRIBUTES, False) and version < _VERSION_WITH_PIECES
    if version == 1 and Stage.BACKOFF.value in data["stages"]:
        data["stages"].append(Stage.PHRASEBOOK.value)


def english() -> Contents:
    """The model that needs no training: the phrasebook, and what kbtag knows of English."""
    from grammars.model.knowledge import Knowledge
    from realiser.ranking.weights import WITHOUT_LANGUAGE_MODEL

    knowledge = Knowledge(
        stages_of(DEFAULT_METHOD, [Stage.TUNING.value]), weights=WITHOUT_LANGUAGE_MODEL
    )
    return Contents(Grammar((), ()), knowledge, provenance={"method": "english"})
