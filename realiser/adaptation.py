"""Adaptation: makes the entries for one input, from those learnt for it or for others like it."""

from collections import Counter
from collections.abc import Iterator

from corpora.graph import Graph
from corpora.scenario import Instance, Kind
from grammars.english.morphology import conjugate, indefinite_article
from grammars.knowledge import Knowledge
from realiser.patterns import Binding, Pattern, PatternIndex, ground, suits
from realiser.proposal import Origin, Proposal
from tag.grammar import Entry

_VERB_TAGS = ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG")


class Adapter:
    def __init__(self, index: PatternIndex, knowledge: Knowledge) -> None:
        self._index = index
        self._vocabulary = knowledge.vocabulary

    def propose(self, graph: Graph) -> list[Proposal]:
        proposals = [each for variable in graph.instances for each in self._names(variable, graph)]
        for patterns, binding in self._index.matches(graph.triples):
            for pattern in patterns:
                if suits(pattern, binding, graph):
                    proposals += self._anchored(pattern, binding, graph)
        return proposals

    def _anchored(self, pattern: Pattern, binding: Binding, graph: Graph) -> Iterator[Proposal]:
        instance = graph.instances[binding[pattern.head]] if pattern.head else None
        labels = _labels(instance) if instance else ("",)
        own = [entry for label in labels for entry in pattern.entries.get(label, ())]
        for entry in own:
            yield Proposal(ground(entry, binding, graph), Origin.LEARNT)
        if instance and not own and (word := self._word(instance, pattern.anchor_tag)):
            yield Proposal(ground(pattern.example, binding, graph, word), Origin.ADAPTED)

    def _word(self, instance: Instance, tag: str) -> str | None:
        """The instance's word in the form that an anchor needs."""
        if instance.kind is Kind.TEXT:
            return instance.type if tag == "JJ" else None
        if instance.kind is not Kind.EVENT:
            return None
        verb = self._verb(instance)
        if tag in _VERB_TAGS:
            return verb and conjugate(verb, tag)
        return self._vocabulary.nominalisation(instance.type, verb) if tag == "NN" else None

    def _verb(self, instance: Instance) -> str | None:
        seen = Counter(
            self._vocabulary.lemma(entry.lemmas[0])
            for label in _labels(instance)
            for pattern, entry in self._index.naming.get(label, ())
            if pattern.anchor_tag in _VERB_TAGS
        )
        return seen.most_common(1)[0][0] if seen else self._vocabulary.verb(instance.type)

    def _names(self, variable: str, graph: Graph) -> Iterator[Proposal]:
        """The trees that name a variable and say nothing else."""
        instance, naming = graph.instances[variable], graph.naming(variable)
        if naming is None:
            return
        categories = set()
        for label in _labels(instance):
            for pattern, entry in self._index.naming.get(label, ()):
                if pattern.head and not pattern.relations:
                    categories.add(dict(pattern.schema.root.top).get("cat"))
                    yield Proposal(ground(entry, {pattern.head: variable}, graph), Origin.LEARNT)

        def default(word: str, family: str, *more: str, determiner: str = "") -> Proposal:
            equations = (("det.lex", determiner),) if determiner else ()
            entry = Entry((word,), family, (variable, *more), (), equations, (), (naming,))
            return Proposal(entry, Origin.ADAPTED)

        if instance.kind is Kind.TEXT:
            if "ADJP" not in categories:
                yield default(instance.type, "english.value")
            return
        if instance.kind is Kind.EVENT:
            noun = self._vocabulary.nominalisation(instance.type, self._verb(instance))
        else:
            noun = self._vocabulary.noun(instance.name)
        if "NOM" not in categories:
            yield default(noun, "english.nominal", "sg")
        if "NP" not in categories:
            yield default(noun, "english.determined-noun", "sg", "the", determiner="the")
            if instance.kind is Kind.ENTITY:
                article = indefinite_article(noun)
                yield default(noun, "english.determined-noun", "sg", "a", determiner=article)
                yield default(self._vocabulary.plural(noun, instance.name), "english.noun", "pl")


def _labels(instance: Instance) -> tuple[str, ...]:
    return tuple(dict.fromkeys((instance.type, instance.name)))
