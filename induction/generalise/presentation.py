"""Makes a grammar fit to be read: names its schemas, orders its entries, notes their origins."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from grammars.model.catalogue import relations_of
from grammars.model.lineage import Lineage, Rule, growth_of, rule_names
from grammars.model.statistics import EntryStatistics
from induction.generalise.schema_names import names_for
from tag.grammar import Entry, Grammar, Schema


class LearntEntry(NamedTuple):
    """An entry that was seen so many `times` or else made by `rules`, from the inputs `sources`."""

    schema: Schema
    entry: Entry
    statistics: EntryStatistics
    times: int
    rules: Sequence[Rule]
    sources: Set[str]


def presented(
    learnt: Sequence[LearntEntry], inputs: int
) -> tuple[Grammar, dict[str, EntryStatistics], Lineage]:
    """The entries of one relation stand together, the commonest first. Names come last."""
    schemas = {each.schema.family: each.schema for each in learnt}
    names, totals = names_for(list(schemas.values())), Counter[tuple[str, ...]]()
    sources: dict[str, set[str]] = defaultdict(set)
    for each in learnt:
        totals[relations_of(each.entry)] += each.times
        sources[each.schema.family] |= each.sources

    def place(each: LearntEntry) -> tuple[object, ...]:
        own = relations_of(each.entry)
        return not own, -totals[own], own, -each.times, -each.statistics.times

    named = {each.entry.name or "": each for each in sorted(learnt, key=place)}
    grammar = Grammar(
        tuple(replace(schemas[e], family=names[e]) for e in sorted(schemas, key=names.__getitem__)),
        tuple(replace(each.entry, family=names[each.entry.family]) for each in named.values()),
    )
    lineage = Lineage(
        {name: each.times for name, each in named.items() if each.times},
        {name: rule_names(each.rules) for name, each in named.items() if not each.times},
        growth_of(inputs, map(len, sources.values()), (len(each.sources) for each in learnt)),
    )
    return grammar, {name: each.statistics for name, each in named.items()}, lineage
