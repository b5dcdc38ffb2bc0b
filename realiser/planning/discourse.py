"""What a sentence may take for granted: the whole input, and what the text has said so far."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.kinds import gives_class
from realiser.entries import NounPhrase

# After so many sentences with a pronoun, the name comes again.
_LONGEST_RUN = 3


class Discourse(NamedTuple):
    """The state of a text between two sentences.

    `earlier` holds each entity's first mention, and `subject` that of the last sentence.
    `run` counts the sentences since that subject was named. `is_usual` tells that the text follows
    the usual plan, and not a corpus's. `classed` are the entities whose class has been said, and
    `breaks` the facts that begin a paragraph.
    """

    whole: Graph
    earlier: Mapping[str, NounPhrase] = {}
    subject: str | None = None
    is_usual: bool = False
    run: int = 0
    classed: frozenset[str] = frozenset()
    breaks: frozenset[Triple] = frozenset()

    def before(self, part: Graph) -> "Discourse":
        """A paragraph does not begin with a pronoun or "the building"."""
        opens = self.opens_paragraph(part)
        return self._replace(subject=None, classed=frozenset()) if opens else self

    def opens_paragraph(self, part: Graph) -> bool:
        return bool(self.breaks) and not self.breaks.isdisjoint(part.triples)

    def after(
        self, phrases: Iterable[NounPhrase], subject: str | None, facts: Iterable[Triple] = ()
    ) -> "Discourse":
        new = {phrase.variable: phrase for phrase in phrases}
        run = self.run + 1 if subject == self.subject else 0
        # After "B is a subsidiary of A", an "it" might still be the A that the text was about.
        is_rivalled = subject != self.subject and self.subject in new
        if self.is_usual and (run == _LONGEST_RUN or is_rivalled):
            subject = None
        classed = self.classed.union(each.subject for each in facts if gives_class(each.relation))
        earlier = {**new, **self.earlier}
        return Discourse(self.whole, earlier, subject, self.is_usual, run, classed, self.breaks)

    def bearing_on(self, part: Graph) -> tuple[object, ...]:
        """The part of the discourse that can change how this graph is said, as a cache key."""
        given = tuple(map(self.earlier.get, part.instances))
        subject = self.subject if self.subject in part.instances else None
        return bool(self.earlier), given, subject, self.classed.intersection(part.instances)
