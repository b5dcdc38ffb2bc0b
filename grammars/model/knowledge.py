"""What a model holds beside its grammar and its language model."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grammars.english.relation_phrases import RelationPhrase
from grammars.english.tree_rules.claims import Claims
from grammars.model.attribute_grammar import AttributeGrammar
from grammars.model.examples import Examples
from grammars.model.lineage import Lineage
from grammars.model.methods import Stage
from grammars.model.statistics import Statistics
from grammars.model.vocabulary import Vocabulary


@dataclass(frozen=True)
class Knowledge:
    """The stages that a model runs, and all that it has learnt or been told beside its trees."""

    stages: frozenset[Stage]
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    statistics: Statistics = field(default_factory=Statistics)
    weights: Mapping[str, float] = field(default_factory=dict)
    phrases: tuple[RelationPhrase, ...] = ()  # the user's own
    attributes: AttributeGrammar | None = None  # the tables of a folder of format 2
    examples: Examples | None = None
    claims: Mapping[str, Claims] = field(default_factory=dict)  # by a tree's spelling
    frames: tuple[RelationPhrase, ...] = ()  # rows for roles, from a frames model
    lineage: Lineage | None = None  # an older folder has none

    @property
    def reranks(self) -> bool:
        return self.examples is not None and Stage.RERANKING in self.stages
