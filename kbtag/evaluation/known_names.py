"""The names by which a text may call an instance, from a corpus and from a model."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from corpora.graph import INSTANCE_OF
from corpora.scenario import Instance, Kind, Scenario
from grammars.english.relation_phrases import RelationPhrase
from kbtag.evaluation.name_mentions import NameFinder
from kbtag.evaluation.noun_mentions import Name, Words, name_from
from tag.grammar import Grammar, Schema
from tag.trees import NodeKind


@dataclass(frozen=True)
class ModelNames:
    """What a model calls each type, and which entities it knows.

    `nouns` is keyed by casefolded label. `entities` are the labels met in training. `phrases`
    are the user's, some of which say what a value stands for.
    """

    nouns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    entities: frozenset[str] = frozenset()
    phrases: tuple[RelationPhrase, ...] = ()

    @classmethod
    def of(cls, grammar: Grammar, listed: Mapping[str, tuple[str, ...]]) -> "ModelNames":
        """The names in a grammar's entries and in `listed`, the user's lexicon."""
        verbal = {schema.family for schema in grammar.schemas if _is_anchored_by_verb(schema)}
        nouns = dict(listed)
        named: set[str] = set()
        events: set[str] = set()
        for entry in grammar.entries:
            labels = [
                label
                for literal in entry.semantics
                if literal.predicate == INSTANCE_OF
                for label in literal.arguments[1:]
                if isinstance(label, str)
            ]
            # A grammar keeps no kinds, but what a verb says is an event.
            if len(labels) == 1 and entry.family in verbal:
                events.update(labels)
            elif len(labels) == len(entry.semantics) == 1:
                named.update(labels)
                key = labels[0].casefold()
                nouns[key] = (*nouns.get(key, ()), *entry.lemmas)
        return cls(nouns, frozenset(named - events))


def _is_anchored_by_verb(schema: Schema) -> bool:
    return any(
        str(dict(node.top).get("cat")).startswith("VB")
        for node in schema.root.walk()
        if node.kind is NodeKind.ANCHOR
    )


class KnownNames:
    """What the instances of a corpus, and the entities that a model has met, may be called."""

    def __init__(self, corpus: Iterable[Scenario], model: ModelNames | None = None) -> None:
        self._model = model or ModelNames()
        self.phrases = self._model.phrases
        self._instances = {each for scenario in corpus for each in scenario.instances.values()}

    @cached_property
    def proper(self) -> NameFinder:
        labels = {each.name for each in self._instances if each.kind is Kind.NAME}
        return NameFinder(labels | self._model.entities, self._model.nouns)

    @cached_property
    def _by_head(self) -> dict[str, set[Name]]:
        entities = {each for each in self._instances if each.kind is Kind.ENTITY}
        others = {label for each in self._instances - entities for label in (each.type, each.name)}
        entities |= {Instance(label, label) for label in self._model.entities - others}
        by_head: dict[str, set[Name]] = {}
        for entity in entities:
            for name in self.of(entity):
                for form in name.head_forms:
                    by_head.setdefault(form, set()).add(name)
        return by_head

    def of(self, instance: Instance) -> tuple[Name, ...]:
        """Every way to write an instance: its labels, and the model's nouns for them."""
        labels = (instance.type, instance.name)
        nouns = (noun for label in labels for noun in self._model.nouns.get(label.casefold(), ()))
        return tuple(dict.fromkeys(filter(None, map(name_from, (*labels, *nouns)))))

    def entity_names_headed_in(self, text: Words) -> set[Name]:
        return {name for word in text for name in self._by_head.get(word, ())}
