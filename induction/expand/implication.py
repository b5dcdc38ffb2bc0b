"""Constructions that say more than one relation, and the simpler trees within them.

"The freezing at the bottom of a well" says where, and of what the bottom is a part, and so implies
that the freezing is in the well.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpora.graph import ends
from corpora.scenario import Triple
from grammars.english import markers
from grammars.english.words import PREPOSITIONS, SUBJECT_RELATIVES
from grammars.model.lineage import Rule
from grammars.parts import FINITE_TAGS, Part, is_noun_slot
from induction.structures.fragment import Fragment
from induction.structures.mark import Mark
from induction.structures.tree_building import (
    clause,
    derived,
    modifier,
    phrase,
    slot,
    without,
    word,
)


@dataclass(frozen=True)
class Triangle:
    """A tree such as "A at B of C", which relates a thing A, a part B and its whole C.

    `opening` is "at" and `joint` is "of". `place` relates A to B, `link` C to B, and `implied`
    A and C.
    """

    fragment: Fragment
    opening: Sequence[Part]
    joint: Part
    place: Triple
    link: Triple
    implied: Triple


def triangles(trees: Sequence[Fragment]) -> Iterator[Triangle]:
    for fragment in trees:
        leaves = fragment.root.leaves()
        if not fragment.genre.reasons_about_places:
            continue
        if len(fragment.triples) != 3 or len(leaves) < 5 or not fragment.auxiliary or fragment.name:
            continue
        host, *opening, part, joint, whole = leaves
        if not (is_noun_slot(part) and is_noun_slot(whole)) or joint.word not in PREPOSITIONS:
            continue
        between = {frozenset(ends(triple)): triple for triple in fragment.triples}
        pairs = ((host, part), (whole, part), (host, whole))
        place, link, implied = (between.get(frozenset((a.variable, b.variable))) for a, b in pairs)
        if place and link and implied and link.subject == whole.variable:
            yield Triangle(fragment, opening, joint, place, link, implied)


def implications(trees: Sequence[Fragment]) -> Iterator[Mark]:
    """Records which relations a place implies: "a valve at the top of a tank" implies has-part.

    Each mark pairs such a relation with one that links a whole to its part.
    """
    found = list(triangles(trees))
    links = sorted({each.link.relation for each in found})
    for each in found:
        if not each.fragment.topic_is_event_host and each.implied.subject == each.link.subject:
            yield from (("implied", each.implied.relation, link) for link in links)


def parts_of_triangles(trees: Sequence[Fragment]) -> Iterator[Fragment]:
    """The simple modifiers in each triangle: "at B" and "of A" from "at the top of A"."""
    found = list(triangles(trees))
    openings = Counter(
        (e.place.relation, e.opening[0].word) for e in found for _ in e.fragment.sightings
    )
    usual = {relation: opening for (relation, opening), _ in reversed(openings.most_common())}
    for each in found:
        whole, part = ends(each.link)
        root = modifier("NP", part, phrase("PP", each.joint, slot(whole)))
        yield derived(each.fragment, Rule.PART, root, [each.link], share=1)
        if usual[each.place.relation] == each.opening[0].word:
            host = each.fragment.root
            root = modifier(host.label, host.variable, phrase("PP", *each.opening, slot(part)))
            yield derived(each.fragment, Rule.PART, root, [each.place])


def through_parts(trees: Sequence[Fragment]) -> Iterator[Fragment]:
    """An event's roles said through a part: "from the top of A", given "at the top of A"."""
    found = [each for each in triangles(trees) if each.fragment.topic_is_event_host]
    tails = dict.fromkeys((each.place.relation, each.link.relation) for each in found)
    openings = [(each.fragment, each.opening, each.implied) for each in found]
    for fragment in trees:
        if not fragment.topic_is_event_host:
            continue
        _, *words, last = fragment.root.leaves()
        if len(fragment.triples) == 1 and is_noun_slot(last) and words[0].word in PREPOSITIONS:
            openings.append((fragment, words, fragment.triples[0]))
    for fragment, opening, role in openings:
        event, whole = ends(role)
        part = f"part of {whole}"
        of_whole = phrase("PP", word("IN", markers.GENITIVE), slot(whole))
        noun = phrase("NP", slot(part).having(**{"def": "+"}), of_whole)
        root = modifier(fragment.root.label, event, phrase("PP", *opening, noun))
        for place, link in tails if event == fragment.topic else ():
            if role.relation != place:
                triples = role, Triple(event, place, part), Triple(whole, link, part)
                yield derived(fragment, Rule.PART, root, triples)


def through_roles(trees: Sequence[Fragment]) -> Iterator[Fragment]:
    """Clauses taken out of a frame such as "A is a B which burns", and put into it.

    With "A lifts C", that gives "A burns" and "A is a B which lifts C".
    """
    frames: dict[tuple[str, ...], tuple[list[Part], list[Triple], str]] = {}
    clauses = [each for each in trees if each.root.label == "S"]
    for fragment in trees:
        leaves = fragment.root.leaves()
        relative = next((at for at, leaf in enumerate(leaves) if leaf.word in SUBJECT_RELATIVES), 0)
        if fragment.auxiliary or relative < 3 or not is_noun_slot(leaves[0]):
            continue
        subject, noun = leaves[0].variable, leaves[relative - 1].variable
        framing = [triple for triple in fragment.triples if noun in ends(triple)]
        events = {end for triple in framing for end in ends(triple)} & fragment.events
        if len(framing) == 2 and len(events) == 1 and any(subject in ends(t) for t in framing):
            (event,) = events
            key = tuple(sorted(triple.relation for triple in framing))
            frames.setdefault(key, (leaves[: relative + 1], framing, event))
            predicate = without(fragment.root, leaves[: relative + 1]).children
            others = [triple for triple in fragment.triples if triple not in framing]
            if any(subject in ends(triple) for triple in others):
                clauses.append(
                    derived(fragment, Rule.FRAMING, clause(event, leaves[0], *predicate), others)
                )
                yield clauses[-1]
    for words, framing, event in frames.values():
        for each in clauses:
            yield from _framed(each, words, framing, event)


def _framed(
    inner: Fragment, words: Sequence[Part], framing: Sequence[Triple], event: str
) -> Iterator[Fragment]:
    subject, verb, *_ = inner.root.leaves() * 2
    is_clause = is_noun_slot(subject) and verb.label in FINITE_TAGS
    if not is_clause or subject.variable in inner.events:
        return
    linked = {end for t in inner.triples if subject.variable in ends(t) for end in ends(t)}
    relations = {triple.relation for triple in inner.triples}
    if len(linked & inner.events) != 1 or any(triple.relation in relations for triple in framing):
        return
    (inner_event,) = linked & inner.events
    names = {words[0].variable: subject.variable, event: inner_event}

    def renamed(variable: str) -> str:
        return names.get(variable, f"frame {variable}") if variable else ""

    start = [replace(leaf, variable=renamed(leaf.variable)) for leaf in words]
    relative = phrase("SBAR", start[-1], *without(inner.root, [subject]).children)
    root = clause(inner.root.variable, start[0], phrase("VP", *start[1:-1], relative))
    triples = [Triple(renamed(s), relation, renamed(o)) for s, relation, o in framing]
    yield derived(inner, Rule.FRAMING, root, [*inner.triples, *triples])
