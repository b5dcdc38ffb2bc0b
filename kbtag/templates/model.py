"""A templates model, as the Python API shows it."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from corpora.jsonl.documents import entity_iri
from corpora.rdf.graph_source import graph_source
from grammars.templates.template import Template
from kbtag.model import Model
from kbtag.running import parallel
from kbtag.sources import StrPath, as_paths
from kbtag.storage.folder import Contents
from kbtag.storage.templates_folder import TemplateContents, read_model, write_model
from realiser.templates.verbaliser import TemplateSentence, Verbaliser
from tag.errors import KbtagError, Location
from tag.grammar import Grammar

_log = logging.getLogger("kbtag")


class TemplateModel:
    """Learnt templates, which say an RDF graph. Made by `learn_templates` or `load_templates`."""

    def __init__(self, contents: TemplateContents) -> None:
        self._contents = contents

    @property
    def templates(self) -> Sequence[Template]:
        return self._contents.templates

    @property
    def summary(self) -> str:
        counts = Counter(self._contents.provenance.get("counts", {}))
        return (
            f"{counts['documents']} documents, {counts['strangers']} of them about an entity "
            "that is not in the graph\n"
            f"{counts['sentences']} sentences, {counts['naming']} name their entity, "
            f"{counts['abstracted']} with another value\n"
            f"{counts['groups']} groups, {counts['large_groups']} large enough\n"
            f"{len(self.templates)} templates, with "
            f"{sum(each.coverage for each in self.templates)} matches in the graph"
        )

    def as_model(self) -> Model:
        """The model as `kbtag.load` opens it, which gives one text for each input of any corpus."""
        return Model(Contents(Grammar((), ()), templates=self._contents))

    def save(self, folder: StrPath) -> None:
        write_model(self._contents, Path(folder))

    def realise(
        self,
        graph: StrPath | Iterable[StrPath],
        *,
        entities: str | Iterable[str] | None = None,
        store: StrPath | None = None,
        progress: bool = False,
    ) -> Iterator[TemplateSentence]:
        """Sentences about every subject of the graph, or about the `entities`, given as IRIs."""
        files, own = as_paths(graph), self._contents
        with graph_source(files, own.language, Path(store) if store else None) as source:
            opened = source.open()
            if entities is None:
                subjects = opened.subjects()
            else:
                given = [entities] if isinstance(entities, str) else entities
                subjects = [f"<{entity_iri(each)}>" for each in given]
                if absent := [each for each in subjects if each not in opened]:
                    message = f"{absent[0]} is not in this graph; check the IRI's spelling"
                    raise KbtagError(message, Location(str(files[0])))
            sentences = Verbaliser(own.templates, own.articles, own.language).say(
                opened, parallel.progress(subjects, len(subjects), "saying" if progress else None)
            )
            sentence = None
            for sentence in sentences:
                yield sentence
            if sentence is None:
                needs = f"the predicates that they were learnt on, and labels in {own.language}"
                _log.warning("no template matches; they need %s", needs)


def load_templates(folder: StrPath) -> TemplateModel:
    return TemplateModel(read_model(Path(folder)))
