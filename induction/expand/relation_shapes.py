"""Trees for unseen relations: from "the *floor area* of A is B", "the NOUN of A is B"."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from corpora.graph import role_name
from grammars.english import markers
from grammars.english.morphology import conjugate
from grammars.english.relations.reading import Reading, Shape, reading_of
from grammars.english.syntax import NAMING_VERBS, RELATION_STAND_INS
from grammars.english.values import typed, value_class
from grammars.english.words import (
    DETERMINERS,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSOR,
    is_word,
)
from grammars.model.lineage import Rule
from grammars.model.statistics import LIST
from grammars.model.vocabulary import Vocabulary
from grammars.parts import Part, Role
from induction.screen.merging import identity
from induction.structures.fragment import Fragment, Sighting
from induction.structures.mark import Mark
from induction.structures.tree_building import derived

_FEWEST_RELATIONS = 2
# No relation may outweigh the others by being common.
_MOST_SIGHTINGS = 4
# "in the city of" serves a few relations, and "the city of A is" serves nearly all.
_LEAST_SPREAD = 0.2
_DETERMINERS = DETERMINERS | {markers.POSSESSIVE_RELATIVE}


def shape_trees(trees: Sequence[Fragment], vocabulary: Vocabulary) -> Iterator[Fragment]:
    """The trees that several relations share, once their own words are taken out."""
    # A number is said otherwise than a name, so each class of object has its own contest.
    found: dict[tuple[Hashable, Hashable], dict[str, Fragment]] = defaultdict(dict)
    for tree in trees:
        if len(tree.triples) == 1 and not tree.namings and not tree.bound:
            _, relation, object_ = tree.triples[0]
            sort = typed(tree.labels[object_], (relation,)).sort
            reading = reading_of(relation, sort)
            if reading.is_plain and (shape := _abstracted(tree, reading, vocabulary)):
                contest: Hashable = reading.shape, tree.auxiliary, sort.value_class
                found[contest, identity(shape)].setdefault(relation, shape)
    widest: Counter[Hashable] = Counter()
    for (contest, _), by_relation in found.items():
        widest[contest] = max(widest[contest], len(by_relation))
    for (contest, _), by_relation in found.items():
        if len(by_relation) >= max(_FEWEST_RELATIONS, _LEAST_SPREAD * widest[contest]):
            yield from by_relation.values()
            yield from filter(None, map(_plural, by_relation.values()))


def _plural(tree: Fragment) -> Fragment | None:
    """The tree in the plural: "the NOUNs of A are B" from "the NOUN of A is B"."""
    words = {leaf.word for leaf in tree.root.leaves()}
    changes = {
        RELATION_STAND_INS["NN"]: ("NNS", RELATION_STAND_INS["NNS"]),
        markers.COPULA: ("VBP", markers.PLURAL_COPULA),
    }
    if not words.issuperset(changes) or INDEFINITE_ARTICLES & words:
        return None

    def change(part: Part) -> Part:
        label, word = changes.get(part.word, (part.label, part.word))
        return replace(part, label=label, word=word)

    return derived(tree, Rule.NUMBER, tree.mapped(change).root)


def shape_marks(shapes: Sequence[Fragment]) -> Iterator[Mark]:
    for tree in shapes:
        subject, relation, object_ = tree.triples[0]
        for sighting in tree.sightings:
            yield "roles", role_name(relation, True), sighting.labels[subject]
            yield "roles", role_name(relation, False), sighting.labels[object_]
            yield "settings", relation, sighting.setting


def _abstracted(tree: Fragment, reading: Reading, vocabulary: Vocabulary) -> Fragment | None:
    leaves = tree.root.leaves()
    words = [leaf.word.lower() for leaf in leaves]
    for tag, form in _forms(reading, vocabulary).items():
        wanted = form.lower().split()
        for start in range(len(leaves)):
            end = start + len(wanted)
            others = [each for each in words[:start] + words[end:] if is_word(each)]
            is_neutral = all(
                each.strip("(.)") in FUNCTION_WORDS or each in NAMING_VERBS for each in others
            )
            is_determined = words[start - 1] in _DETERMINERS or leaves[start - 1].label == POSSESSOR
            if words[start:end] == wanted and is_neutral and (is_determined or tag != "NN"):
                return _with_stand_in(tree, leaves[start:end], tag, reading.shape)
    return None


def _forms(reading: Reading, vocabulary: Vocabulary) -> dict[str, str]:
    if reading.shape is Shape.VERB:
        return {tag: conjugate(reading.words, tag) for tag in ("VBZ", "VBP")}
    if reading.shape in (Shape.PREDICATE, Shape.PREPOSITION):
        return {"JJ": reading.words}
    return {"NN": reading.words, "NNS": vocabulary.plural(reading.words)}


def _with_stand_in(tree: Fragment, own: Sequence[Part], tag: str, shape: Shape) -> Fragment:
    stand_in = Part(tag, Role.WORD, word=RELATION_STAND_INS[tag], features=(("name", "+"),))

    def change(part: Part) -> Part | None:
        return stand_in if part is own[0] else None if any(part is each for each in own) else part

    def classed(sighting: Sighting) -> Sighting:
        labels = {
            v: each if each == LIST else value_class(each) for v, each in sighting.labels.items()
        }
        return sighting.by(Rule.ANY_RELATION)._replace(labels=labels)

    step = -(-len(tree.sightings) // _MOST_SIGHTINGS)
    return replace(
        tree.mapped(change),
        triples=(tree.triples[0]._replace(relation=shape.relation),),
        sightings=tuple(map(classed, tree.sightings[::step])),
    )
