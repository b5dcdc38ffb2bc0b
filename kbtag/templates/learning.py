"""Learns templates: a map over the documents, a grouping, and a map over the groups."""

import logging
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from corpora.jsonl.documents import read_documents
from corpora.rdf.graph_source import graph_source
from grammars.cache_folder import cache_folder
from grammars.templates.template import Template
from grammars.templates.template_file import format_sentence
from grammars.templates.thresholds import Thresholds
from induction.shards import map_shards
from induction.templates.abstraction import Skeleton
from induction.templates.article_learning import learn_articles
from induction.templates.steps import Steps, neighbourhood
from kbtag.running import parallel
from kbtag.running.executors import capacity, executor
from kbtag.sources import StrPath, as_paths
from kbtag.storage.templates_folder import TemplateContents, language_tag
from kbtag.templates.advice import why_no_template
from kbtag.templates.model import TemplateModel
from kbtag.version import __version__
from tag.errors import KbtagError

Item = TypeVar("Item")

SHARD_CHARACTERS = 200_000
SHARD_SENTENCES = 500
_STRANGERS_SHOWN = 3
_log = logging.getLogger("kbtag")


def learn_templates(
    graph: StrPath | Iterable[StrPath],
    documents: StrPath | Iterable[StrPath],
    *,
    language: str,
    store: StrPath | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
    **thresholds: Any,
) -> TemplateModel:
    """Learns to say a graph from documents about its entities."""
    limits, language = Thresholds(**thresholds), language_tag(language)
    files = as_paths(documents)
    with ExitStack() as stack:
        folder = Path(store) if store else None
        source = stack.enter_context(graph_source(as_paths(graph), language, folder, not scheduler))
        stack.callback(neighbourhood.cache_clear)
        pool = stack.enter_context(executor(jobs, scheduler))
        key = f"{__version__} {source.digest} {language} {limits}"
        checkpoints = cache_folder() / "shards" / sha256(key.encode()).hexdigest()

        def mapped(
            work: Callable[[Item], Any], shards: Iterable[Item], label: str
        ) -> Iterable[Any]:
            results = map_shards(work, shards, pool, checkpoints, label, capacity(pool, jobs))
            return parallel.progress(results, None, label if progress else None)

        steps, run = Steps(source, limits), _Run()
        numbered = enumerate(each for file in files for each in read_documents(file))
        shards = _shards(numbered, lambda each: len(each[1].text) + 1, SHARD_CHARACTERS)
        for result in mapped(steps.abstract, shards, "aligning"):
            run.group(result)
        run.warn_of_strangers()
        groups = _shards(run.large_groups(limits), lambda each: len(each[1]), SHARD_SENTENCES)
        for result in mapped(steps.mine, groups, "mining"):
            run.counts.update(result["counts"])
            run.templates += map(Template.from_values, result["templates"])
    shutil.rmtree(checkpoints, ignore_errors=True)
    if not run.templates:
        raise KbtagError(f"no template was found: {why_no_template(run.counts, limits, language)}")
    if cut := run.counts["cut_short"]:
        _log.warning("%d groups had too many patterns to mine them all; raise --min-coverage", cut)
    provenance = {"counts": dict(run.counts), "graph": source.digest, "thresholds": asdict(limits)}
    articles = learn_articles(run.groups, run.mentions)
    return TemplateModel(TemplateContents(language, _named(run.templates), articles, provenance))


class _Run:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.groups: defaultdict[Skeleton, list[str]] = defaultdict(list)
        self.mentions: Counter[tuple[str, str]] = Counter()
        self.templates: list[Template] = []
        self._sizes: Counter[Skeleton] = Counter()
        self._strangers: list[str] = []

    def group(self, result: Any) -> None:
        self.counts.update(result["counts"], strangers=len(result["strangers"]))
        self._strangers = [*dict.fromkeys(self._strangers + result["strangers"])][:_STRANGERS_SHOWN]
        self.mentions.update(map(tuple, result["mentions"]))
        for skeleton, _, instance in result["copies"]:
            self.groups[tuple(skeleton)].append(instance)
        sentences = {(tuple(skeleton), sentence) for skeleton, sentence, _ in result["copies"]}
        self._sizes.update(skeleton for skeleton, _ in sentences)

    def warn_of_strangers(self) -> None:
        if self._strangers:
            _log.warning(
                "%d documents are left out, as their entity is not in the graph: %s",
                self.counts["strangers"],
                ", ".join(self._strangers) + (", ..." * (len(self._strangers) == _STRANGERS_SHOWN)),
            )

    def large_groups(self, limits: Thresholds) -> list[tuple[Skeleton, list[str]]]:
        large = [
            each for each in self.groups.items() if self._sizes[each[0]] >= limits.min_sentences
        ]
        self.counts.update(
            groups=len(self.groups),
            large_groups=len(large),
            largest_group=max(self._sizes.values(), default=0),
        )
        return sorted(large, key=lambda group: -len(group[1]))


def _shards(items: Iterable[Item], size: Callable[[Item], int], full: int) -> Iterator[list[Item]]:
    shard, filled = [], 0
    for item in items:
        shard.append(item)
        if (filled := filled + size(item)) >= full:
            yield shard
            shard, filled = [], 0
    if shard:
        yield shard


def _named(templates: list[Template]) -> list[Template]:
    templates.sort(key=lambda each: (-each.support, format_sentence(each.sentence), each.graph))
    return [replace(each, name=f"t{number}") for number, each in enumerate(templates, 1)]
