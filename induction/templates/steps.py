"""The work on one shard, of documents or of groups. It takes and gives plain values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from corpora.jsonl.documents import Document
from corpora.rdf.graph_source import GraphSource
from grammars.templates.articles import word_before
from grammars.templates.thresholds import Thresholds
from induction.templates.abstraction import Skeleton, abstractions, unpacked
from induction.templates.alignment import observe
from induction.templates.creation import SkeletonGroup
from induction.templates.neighbourhood import Neighbourhood
from induction.templates.sentences import sentences_of


@dataclass(frozen=True, slots=True)
class Steps:
    """The steps of learning that a worker runs on one shard."""

    source: GraphSource
    thresholds: Thresholds

    def abstract(self, documents: Sequence[tuple[int, Document]]) -> dict[str, Any]:
        """The skeletons, mentions and counts of some numbered documents (steps 1 to 3)."""
        around = neighbourhood(self.source, self.thresholds.max_neighbours)
        counts: Counter[str] = Counter(documents=len(documents))
        strangers, copies, mentions = [], [], []
        for number, (iri, text) in documents:
            if (entity := f"<{iri}>") not in around.graph:
                strangers.append(iri)
                continue
            counts["unlabelled"] += not around.labels(entity)
            for at, sentence in enumerate(sentences_of(text, self.source.language)):
                counts["sentences"] += 1
                if not self.thresholds.min_length <= len(sentence) <= self.thresholds.max_length:
                    continue
                observations = observe(sentence, entity, around)
                own = list(abstractions(sentence, f"{number}.{at}", entity, observations))
                counts.update(of_length=1, naming=bool(observations), abstracted=bool(own))
                copies += [(skeleton, each.sentence, each.packed()) for skeleton, each in own]
                for skeleton, instance in own[:1]:
                    for before, variable in zip(skeleton[::2], skeleton[1::2], strict=False):
                        if (binding := instance.bindings[int(variable) - 1]).is_label:
                            mentions.append((binding.value.text, word_before(str(before))))
        return {"counts": counts, "strangers": strangers, "copies": copies, "mentions": mentions}

    def mine(self, groups: Sequence[tuple[Skeleton, Sequence[str]]]) -> dict[str, Any]:
        """The templates and counts of some groups of sentences (steps 5 and 6)."""
        around = neighbourhood(self.source, self.thresholds.max_neighbours)
        counts: Counter[str] = Counter()
        templates = []
        for skeleton, instances in groups:
            group = SkeletonGroup(skeleton, list(map(unpacked, instances)), around, self.thresholds)
            templates += [each.as_values() for each in group.templates()]
            counts += group.counts
        return {"counts": counts, "templates": templates}


@lru_cache(maxsize=1)
def neighbourhood(source: GraphSource, limit: int) -> Neighbourhood:
    """The process's one neighbourhood, so that what it remembers outlives a shard."""
    return Neighbourhood(source.open(), limit)
