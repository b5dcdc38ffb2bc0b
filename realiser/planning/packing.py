"""Packs one subject's units into sentences: its definition, and then a few like clauses in each."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from corpora.graph import Graph
from corpora.rewriting.times import first_day
from corpora.scenario import Triple
from grammars.english import phrasebook
from grammars.english.class_modifiers import Position
from grammars.english.joining import single_event
from grammars.english.kinds import is_containment
from grammars.english.markers import COORDINATOR, PAST_COPULA
from grammars.english.qualified_clauses import bracket
from grammars.english.syntax import PERFECT_AUXILIARIES
from grammars.english.tree_rules.attachment import lead_of
from grammars.english.tree_rules.repetition import verb_key
from realiser.planning.units import Unit, definition

# A sentence's values and times should have no more words than this, unless one unit's alone have.
_MOST_WORDS = 16
_WORDS_OF_A_TERM = 6


class PlannedSentence(NamedTuple):
    """A sentence of a plan. It `is_ordered` if its units must keep their order.

    `kept_back` is its subject's sex, if a pronoun in a later sentence is to say that.
    """

    units: tuple[Unit, ...]
    is_ordered: bool = True
    opens_topic: bool = False
    kept_back: Triple | None = None

    @property
    def facts(self) -> tuple[Triple, ...]:
        return tuple(fact for unit in self.units for fact in unit.facts)


def sentences_of(
    topics: Sequence[Sequence[Unit]], graph: Graph, most: int
) -> list[PlannedSentence]:
    """None has more than `most` clauses, and none mixes topics."""
    sex = next((unit for topic in topics for unit in topic if unit.is_sex), None)
    if sex:
        others = ([each for each in topic if each is not sex] for topic in topics)
        first, *later = _sentences(list(filter(None, others)), graph, most) or (None,)
        if first and any(each.units[0].has_verb or each.units[0].has_noun for each in later):
            return [first._replace(kept_back=sex.facts[0]), *later]
    return _sentences(topics, graph, most)


def _sentences(topics: Sequence[Sequence[Unit]], graph: Graph, most: int) -> list[PlannedSentence]:
    sentences: list[PlannedSentence] = []
    for topic in topics:
        packs = list(_packs(topic, graph, most, may_reorder=len(topics) == 1))
        for at, pack in enumerate(packs):
            is_timed = any(first_day(graph.instances[v]) for each in pack for v in each.objects)
            is_ordered = is_timed or not all(each.has_verb for each in pack)
            is_new = not at and not graph.instances[pack[0].facts[0].subject].description
            sentences.append(PlannedSentence(tuple(pack), is_ordered, is_new))
    return sentences


def _packs(
    units: Sequence[Unit], graph: Graph, most: int, may_reorder: bool
) -> Iterator[list[Unit]]:
    defining = definition(units)
    while defining[2:] and _words(defining, graph) > _MOST_WORDS + _WORDS_OF_A_TERM:
        defining.pop()
    taken = {each.facts for each in defining}
    rest = [each for each in units if each.facts not in taken]
    if defining and most > 1 and len(rest) == 1 and _may_follow(defining, rest[0], graph):
        defining, rest = defining + rest, []
    yield from [defining] * bool(defining)
    # What the subject has makes a sentence of its own, if the verbs need several anyway.
    had = [each for each in rest if each.has_verb and _lead(each) in PERFECT_AUXILIARIES]
    had = had if len(had) > 1 and sum(each.has_verb for each in rest) > most else []

    def form(unit: Unit) -> int:
        return 1 if unit in had else 0 if unit.has_verb else 2 if unit.has_noun else 3

    if may_reorder:
        rest.sort(key=lambda each: _turn(each, form(each), graph))
    packs: list[list[Unit]] = []
    for _, run in groupby(rest, form):
        own = list(run)
        is_lone_noun = len(own) == 1 and own[0].has_noun and own[0].has_pronoun and most > 1
        if is_lone_noun and packs and len(packs[-1]) == 1 and _fits(packs[-1], own[0], graph):
            packs[-1] += own
        else:
            packs += _evenly(own, graph, most if own[0].has_verb or own[0].has_noun else 1)
    yield from map(_with_counts_first, packs)


def _with_counts_first(pack: list[Unit]) -> list[Unit]:
    """Not "has a height of 9 and 20 floors", where the height seems to be both."""
    runs = groupby(pack, lambda each: _lead(each) in PERFECT_AUXILIARIES)
    return [
        unit
        for is_had, run in runs
        for unit in (sorted(run, key=lambda each: each.ends_in_object) if is_had else run)
    ]


def _turn(unit: Unit, form: int, graph: Graph) -> tuple[bool, bool, int, bool]:
    """Like forms stand together.

    A list, a denial and what the text goes on about come late, and an end comes last.
    """
    is_denied = graph.value(unit.objects[-1]).truth is False
    is_timed = any(first_day(graph.instances[each]) for each in unit.objects)
    about = graph.about(unit.objects[-1])
    leads_on = not is_timed and any(not is_containment(each.relation) for each in about)
    is_origin = bool(unit.clause and single_event(unit.clause))
    return (
        phrasebook.tells_the_end(unit.facts[0].relation),
        leads_on and not is_origin,
        form,
        is_denied or (unit.objects[-1] in graph.groups and not is_origin),
    )


def _lead(unit: Unit) -> str:
    return lead_of(unit.clause.words) if unit.clause and unit.has_verb else ""


def _may_follow(defining: Sequence[Unit], unit: Unit, graph: Graph) -> bool:
    """ "is a nurse from Solm and is 25 years old" is better than a sentence for that alone."""
    positions = [each.modifier.position for each in defining[1:] if each.modifier]
    is_short = max(positions, default=0) <= Position.PLACE and len(defining) < 4
    return is_short and unit.has_verb and not unit.is_class and _fits(defining, unit, graph)


def _evenly(units: Sequence[Unit], graph: Graph, most: int) -> list[list[Unit]]:
    """Sentences of up to `most` units: four make two sentences of two."""
    packs: list[list[Unit]] = []
    size = most
    for at, unit in enumerate(units):
        if packs and len(packs[-1]) < size and _fits(packs[-1], unit, graph):
            packs[-1].append(unit)
        else:
            packs.append([unit])
            size = min(most, 2) if len(units) - at == most + 1 else most
    return packs


def _fits(pack: Sequence[Unit], unit: Unit, graph: Graph) -> bool:
    is_open = _ends_openly(pack[-1], graph) and not _shares_auxiliary(pack, unit, graph)
    if is_open or unit.when or not (pack[-1].has_verb or pack[-1].has_noun):
        return False
    if any(not set(each.objects).isdisjoint(unit.objects) for each in pack):
        return False
    verbs = {verb_key(each.clause.words) for each in pack if each.clause and each.has_verb}
    is_repeated = unit.clause and unit.has_verb and verb_key(unit.clause.words) in verbs - {""}
    return not is_repeated and _words((*pack, unit), graph) <= _MOST_WORDS


def _shares_auxiliary(pack: Sequence[Unit], unit: Unit, graph: Graph) -> bool:
    """ "was written by A and B and directed by C" is clear enough."""
    first, *others = pack
    leads = {_lead(first), _lead(unit)}
    is_pair = (
        len(graph.groups.get(first.objects[-1], ())) == 2 and unit.objects[-1] not in graph.groups
    )
    return leads == {PAST_COPULA} and is_pair and not others


def _words(units: Sequence[Unit], graph: Graph) -> int:
    count = 0
    for variable in (each for unit in units for each in unit.objects):
        members = graph.groups.get(variable, (variable,))
        count += sum(graph.value(e).text.count(" ") + 1 + (len(members) > 1) for e in members)
        if qualifiers := graph.instances[variable].qualifiers:
            count += _WORDS_OF_A_TERM * (1 + len(qualifiers.again))
            count += bracket(qualifiers.limits).count(" ")
    return count


def _ends_openly(unit: Unit, graph: Graph) -> bool:
    """After a list, another "and" would seem to go on with it; after a sentence, with that."""
    variable = unit.objects[-1]
    each = graph.instances[variable]
    has_list = variable in graph.groups or (unit.clause and COORDINATOR in unit.clause.words[3:])
    has_details = each.qualifiers and each.qualifiers.details
    return bool(has_list or has_details or each.description or each.value.is_quotation)
