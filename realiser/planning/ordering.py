"""The order of one subject's facts, by topic and by time."""

from collections.abc import Callable, Sequence
from itertools import groupby

from corpora.graph import Graph
from corpora.rewriting.telling import foremost_first
from corpora.rewriting.times import first_day
from corpora.scenario import Triple
from grammars.english import phrasebook
from grammars.english.dates import Day
from grammars.english.kinds import EntityKind, gives_class
from grammars.english.phrasebook import Rank
from realiser.planning.units import Unit, UnitMaker

# From a relation to its topic and its line there.
Ranking = Callable[[str], Rank]


def topics_of(
    facts: Sequence[Triple], whole: Graph, rank: Ranking, units: UnitMaker, is_long: bool
) -> list[list[Unit]]:
    """The units of each topic. A short description has one. The first defines the subject."""
    days = {each: first_day(whole.instances[each.object]) for each in facts}
    ranks = {each: rank(each.relation) for each in facts}
    if any(gives_class(each.relation) for each in facts):
        defining = (each for each in facts if phrasebook.is_among(each.relation, "defining"))
        ranks |= dict.fromkeys(defining, phrasebook.DEFINING)
    posts = [[each] for each in facts if phrasebook.is_among(each.relation, "posts")]
    if is_long and posts:
        ranks[foremost_first(posts, whole)[0][0]] = phrasebook.DEFINING
    ordered = sorted(facts, key=lambda each: (ranks[each], not days[each], days[each] or ()))
    if not is_long:
        return [_in_order_of_time(units(ordered, whole), days)]
    is_person = any(phrasebook.kinds_of_ends(e.relation)[0] is EntityKind.PERSON for e in facts)
    topics = {each: phrasebook.topic_of(ranks[each], is_person) for each in facts}
    grouped = groupby(sorted(ordered, key=topics.__getitem__), topics.__getitem__)
    return [_in_order_of_time(units(list(own), whole), days) for _, own in grouped]


def _in_order_of_time(units: list[Unit], days: dict[Triple, Day | None]) -> list[Unit]:
    """The units that have a time change places among themselves.

    One without follows those of its relation that have one.
    """
    times = {
        at: min(own)
        for at, unit in enumerate(units)
        if (own := [day for each in unit.facts if (day := days[each])])
    }
    if len(times) < 2:
        return units
    earliest = iter(sorted(times, key=times.__getitem__))
    units = [units[next(earliest) if at in times else at] for at in range(len(units))]
    last = {unit.facts[0].relation: at for at, unit in enumerate(units) if at in times}
    places = [
        at if at in times else last.get(e.facts[0].relation, at) for at, e in enumerate(units)
    ]
    return [
        units[at] for at in sorted(range(len(units)), key=lambda at: (places[at], at not in times))
    ]
