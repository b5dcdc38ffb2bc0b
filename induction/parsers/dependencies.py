"""Dependency trees, and the repairs after which each word's descendants form one phrase."""

from collections.abc import Sequence
from typing import NamedTuple

NO_HEAD = -1
SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass", "expl"))

# Far beyond any sentence, and shallow enough for every recursive walk of the phrases.
_MAX_DEPTH = 30


class Word(NamedTuple):
    """A parsed word: its Penn tag, its head's position from 0, and the parser's own relation."""

    text: str
    tag: str
    head: int
    relation: str


def repair(words: Sequence[Word]) -> list[Word]:
    """The tree with one root, no crossing arcs, and a list's conjuncts all under the first."""
    repaired = list(words)
    _join_roots(repaired)
    _lift_crossing_arcs(repaired)
    _flatten_lists(repaired)
    _separate_prepositions(repaired)
    _limit_depth(repaired)
    # Moving a word up can leave an arc over it.
    _lift_crossing_arcs(repaired)
    return repaired


def dependents_of(words: Sequence[Word]) -> list[list[int]]:
    dependents: list[list[int]] = [[] for _ in words]
    for position, word in enumerate(words):
        if word.head != NO_HEAD:
            dependents[word.head].append(position)
    return dependents


def _ancestors(words: Sequence[Word], position: int) -> list[int]:
    """A word's head, that word's head, and so on to the root."""
    ancestors = []
    while (position := words[position].head) != NO_HEAD:
        ancestors.append(position)
    return ancestors


def _join_roots(words: list[Word]) -> None:
    roots = [position for position, word in enumerate(words) if word.head == NO_HEAD]
    main = next((root for root in roots if words[root].tag.startswith("VB")), roots[0])
    for root in roots:
        if root != main:
            words[root] = words[root]._replace(head=main, relation="dep")


def _lift_crossing_arcs(words: list[Word]) -> None:
    """Moves the shortest crossing arc up to its head's head, until none is left."""
    while True:
        above = [set(_ancestors(words, position)) for position in range(len(words))]
        crossing = [
            (abs(word.head - position), position)
            for position, word in enumerate(words)
            if word.head != NO_HEAD
            and any(
                word.head not in above[between]
                for between in range(min(position, word.head) + 1, max(position, word.head))
            )
        ]
        if not crossing:
            return
        _, position = min(crossing)
        word = words[position]
        # A lifted word is no conjunct, subject or auxiliary of its new head.
        is_bound = word.relation in (*SUBJECTS, "conj", "aux", "auxpass")
        relation = "dep" if is_bound else word.relation
        words[position] = word._replace(head=words[word.head].head, relation=relation)


def _flatten_lists(words: list[Word]) -> None:
    """Moves conjuncts under the first, as spaCy hangs each from the one before."""
    dependents = dependents_of(words)

    def has_subject(position: int) -> bool:
        return any(words[each].relation in SUBJECTS for each in dependents[position])

    for position, word in enumerate(words):
        if word.relation != "conj" or not 0 <= word.head < position:
            continue
        after = [each for each in dependents[position] if each > position]
        conjuncts = [each for each in after if words[each].relation == "conj"]
        # In "A runs, and B walks and talks", the last verb has B for its subject.
        if not conjuncts or (has_subject(position) and not has_subject(conjuncts[0])):
            continue
        start = next(each for each in after if words[each].relation in ("cc", "conj"))
        for each in after[after.index(start) :]:
            words[each] = words[each]._replace(head=word.head)


def _separate_prepositions(words: list[Word]) -> None:
    """Moves the "to" of "from A to B" up beside "from", as each says a relation of its own."""
    objects = {word.head: place for place, word in enumerate(words) if word.relation == "pobj"}
    for position, word in enumerate(words):
        follows_object = objects.get(word.head, position) < position
        if word.relation == "prep" and follows_object and words[word.head].head != NO_HEAD:
            words[position] = word._replace(head=words[word.head].head)


def _limit_depth(words: list[Word]) -> None:
    for position, word in enumerate(words):
        ancestors = _ancestors(words, position)
        if len(ancestors) > _MAX_DEPTH:
            words[position] = word._replace(head=ancestors[-_MAX_DEPTH], relation="dep")
