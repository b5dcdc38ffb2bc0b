"""The planner: which facts share a sentence, and in what order, by a corpus or by default."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.rewriting.aggregation import coordinated
from corpora.rewriting.echoes import untangled
from grammars.english import phrasebook
from grammars.english.events import rolebook
from grammars.english.events.relations import is_among
from grammars.english.kinds import gives_class
from grammars.english.modifiers import Modifier
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Proposal
from realiser.lookup.attribute_facts import may_be_divided
from realiser.planning.choice import PlanChoice
from realiser.planning.discourse import Discourse
from realiser.planning.division import chunks, parts_first, with_counts_first
from realiser.planning.framed import (
    Ordering,
    framed_division,
    framed_parts,
    with_act_first,
)
from realiser.planning.learnt_plans import MOST_PLANNED, LearntPlans, Plan
from realiser.planning.narration import Keeps, narrated, tells
from realiser.planning.units import UnitMaker
from realiser.planning.usual_plan import usual_plans

_MOST_UNKNOWN = 0.3
# The most triples that are tried as one sentence without a plan.
_MOST_UNPLANNED = 14
_LATE_MAIN_CLAUSE, _OTHER_TOPIC = -1.0, -2.0


class Planner:
    """Divides an input among sentences, and scores the order of the facts inside each."""

    def __init__(self, knowledge: Knowledge, has_attributes: bool = False) -> None:
        self.has_attributes = has_attributes
        self._stages, self._known = knowledge.stages, knowledge.statistics.settings
        self._has_phrasebook = Stage.PHRASEBOOK in self._stages
        self._learnt = LearntPlans(knowledge.statistics, knowledge.weights, has_attributes)
        self._ordering = Ordering(
            knowledge.statistics.order if has_attributes else {}, knowledge.weights
        )
        self._follows_corpus = Stage.PLANNING in self._stages and self._learnt.has_learnt

    def start(self, whole: Graph, has_act: bool = False) -> tuple[Discourse, list[Graph]]:
        """The discourse before any sentence, and the parts that are planned one after another."""
        is_framed = has_act or self.has_attributes
        framed, graph = framed_parts(whole, self._known) if is_framed else ([], whole)
        is_usual, parts = self._is_usual(graph), [graph] if graph.triples else []
        if parts and not is_usual and (Stage.BACKOFF in self._stages or self._follows_corpus):
            parts = chunks(graph, MOST_PLANNED if self._follows_corpus else _MOST_UNPLANNED)
        return Discourse(whole, is_usual=is_usual), [*framed, *parts]

    def plans(
        self, part: Graph, count: int, discourse: Discourse, units: UnitMaker, choice: PlanChoice
    ) -> list[Plan]:
        """Up to `count` of a corpus's plans, or the usual ones."""
        if part.genre is ATTRIBUTES:
            is_free = self._follows_corpus and self.has_attributes and may_be_divided(part)
            plans = self._learnt.plans(part, count, not discourse.earlier) if is_free else []
            return self._ordering.plans(with_act_first(plans, part), count, units, discourse.whole)
        if discourse.is_usual:
            return usual_plans(part, self._rank, units, bool(self._known), choice)
        # Events that only share a participant may fit a relative clause.
        is_linked = self._narrates(part) and any(
            is_among(e.relation, "links") for e in part.triples
        )
        if is_linked and len(sentences := narrated(part)) > 1:
            return [Plan(tuple(sentences), {})]
        if self._follows_corpus:
            return self._learnt.plans(part, count, not discourse.earlier)
        return [Plan((part,), {})]

    def _narrates(self, graph: Graph) -> bool:
        return self._has_phrasebook and graph.genre.tells_events

    def other_ways(self, sentence: Graph) -> Iterator[list[Graph]]:
        """Plans for facts that fit no one sentence, to be tried before a division by score."""
        if self._narrates(sentence):
            if len(parts := narrated(sentence)) > 1:
                yield parts
            if echoing := untangled(sentence):
                yield [self._regrouped(echoing)]
            for keeps in Keeps.PHRASES, Keeps.NONE:
                if len(parts := narrated(sentence, keeps)) > 1:
                    yield parts
            if parts := parts_first(sentence):
                yield list(map(self._regrouped, parts))

    def mended(self, sentence: Graph, parts: list[Graph]) -> list[Graph]:
        """The `parts` into which a sentence was divided, if it could be, as events need them.

        An event's trees depend on its sentence, so that a part may fail too. Its facts then stand
        one by one.
        """
        if sentence.genre is ATTRIBUTES:
            return framed_division(sentence, parts)
        if not (sentence.genre.tells_events and Stage.BACKOFF in self._stages):
            return parts
        if not parts and len(sentence.triples) > 1:
            return [sentence.keeping([each]) for each in sentence.triples]
        return list(map(self._regrouped, with_counts_first(parts)))

    def end_of_events(self, parts: Sequence[Graph]) -> int:
        """The count of parts up to the last that tells an event, or 0."""
        events = (at for at, each in enumerate(parts, 1) if self._narrates(each) and tells(each))
        return max(events, default=0)

    def _regrouped(self, sentence: Graph) -> Graph:
        """With any list that a cycle had prevented."""
        return coordinated(sentence) if Stage.AGGREGATION in self._stages else sentence

    def is_unlike_corpus(self, graph: Graph) -> bool:
        """Whether a description of named things is too long or too new for the corpus to judge."""
        unknown = sum(each.relation not in self._known for each in graph.triples)
        is_odd = len(graph.triples) > MOST_PLANNED or unknown > _MOST_UNKNOWN * len(graph.triples)
        return is_odd and graph.genre.conjoins_clauses

    def placed(
        self, entries: Sequence[Proposal], graph: Graph, is_usual: bool
    ) -> Sequence[Proposal]:
        """The entries that can have a place among a sentence's facts, scored for it."""
        facts = graph.triples
        if self._narrates(graph):
            entries = [_ranked(each) for each in entries]
        if not (self._learnt.has_learnt or is_usual):
            return entries
        places: dict[object, tuple[int, ...]] = {
            (name, (a, b)): (at,) for at, (a, name, b) in enumerate(facts)
        }
        orders: dict[tuple[int, ...], float] = {}
        own: tuple[int, ...] = ()
        placed, semantics = [], None
        for entry in entries:
            pattern = entry.pattern
            if pattern is None or (pattern.schema.auxiliary and not is_usual):
                if pattern is None or len(pattern.relations) < len(facts):
                    placed.append(entry)
                continue
            if entry.semantics is not semantics:
                semantics, own = entry.semantics, ()
                for each in semantics:
                    own += places.get((each.predicate, each.arguments), ())
            if pattern.schema.auxiliary:
                if len(own) < len(facts):
                    modifier = entry.modifier._replace(position=min(own) + 1)
                    # What is said of the subject itself is no aside.
                    is_aside = pattern.modifies_noun and entry.topic == facts[0].subject
                    order = {"fact order": _OTHER_TOPIC} if is_aside else {}
                    placed.append(entry.scored({**entry.features, **order}, modifier))
                continue
            if len(own) < len(facts):
                if is_usual:
                    is_other = entry.topic != facts[0].subject
                    lateness = (0 not in own) + min(own, default=0) / 4
                    orders[own] = _LATE_MAIN_CLAUSE * lateness + _OTHER_TOPIC * is_other
                elif own not in orders:
                    orders[own] = self._learnt.leading_score(sorted(own), facts)
                entry = entry.scored({**entry.features, "fact order": orders[own]}, entry.modifier)
            placed.append(entry)
        return placed

    def _is_usual(self, graph: Graph) -> bool:
        """Whether the corpus has too little to show how these relations are arranged."""
        if any(each.description for each in graph.instances.values()):
            return True  # a nameless thing must be brought in before it is referred to
        if Stage.PLANNING not in self._stages or not graph.genre.conjoins_clauses:
            return False
        is_learnt = self._learnt.has_learnt and not self.has_attributes
        return not is_learnt or self.is_unlike_corpus(graph)

    def _rank(self, relation: str) -> phrasebook.Rank:
        """A fact's place in the usual plan."""
        if gives_class(relation):
            return phrasebook.DEFINING[0], 0
        return phrasebook.rank_of(relation) if self._has_phrasebook else phrasebook.DEFINING


def _ranked(entry: Proposal) -> Proposal:
    modifier = _with_rank(entry.modifier)
    return entry.scored(entry.features, modifier) if modifier.rank else entry


@lru_cache(maxsize=4096)
def _with_rank(modifier: Modifier) -> Modifier:
    """With its role's usual place among modifiers."""
    relations, opening, *_ = modifier
    ranks = (rolebook.rank_of(each, opening) for each in relations.split("+"))
    rank = min(filter(None, ranks), default=0) if opening else rolebook.adjective_rank(relations)
    return modifier._replace(rank=rank)
