"""A template: a sentence pattern, and a graph pattern whose matches fill its slots.

Terms are spelt as in N-Triples, and variables as in SPARQL.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, starmap
from typing import Any, NamedTuple, TypeAlias

from grammars.templates.modifiers import Modifiers, SlotModifier

LABEL = "<http://www.w3.org/2000/01/rdf-schema#label>"
ANYTHING = "[]"


class Edge(NamedTuple):
    """A triple, or with variables a triple pattern."""

    subject: str
    predicate: str
    object: str

    @property
    def variables(self) -> list[str]:
        return [term for term in (self.subject, self.object) if term.startswith("?")]

    @property
    def is_fact(self) -> bool:
        """Whether a sentence says it. A label only names, and a constant is only a condition."""
        return self.predicate != LABEL and len(self.variables) == 2


class Slot(NamedTuple):
    """A gap in a sentence pattern, which a variable's value fills after its modifiers."""

    variable: str
    modifiers: Modifiers = ()


SentencePattern: TypeAlias = tuple[str | Slot, ...]


@dataclass(frozen=True, slots=True)
class Template:
    """A sentence pattern, and the graph pattern whose matches fill its slots.

    `support` counts its sentences, `entities` their subjects, and `coverage` its matches.
    """

    name: str
    sentence: SentencePattern
    graph: tuple[Edge, ...]
    support: int = 0
    entities: int = 0
    coverage: int = 0

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.sentence if isinstance(part, Slot)]

    @property
    def facts(self) -> list[Edge]:
        return [edge for edge in self.graph if edge.is_fact]

    @property
    def is_safe(self) -> bool:
        return {slot.variable for slot in self.slots} <= set(variables_of(self.graph))

    def as_values(self) -> tuple[object, ...]:
        """The template without its name, in values that JSON can hold."""
        return self.sentence, self.graph, self.support, self.entities, self.coverage

    @classmethod
    def from_values(cls, values: Any) -> "Template":
        parts, edges, *counts = values
        sentence = tuple(
            part if isinstance(part, str) else Slot(part[0], tuple(starmap(SlotModifier, part[1])))
            for part in parts
        )
        return cls("", sentence, tuple(starmap(Edge, edges)), *counts)

    def query(self, language: str) -> str:
        lines = [*(f"{' '.join(edge)} ." for edge in self.graph), *self._filters(language)]
        body = "".join(f"  {line}\n" for line in lines)
        return f"SELECT DISTINCT {' '.join(variables_of(self.graph))} WHERE {{\n{body}}}"

    def _filters(self, language: str) -> Iterator[str]:
        for variable in dict.fromkeys(slot.variable for slot in self.slots):
            tag = f"LANG({variable})"
            yield f'FILTER({tag} = "" || LANGMATCHES({tag}, "{language.partition("-")[0]}"))'
        nodes = {edge.subject for edge in self.graph}
        for first, second in combinations(variables_of(self.facts), 2):
            if first in nodes and second in nodes:
                yield f"FILTER(!sameTerm({first}, {second}))"


def variables_of(edges: Iterable[Edge]) -> list[str]:
    return list(dict.fromkeys(variable for edge in edges for variable in edge.variables))


def roots_of(edges: Iterable[Edge]) -> list[str]:
    """The variables that a sentence is about: subjects of its facts, and no fact's object."""
    facts = [edge for edge in edges if edge.is_fact]
    subjects = list(dict.fromkeys(edge.subject for edge in facts))
    objects = {edge.object for edge in facts}
    return [each for each in subjects if each not in objects] or subjects[:1]


def is_connected(edges: Iterable[Edge]) -> bool:
    """Whether variables link all the edges. Things that only share a constant are unrelated."""
    pending = [set(edge.variables) for edge in edges]
    reached = pending.pop() if pending else set()
    while touching := [each for each in pending if each & reached]:
        pending = [each for each in pending if not each & reached]
        reached = reached.union(*touching)
    return bool(reached) and not pending
