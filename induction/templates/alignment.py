"""Step 2: what a sentence mentions, found by walking out from its document's entity."""

from collections import deque
from typing import NamedTuple

from grammars.spelling import fold_in_place
from induction.templates.neighbourhood import Neighbourhood, Sayable
from induction.templates.value_matching import ValueMatch, find

_MOST_ENTITIES = 20


class Observation(NamedTuple):
    """A literal of the graph, and the place where a sentence says it."""

    match: ValueMatch
    said: Sayable


def observe(sentence: str, entity: str, around: Neighbourhood) -> list[Observation]:
    """The labels and values of the graph that stand in the sentence.

    There are none unless it names the entity. The walk goes on only from the nodes that it names.
    """
    lower = fold_in_place(sentence)
    found: list[Observation] = []
    tried: set[tuple[str, str, bool]] = set()
    identified: set[str] = set()
    pending = deque([around.labels(entity)])
    while pending:
        for each in [each for each in pending.popleft() if each.probe in lower]:
            if (key := (each.owner, each.literal, each.is_label)) in tried:
                continue
            tried.add(key)
            matches = find(each.value, sentence, around.graph.language)
            found += [Observation(match, each) for match in matches]
            is_new = matches and each.is_label and each.owner not in identified
            if is_new and len(identified) < _MOST_ENTITIES:
                identified.add(each.owner)
                pending += [around.labels(each.owner), around.sayables(each.owner)]
    return found
