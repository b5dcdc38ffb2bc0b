"""Reads the frame of each word off a sentence's collapsed dependencies (Gyawali's algorithm 1)."""

from collections.abc import Iterator
from typing import NamedTuple

from grammars.model.frames import DEPENDENCIES, NOUN, PASSIVE_AUXILIARY, VERB, Frame
from induction.frames.collapsing import CollapsedWord, DependencySentence


class Occurrence(NamedTuple):
    """One use of a word in a frame.

    `lemma` includes a verb's particle, and `arguments` each conjunct.
    """

    head: CollapsedWord
    lemma: str
    tag: str
    frame: Frame
    arguments: tuple[tuple[str, CollapsedWord], ...]


def general_tag(tag: str) -> str:
    return NOUN if tag.startswith("NN") else VERB if tag.startswith("VB") else tag


def occurrences(sentence: DependencySentence) -> Iterator[Occurrence]:
    """The frame of each word that has a dependent."""
    dependents: dict[int, list[tuple[int, str, bool]]] = {}
    for position, word in enumerate(sentence):
        dependents.setdefault(word.head, []).append((position, word.relation, True))
        for head, relation in word.extra:
            dependents.setdefault(head, []).append((position, relation, False))
    for position, word in enumerate(sentence):
        if position in dependents and word.tag.isalpha():
            yield _occurrence(sentence, position, dependents[position])


def _occurrence(
    sentence: DependencySentence, head: int, arcs: list[tuple[int, str, bool]]
) -> Occurrence:
    word = sentence[head]
    tag = general_tag(word.tag)
    places = [(head, tag)]
    # A conjunct or an antecedent shares its slot, so only the tree's own arcs may repeat one.
    for position, relation, is_own in sorted(arcs, key=lambda arc: not arc[2]):
        counts = relation in DEPENDENCIES or relation == PASSIVE_AUXILIARY
        if counts and (is_own or all(relation != taken for _, taken in places)):
            places.append((position, relation))
    particles = [sentence[at].text for at, relation, _ in arcs if relation == "prt" and tag == VERB]
    return Occurrence(
        word,
        " ".join((word.lemma, *particles[:1])).lower(),
        tag,
        tuple(name for _, name in sorted(places)),
        tuple((relation, sentence[at]) for at, relation, _ in arcs if relation in DEPENDENCIES),
    )
