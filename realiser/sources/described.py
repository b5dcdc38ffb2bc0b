"""The source for facts that no corpus shows: qualified, still to come, or of a nameless thing."""

from collections.abc import Iterable
from dataclasses import dataclass

from corpora.genre import NAMED_THINGS
from corpora.scenario import Portion, Triple
from grammars.english.circumstances import possession
from grammars.english.clause_forms import aside
from grammars.english.clauses import SUBJECT
from grammars.english.dates import Era
from grammars.model.methods import Stage
from realiser.entries import Origin, Proposal
from realiser.lookup.patterns import ground
from realiser.sources.clause_trees import ClauseTrees, pattern_of
from realiser.sources.source import Round, Scene, WordingSource


@dataclass(eq=False)
class DescribedFacts(WordingSource):
    """Says such a fact in general English, so that no learnt tree drops its time or its noun."""

    phrasebook: WordingSource
    own_name: WordingSource
    trees: ClauseTrees

    genres, rounds, stages = (NAMED_THINGS,), tuple(Round), frozenset[Stage]()

    def entries(self, fact: Triple, scene: Scene) -> Iterable[Proposal]:
        subject, object_ = scene.graph.instances[fact.subject], scene.graph.instances[fact.object]
        if subject.description and subject.description.aside:
            form = aside(SUBJECT, *subject.description.aside)
            entry = pattern_of(
                (Triple("A", fact.relation, "B"),), Origin.BACKOFF, 1.0, form
            ).example
            return [ground(entry, {"A": fact.subject, "B": fact.object}, scene.graph)]
        if object_.description and object_.description.is_had:
            had = possession(self.trees.circumstances(fact, scene))
            return self.trees.entries([(had, 1.0)], Origin.BACKOFF, fact, scene)
        is_marked = (
            object_.qualifiers or object_.is_reflexive or object_.portion is not Portion.WHOLE
        )
        is_marked = is_marked or object_.value.era is Era.FUTURE
        if not (subject.description or object_.description or is_marked):
            return ()
        listed = list(self.phrasebook.entries(fact, scene))
        is_enough = listed and not object_.description
        return listed if is_enough else [*listed, *self.own_name.entries(fact, scene)]
