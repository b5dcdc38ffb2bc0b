"""The source of general English for an act: its frames, and pieces for the attributes inside it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from corpora.attributes import slot_of
from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import NO_VALUE, Triple
from grammars import flat_trees
from grammars.english.attributes import general
from grammars.english.attributes.forms import FORM_COSTS, FORMS, NOTHING, NOUN, PieceKind
from grammars.english.attributes.words import COUNTS, lead_of
from grammars.english.clause_forms import leaves_of
from grammars.english.clauses import OBJECT, SUBJECT, Clause, Words
from grammars.english.gaps import as_unspecified
from grammars.english.kinds import gives_class
from grammars.english.relations.reading import reading_of
from grammars.model import attribute_entries as made
from grammars.model.attribute_entries import INDIFFERENT, AttributePiece, Made, Saying
from realiser.entries import Origin, Pattern, Proposal
from realiser.lookup.attribute_facts import OTHERWISE, act_in, kind_in
from realiser.lookup.attribute_index import AttributeEntry, AttributeIndex, read_entry
from realiser.planning.units import UnitMaker
from realiser.sources.attribute_trees import filling, grounded, is_named, subjects_in
from realiser.sources.source import Offer, Scene, WordingSource
from tag.features import Variable

_FAMILY = "english.attribute."
_CATEGORIES = {"NP": frozenset(("NP", "ADJP"))}
_BACK_OFF = {Origin.PHRASEBOOK: 0.5, Origin.BACKOFF: 1.0}
_AS_EQUATION = 1.5  # "has red as its colour"


@dataclass(eq=False)
class GeneralActs(WordingSource):
    """It also says, in a statement, that an attribute does not matter."""

    units: UnitMaker
    index: AttributeIndex

    genres = (ATTRIBUTES,)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        graph, kind, act = scene.graph, kind_in(scene.graph), act_in(scene.graph)
        own = [each for each in facts if each != act and each.relation != OTHERWISE]
        open_ = [each for each in own if graph.instances[each.object].key == INDIFFERENT]
        relations = [each.relation for each in open_]
        if kind is None:
            has_name = is_named(subjects_in(graph)[0], graph) and not scene.goes_on
            if len(open_) < len(graph.triples):
                return Offer(())
            return Offer(
                [*_frame(general.does_not_matter(relations, has_name), None, open_, graph)]
            )
        taken = _taken(graph)
        given = _given(taken, graph)
        given = given._replace(noun=given.noun or self.index.noun * given.has_more)
        entries: list[Proposal] = []
        for tokens, marks in general.frames_for(kind, given) if act in facts else ():
            entries += _frame(
                tokens, act, [e for mark in sorted(marks) for e in taken[mark]], graph
            )
        if open_:
            words = general.regardless_of(relations, general.is_of_several(kind, given.number))
            entries += _entries(
                AttributePiece(FORMS["proviso"], words, NOTHING), open_, graph, Origin.BACKOFF
            )
        others = [each for each in own if each not in open_]
        return Offer([*entries, *self._pieces(others, kind.negates, scene)])

    def _pieces(self, facts: Sequence[Triple], is_denied: bool, scene: Scene) -> Iterator[Proposal]:
        for level, fact in enumerate(facts, 1):
            parts, origin = self._parts(fact, is_denied, scene)
            for piece, cost in _in_each_form(parts, slot_of(fact.relation), level):
                yield from _entries(piece, [fact], scene.graph, origin, cost)

    def _parts(
        self, fact: Triple, is_denied: bool, scene: Scene
    ) -> tuple[list[tuple[PieceKind, Words]], Origin]:
        value, origin = scene.whole.instances[fact.object], Origin.BACKOFF
        if value.key == NO_VALUE:
            clause = Clause(SUBJECT, tuple(as_unspecified(fact.relation).split()))
        else:
            (unit,) = self.units([fact], scene.whole)
            clause = unit.clause or reading_of(fact.relation, value.value.sort).clause
            origin = unit.origin
        # A truth value that is denied has been turned round already.
        return list(general.parts_of(clause, is_denied and value.value.truth is None)), origin


def _given(taken: Mapping[str, Sequence[Triple]], graph: Graph) -> general.Given:
    noun, count, otherwise = (
        [graph.instances[each.object] for each in taken[mark]]
        for mark in (general.NOUN_SLOT, general.COUNT, general.OTHERWISE)
    )
    topics = tuple(each.relation for each in taken[general.TOPICS])
    return general.Given(
        sum(is_named(each, graph) for each in subjects_in(graph)),
        "".join(each.type for each in noun),
        "".join(each.type for each in count),
        topics,
        "".join(each.key for each in otherwise),
        has_more=len(graph.triples) > 1 + len(topics),
    )


def _taken(graph: Graph) -> dict[str, list[Triple]]:
    """The facts that each mark of a frame would say."""
    own = [each for each in graph.triples if graph.instances[each.object].key]
    named = [each for each in own if graph.naming(each.object)]
    classes = [each for each in named if gives_class(each.relation)][:1]
    topics = [each for each in own if graph.instances[each.object].key == NO_VALUE]
    return {
        **dict.fromkeys((general.NOUN_SLOT, general.NOUNS), classes),
        **dict.fromkeys((general.TOPIC, general.TOPICS), topics),
        general.COUNT: [each for each in named if slot_of(each.relation) in COUNTS][:1],
        general.OTHERWISE: [each for each in own if each.relation == OTHERWISE],
    }


def _in_each_form(
    parts: Sequence[tuple[PieceKind, Words]], slot: str, level: int
) -> Iterator[tuple[AttributePiece, float]]:
    is_equation = parts[0][0] is PieceKind.OWNED
    for part, words in parts:
        lead = (not is_equation and lead_of(words, part is PieceKind.PREDICATE)) or NOTHING
        for form in (each for each in FORMS.values() if each.part is part):
            cost = FORM_COSTS.get(form.name, 0.0) + _AS_EQUATION * (is_equation and form.agrees)
            piece = AttributePiece(
                form, words, slot, "", frozenset([NOUN] * (part is PieceKind.PHRASE)), lead, level
            )
            yield from ((each, cost) for each in made.in_numbers(piece, ("sg", "pl")))
        if part is PieceKind.PREDICATE and lead != NOTHING:
            for form in (each for each in FORMS.values() if each.part is PieceKind.OBJECT):
                yield AttributePiece(form, words[1:], slot, "", frozenset((lead,)), lead), 0.05


def _frame(
    tokens: Words, act: Triple | None, facts: Sequence[Triple], graph: Graph
) -> Iterator[Proposal]:
    own = _frame_entry(tokens, act.relation if act else "", tuple(e.relation for e in facts))
    pairs = [(each, filling(each.object, graph)) for each in filter(None, (act, *facts))]
    yield from filter(None, [grounded(own, pairs, subjects_in(graph))])


@lru_cache(maxsize=1024)
def _frame_entry(tokens: Words, act: str, relations: tuple[str, ...]) -> AttributeEntry:
    sayings = list(map(Saying, relations))
    act = act.removeprefix(made.ACT_PREFIX)
    own = made.frame_entry(made.with_breaks(tokens), act, sayings, _FAMILY)
    return _read(own, Origin.PHRASEBOOK, 0.0)


def _entries(
    piece: AttributePiece, facts: Sequence[Triple], graph: Graph, origin: Origin, cost: float = 0.0
) -> Iterator[Proposal]:
    own = _piece_entry(piece, tuple(each.relation for each in facts), origin, cost)
    yield from filter(None, [grounded(own, [(e, filling(e.object, graph)) for e in facts], ())])


@lru_cache(maxsize=8192)
def _piece_entry(
    piece: AttributePiece, relations: tuple[str, ...], origin: Origin, cost: float
) -> AttributeEntry:
    leaves = list(leaves_of(piece.words))
    slots = {
        text: flat_trees.slot(cat=_CATEGORIES.get(label, label), idx=made.OBJECT, aside=NOTHING)
        for text, label in leaves
        if text == OBJECT
    }
    piece = piece._replace(words=tuple(word for text, _ in leaves for word in text.split()))
    schema, entry = made.piece_entry(piece, Saying(relations[0]), _FAMILY, slots)
    more = (made.said(Saying(e), Variable(f"B{at}"), None) for at, e in enumerate(relations[1:], 2))
    entry = replace(entry, semantics=(*entry.semantics, *(each for own in more for each in own)))
    found = _read((schema, entry), origin, cost)
    if slots:
        found.proposal.pattern = Pattern(schema, entry, (Triple("A", relations[0], "B"),), None, ())
    return found


def _read(own: Made, origin: Origin, cost: float) -> AttributeEntry:
    schema, entry = own
    features = {"trees": 1.0, "tree frequency": -cost, "back-off": _BACK_OFF.get(origin, 0.0)}
    found = read_entry(Proposal.of(entry, origin=origin, schema=schema, features=features), schema)
    assert found
    return found
