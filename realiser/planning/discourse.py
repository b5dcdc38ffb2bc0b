"""What a sentence may take for granted: the whole input, and what the text has said so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from corpora.graph import Graph
from realiser.entries import NounPhrase


@dataclass(frozen=True)
class Discourse:
    """`earlier` holds each entity's first mention, and `subject` that of the last sentence."""

    whole: Graph
    earlier: Mapping[str, NounPhrase] = field(default_factory=dict)
    subject: str | None = None

    def after(self, phrases: Iterable[NounPhrase], subject: str | None) -> "Discourse":
        new = {phrase.variable: phrase for phrase in phrases}
        return replace(self, earlier=new | dict(self.earlier), subject=subject)

    def bearing_on(self, part: Graph) -> tuple[object, ...]:
        """The part of the discourse that can change how this graph is said, as a cache key."""
        given = tuple(self.earlier[each] for each in part.instances if each in self.earlier)
        return bool(self.earlier), given, self.subject if self.subject in part.instances else None
