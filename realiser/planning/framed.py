"""Plans the facts that frames and pieces say: an act first, never apart from what it governs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from heapq import nlargest
from operator import itemgetter

from corpora.attributes import slot_of
from corpora.genre import ATTRIBUTES, NAMED_THINGS
from corpora.graph import Graph
from corpora.scenario import NO_VALUE, Triple
from grammars.english.attributes.general import place_of
from grammars.english.attributes.words import COUNTS
from grammars.english.kinds import gives_class
from grammars.model.attribute_entries import INDIFFERENT
from grammars.model.statistics import Table
from realiser.lookup.attribute_facts import (
    OTHERWISE,
    act_in,
    may_be_divided,
)
from realiser.lookup.attribute_index import ACT
from realiser.lookup.likeness import subject_stand_ins
from realiser.planning.learnt_plans import Plan
from realiser.planning.piece_order import PieceOrders
from realiser.planning.units import UnitMaker

_MOST_PLANNED, _MOST_ORDERS = 8, 3
_ORDER = "fact order"
_OTHER_ORDER = 5.0  # another division differs more than another order does


def framed_parts(whole: Graph, learnt: Collection[str]) -> tuple[list[Graph], Graph]:
    """The parts that have frames, and the rest. `learnt` are the relations that training saw."""
    own = [each for each in whole.triples if whole.instances[each.object].key]
    if not own:
        return [], whole
    act = act_in(whole)
    if act and not may_be_divided(whole):
        return [_framed(whole, whole)], whole.keeping(())
    parts = [[act]] if act and act.relation not in learnt else []
    for subject in dict.fromkeys(each.subject for each in own):
        facts = [each for each in own if each.subject == subject and [each] not in parts]
        facts.sort(key=lambda each: (each != act, not gives_class(each.relation)))
        parts += (facts[at : at + _MOST_PLANNED] for at in range(0, len(facts), _MOST_PLANNED))
    rest = whole.keeping(each for each in whole.triples if each not in own)
    return [_framed(whole.keeping(each), whole) for each in parts], rest


def _framed(part: Graph, whole: Graph) -> Graph:
    """With a stand-in for each subject's name."""
    subjects = subject_stand_ins(whole).items()
    named = {
        e: replace(part.instances[e], stand_in=own) for e, own in subjects if e in part.instances
    }
    return replace(part, instances={**part.instances, **named}, genre=ATTRIBUTES)


def with_act_first(plans: Iterable[Plan], part: Graph) -> list[Plan]:
    """The plans that open with the act, if there is one, or else one sentence for all."""
    act = act_in(part)
    suited = [each for each in plans if not act or act in each.sentences[0].triples]
    return suited or [Plan((part,), {})]


def framed_division(sentence: Graph, parts: Sequence[Graph]) -> list[Graph]:
    """For facts that fit no one sentence: the `parts` that do, or else each fact alone.

    A lone attribute that has no frame goes to general English.
    """
    if not may_be_divided(sentence) or (len(sentence.triples) == 1 and act_in(sentence)):
        return []
    if len(sentence.triples) == 1:
        plain = {name: replace(each, stand_in="") for name, each in sentence.instances.items()}
        return [replace(sentence, instances=plain, genre=NAMED_THINGS)]
    groups: list[Sequence[Triple]] = [each.triples for each in parts]
    groups = groups if groups[1:] else [[each] for each in sentence.triples]
    act = act_in(sentence)
    return [sentence.keeping(each) for each in sorted(groups, key=lambda each: act not in each)]


class Ordering:
    """Gives each sentence of a plan an order, which its pieces are to keep."""

    def __init__(self, counts: Table, weights: Mapping[str, float]) -> None:
        self._orders, self._weights = PieceOrders(counts), weights

    def plans(
        self, plans: Sequence[Plan], count: int, units: UnitMaker, whole: Graph
    ) -> list[Plan]:
        """The best so many, each of which has at most one sentence in a less likely order."""
        found = []
        for plan in plans:
            options = [self._options(each, units, whole) for each in plan.sentences]
            usual = [own[0][1] for own in options]
            features = *plan.features.items(), ("sentences", len(usual))
            start = sum(self._weights.get(name, 0.0) * each for name, each in features)
            found.append((start, plan, usual, 0.0))
            for at, own in enumerate(options):
                for score, order in own[1:]:
                    total = start + self._weights.get(_ORDER, 0.0) * score - _OTHER_ORDER
                    found.append((total, plan, [*usual[:at], order, *usual[at + 1 :]], score))
        return [
            Plan(
                tuple(map(Graph.reordered, plan.sentences, orders)),
                {**plan.features, _ORDER: score},
            )
            for _, plan, orders, score in nlargest(count, found, key=itemgetter(0))
        ]

    def _options(
        self, sentence: Graph, units: UnitMaker, whole: Graph
    ) -> list[tuple[float, tuple[Triple, ...]]]:
        """What only English can say comes after the rest, and what does not matter comes last."""
        first, learnt, general, last = (list[Triple]() for _ in range(4))
        for fact in sentence.triples:
            key, slot = sentence.instances[fact.object].key, slot_of(fact.relation)
            if key in (ACT, NO_VALUE) or gives_class(fact.relation) or slot in (*COUNTS, OTHERWISE):
                first.append(fact)
            elif key == INDIFFERENT:
                last.append(fact)
            else:
                (learnt if key and slot in self._orders.slots else general).append(fact)
        if general[1:]:
            general.sort(key=lambda each: place_of(units([each], whole)[0].clause))
        orders = self._orders.best(tuple(learnt), _MOST_ORDERS)
        return [(score, (*first, *own, *general, *last)) for score, own in orders]
