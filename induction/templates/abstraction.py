"""Steps 3 and 4: puts variables for the values in a sentence, and in the triples about them.

"Ulm lies in Germany" and "Lyon lies in France" both get the skeleton "{1} lies in {2}", and so
fall into one group.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from grammars.templates.literals import LiteralSort, LiteralValue
from grammars.templates.modifiers import Modifiers, SlotModifier
from grammars.templates.template import LABEL, Edge
from induction.templates.alignment import Observation
from induction.templates.neighbourhood import Neighbourhood

MOST_COPIES = 16
MOST_UNNAMED = 3
_MOST_TRIES = 200

# Text, and the numbers of variables. Modifiers are left out, as grouping ignores them.
Skeleton: TypeAlias = tuple[str | int, ...]


class Binding(NamedTuple):
    """What a sentence's variable stands for: a label or another literal of the node `owner`."""

    owner: str
    literal: str
    is_label: bool
    value: LiteralValue


class Filler(NamedTuple):
    """A slot's text in one sentence, and the modifiers that make it from its value."""

    text: str
    modifiers: Modifiers


class Construal(NamedTuple):
    """One reading of a sentence: a binding for each variable, and a filler for each slot."""

    sentence: str
    entity: str
    bindings: tuple[Binding, ...]
    fillers: tuple[Filler, ...]
    unnamed: tuple[str, ...]

    def packed(self) -> str:
        """The construal as JSON, in a fifth of the memory: millions wait to be grouped."""
        return json.dumps(self, default=lambda sort: sort.value, ensure_ascii=False)


def unpacked(text: str) -> Construal:
    sentence, entity, bindings, fillers, unnamed = json.loads(text)
    return Construal(
        sentence,
        entity,
        tuple(
            Binding._make([*rest, LiteralValue(text, LiteralSort(sort))])
            for *rest, (text, sort) in bindings
        ),
        tuple(Filler(text, tuple(SlotModifier(*each) for each in used)) for text, used in fillers),
        tuple(unnamed),
    )


def abstractions(
    sentence: str, name: str, entity: str, observations: Sequence[Observation]
) -> Iterator[tuple[Skeleton, Construal]]:
    """The sentence with variables, once for each choice among mentions that overlap."""
    ordered = sorted(observations, key=lambda each: (each.match.start, -each.match.end))
    copies = (
        _abstract(sentence, name, entity, chosen)
        for chosen in islice(_selections(ordered), _MOST_TRIES)
        if not _splits_a_mention(chosen, ordered, sentence)
    )
    return islice(filter(None, copies), MOST_COPIES)


def hypothesis(instance: Construal, around: Neighbourhood) -> frozenset[Edge]:
    """Every triple of the nodes that the sentence mentions: it can say no more than these."""
    nodes: dict[str, str] = {}
    literals: dict[tuple[str, str], str] = {}
    labels = []
    for number, each in enumerate(instance.bindings, 1):
        if each.is_label:
            labels.append(Edge(nodes.setdefault(each.owner, f"?e{number}"), LABEL, f"?v{number}"))
        else:
            literals[each.owner, each.literal] = f"?v{number}"
    nodes |= {node: f"?x{number}" for number, node in enumerate(instance.unnamed, 1)}
    edges = (
        Edge(
            nodes.get(subject, subject),
            predicate,
            literals.get((subject, value)) or nodes.get(value, value),
        )
        for node in nodes
        for subject, predicate, value in around.edges(node)
    )
    # In a query, a blank node would match anything.
    return frozenset(labels).union(
        each for each in edges if each.subject[0] != "_" and each.object[0] in '?<"'
    )


def _selections(ordered: Sequence[Observation]) -> Iterator[tuple[Observation, ...]]:
    """The largest sets of mentions that do not overlap."""
    pending: list[tuple[Observation, ...]] = [()]
    while pending:
        chosen = pending.pop()
        rest = [each for each in ordered if not chosen or each.match.start >= chosen[-1].match.end]
        if not rest:
            yield chosen
            continue
        first_end = min(each.match.end for each in rest)
        pending += [(*chosen, each) for each in reversed(rest) if each.match.start < first_end]


def _splits_a_mention(
    chosen: Sequence[Observation], observations: Sequence[Observation], sentence: str
) -> bool:
    """Whether a slot is only part of a mention, as "York" of a known "New York".

    The template would then say "New" of every city.
    """
    spans = [each.match for each in chosen]
    filled = {at for span in spans for at in range(span.start, span.end)}
    return any(
        any(start <= span.start and span.end <= end for span in spans)
        and any(sentence[at].isalnum() and at not in filled for at in range(start, end))
        for (start, end, _), _ in observations
    )


def _abstract(
    sentence: str, name: str, entity: str, chosen: Sequence[Observation]
) -> tuple[Skeleton, Construal] | None:
    numbers: dict[Binding, int] = {}
    skeleton: list[str | int] = []
    at = 0
    for (start, end, _), said in chosen:
        binding = Binding(said.owner, said.literal, said.is_label, said.value)
        skeleton += [sentence[at:start], numbers.setdefault(binding, len(numbers) + 1)]
        at = end
    named = {each.owner for each in numbers if each.is_label}
    unnamed = {node for _, said in chosen for node in (said.owner, *said.bridge)} - named
    if entity not in named or len(numbers) < 2 or len(unnamed) > MOST_UNNAMED:
        return None
    fillers = tuple(Filler(sentence[start:end], used) for (start, end, used), _ in chosen)
    instance = Construal(name, entity, tuple(numbers), fillers, tuple(sorted(unnamed)))
    # The point of a final "Inc." also ends the sentence, whatever name takes its place.
    return (*skeleton, sentence[at:] or sentence[-1]), instance
