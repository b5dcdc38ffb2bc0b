"""What noun phrases ask of a genre's way of referring: by common nouns, or by names."""

from typing import Protocol, TypeAlias

from corpora.graph import Graph
from realiser.entries import NounPhrase
from realiser.planning.discourse import Discourse
from tag.features import Value

# A way to mention an entity, with its features for the ranker.
Scored: TypeAlias = tuple[NounPhrase, dict[str, float]]


class Referrer(Protocol):
    """A way of mentioning entities. Each genre has one."""

    # Whether learnt noun phrases go to the chart as they are, and are not built again.
    takes_entries_as_learnt: bool

    def phrases(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        """The ways to mention the variable here, pronouns aside."""

    def later_pronoun(self, variable: str, discourse: Discourse) -> tuple[str, dict[str, float]]:
        """The pronoun for a variable that was mentioned, with its features."""

    def as_class(self, variable: str, whole: Graph) -> NounPhrase:
        """The phrase that says what something is: "an engineer"."""

    def tree(self, phrase: NounPhrase) -> tuple[str, tuple[Value, ...]]:
        """The built-in family that says the phrase, and its parameters."""

    def may_premodify(self, phrase: NounPhrase) -> bool:
        """Whether the phrase may stand without its determiner, inside another tree's phrase."""
