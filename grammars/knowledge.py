"""What a model holds beside its grammar and its language model."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grammars.methods import Stage
from grammars.statistics import Statistics
from grammars.vocabulary import Vocabulary


@dataclass(frozen=True)
class Knowledge:
    stages: frozenset[Stage]
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    statistics: Statistics = field(default_factory=Statistics)
    weights: Mapping[str, float] = field(default_factory=dict)
