"""The source of a model's frames and pieces, and their fitting to one sentence's facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corpora.attributes import slot_of
from corpora.genre import ATTRIBUTES
from corpora.graph import Graph, relation_literal
from corpora.scenario import NAMELESS, NO_VALUE, Triple
from grammars.english.attributes.fitting import ValueTraits, suits, traits_of
from grammars.english.attributes.forms import ENOUGH, PieceForm, PieceKind
from grammars.english.kinds import gives_class
from grammars.model.attribute_entries import INDIFFERENT, NAMING, form_in
from grammars.model.methods import Stage
from realiser.bounded import Bounded
from realiser.entries import NounPhrase, Proposal
from realiser.lookup.attribute_facts import OTHERWISE, kind_in
from realiser.lookup.attribute_index import ACT, AttributeEntry, AttributeIndex
from realiser.sources.source import Offer, Round, Scene, WordingSource
from tag.features import Value, Variable
from tag.semantics import Literal

_MOST_KEPT = 100_000  # entries
# An input with more facts gets only entries with these shares of their best rival's uses.
_FEW_FACTS, _LEAST_IN_FORM, _LEAST_OF_BEST = 3, 0.3, 0.12


class Filling(NamedTuple):
    """All of a variable that an entry is fitted to. `word` is its name, or the stand-in."""

    variable: str
    key: str
    word: str
    traits: ValueTraits


def filling(variable: str, graph: Graph) -> Filling:
    instance, naming = graph.instances[variable], graph.naming(variable)
    word = str(naming.arguments[-1]) if naming else ""
    return Filling(variable, instance.key, word, traits_of(instance.type, instance.stand_in))


def subjects_in(graph: Graph) -> list[Filling]:
    own = (name for name, each in graph.instances.items() if each.stand_in and not each.key)
    return [filling(each, graph) for each in own]


def is_named(subject: Filling, graph: Graph) -> bool:
    return graph.instances[subject.variable].type != NAMELESS


def grounded(
    own: AttributeEntry,
    facts: Sequence[tuple[Triple, Filling]],
    subjects: Sequence[Filling],
) -> Proposal | None:
    """The entry for these facts, in the order of its claims; None if it does not suit a value."""
    entry, words, ends = own.proposal, dict[Value, Filling](), dict[Value, str]()
    semantics = []
    for claim, (fact, value) in zip(own.claims, facts, strict=True):
        ends |= {claim.subject: fact.subject, claim.object: fact.object}
        words |= {claim.word: value} if claim.word else {}
        semantics.append(relation_literal(fact))
        if value.word and not entry.pattern:
            semantics.append(Literal(NAMING, (fact.object, value.word)))
    for (variable, name), subject in zip(own.subjects, subjects, strict=False):
        ends[variable], words[name] = subject.variable, subject
        semantics.append(Literal(NAMING, (subject.variable, subject.word)))

    def filler(value: Value) -> Filling | None:
        return words.get(Variable(value.name)) if isinstance(value, Variable) else None

    row = [filler(each) or str(each) for each in own.row]
    if any(isinstance(each, Filling) and not each.word for each in row):
        return None
    if not suits([each if isinstance(each, str) else each.traits for each in row]):
        return None
    equations = tuple((p, f.word if (f := filler(each)) else each) for p, each in entry.equations)
    has_act = any(ACT in each.keys for each in own.claims)
    first = subjects[0] if own.subjects and (own.has_name or not has_act) else None
    return entry.changed(
        parameters=tuple(ends.get(each, each) for each in entry.parameters),
        equations=equations,
        semantics=tuple(semantics),
        noun_phrase=first and NounPhrase(first.variable, first.word, "sg", ""),
    )


@dataclass(eq=False)
class LearntAttributes(WordingSource):
    """The lexicon's frames and pieces. Like facts get the very same entries, in any input."""

    index: AttributeIndex
    _kept: Bounded[object, list[Proposal]] = field(default_factory=lambda: Bounded(_MOST_KEPT))

    genres, rounds, stages = (ATTRIBUTES,), (Round.LIKELY,), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return bool(self.index)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        graph, kind = scene.graph, kind_in(scene.graph)
        pairs, subjects = (
            [(each, filling(each.object, graph)) for each in facts],
            subjects_in(graph),
        )
        wants_name = is_named(subjects[0], graph) and (bool(kind) or not scene.goes_on)
        is_long = len(scene.whole.triples) > _FEW_FACTS
        key = *pairs, *subjects, wants_name, scene.goes_on, is_long
        if (frames := self._kept.get(key)) is None:
            frames = (
                [] if subjects[1:] else self._frames(pairs, subjects, wants_name, scene.goes_on)
            )
            frames = _likeliest_frames(frames) if is_long else frames
            self._kept.keep(key, frames, len(frames) + 1)
        said = {literal.predicate for each in frames for literal in each.semantics}
        entries, settled = [*frames], [each for each in facts if each.relation in said]
        options = bool(kind), is_long
        for pair in () if kind and kind.negates else pairs:
            if (pieces := self._kept.get(own := (pair, options))) is None:
                pieces = self._kept.keep(own, list(self._pieces(pair, *options)))
            entries += pieces
            settled += pair[:1] * bool(pieces)
        return Offer(entries, settled)

    def _pieces(
        self, pair: tuple[Triple, Filling], has_act: bool, is_long: bool
    ) -> Iterator[Proposal]:
        fact, value = pair
        listed = self.index.pieces.get((slot_of(fact.relation), value.key), ())
        own = (each for each in listed if len(each.claims) == 1 and (has_act or not each.needs_act))
        fitted = [entry for each in own if (entry := grounded(each, [pair], ()))]
        return _likeliest(fitted) if is_long else iter(fitted)

    def _frames(
        self,
        pairs: Sequence[tuple[Triple, Filling]],
        subjects: Sequence[Filling],
        wants_name: bool,
        may_repeat: bool,
    ) -> list[Proposal]:
        """Those that say the act, if there is one, and no fact that the sentence lacks."""
        by_slot = {slot_of(fact.relation): (fact, value) for fact, value in pairs}
        needed = {s for s, (_, e) in by_slot.items() if e.key in (ACT, NO_VALUE) or s == OTHERWISE}
        if any(value.key == ACT for _, value in pairs):  # not "no tents that are a hammock"
            classes = (
                s for s, (fact, e) in by_slot.items() if gives_class(fact.relation) and e.word
            )
            needed |= {e for e in classes if (e, by_slot[e][1].key) not in self.index.pieces}
        open_ = {slot for slot, (_, value) in by_slot.items() if value.key == INDIFFERENT}
        found: dict[bool, list[Proposal]] = {True: [], False: []}
        for slots, frames in self.index.frames.items():
            for frame in frames if slots <= by_slot.keys() else ():
                own = [by_slot[each.slot] for each in frame.claims]
                claimed = zip(frame.claims, own, strict=True)
                said = slots | (frame.fillers or set())
                is_whole = said == by_slot.keys() if frame.fillers else needed <= said
                is_whole &= open_ <= said or open_.isdisjoint(said)  # not "If A, ... if B"
                if is_whole and all(value.key in claim.keys for claim, (_, value) in claimed):
                    found[frame.has_name] += self._grounded(frame, own, subjects)
        again = (e.scored({**e.features, "repeated subject": 1.0}, e.modifier) for e in found[True])
        return found[wants_name] or [*again] * may_repeat

    def _grounded(
        self,
        frame: AttributeEntry,
        own: Sequence[tuple[Triple, Filling]],
        subjects: Sequence[Filling],
    ) -> list[Proposal]:
        if (known := self._kept.get(key := (frame, *own, *subjects))) is None:
            known = self._kept.keep(key, list(filter(None, [grounded(frame, own, subjects)])))
        return known


def _likeliest(pieces: Sequence[Proposal]) -> Iterator[Proposal]:
    """Those that can well win in a long text, and the best of each form that it may need."""
    best: dict[PieceForm | None, int] = {}
    for each in pieces:
        best[form_in(each)] = max(best.get(form_in(each), 0), each.times)
    for each in pieces:
        form = form_in(each)
        least = max(_LEAST_IN_FORM * best[form], _LEAST_OF_BEST * max(best.values()))
        is_needed = form is not None and (form in ENOUGH or form.part is PieceKind.PROVISO)
        if not (form and each.seen) or each.times >= (
            min(least, best[form]) if is_needed else least
        ):
            yield each


def _likeliest_frames(frames: Sequence[Proposal]) -> list[Proposal]:
    """Of those that say the same facts, the ones that can well win in a long text."""
    best: dict[object, int] = {}
    for each in frames:
        best[each.semantics] = max(best.get(each.semantics, 0), each.times)
    return [e for e in frames if not e.seen or e.times >= _LEAST_OF_BEST * best[e.semantics]]
