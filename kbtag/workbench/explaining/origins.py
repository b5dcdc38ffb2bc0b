"""Where a selected tree came from."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from grammars.english.morphology import singular
from grammars.model.statistics import EntryStatistics
from realiser.entries import Origin, Proposal
from tag.grammar import Entry, Grammar

HAND_WRITTEN = Origin.HAND_WRITTEN.value
_SOURCES = {
    Origin.PHRASE: "a row of your phrases",
    Origin.PHRASEBOOK: "a row of the phrasebook",
    Origin.BACKOFF: "a built-in tree on the input's own words",
    Origin.LOGIC: "a built-in tree for an ontology's axioms",
}


class Provenance(NamedTuple):
    origin: str
    entry: str | None
    source: str = ""


class Origins:
    def __init__(self, grammar: Grammar, statistics: Mapping[str, EntryStatistics]) -> None:
        self._statistics = statistics
        self._names: dict[tuple[object, str], list[str]] = defaultdict(list)
        for entry in grammar.entries:
            if entry.name in statistics and len(entry.semantics) == 1:
                self._names[_naming(entry)].append(entry.name or "")

    def of(self, entry: Entry) -> Provenance:
        if not isinstance(entry, Proposal) or entry.origin is Origin.HAND_WRITTEN:
            return Provenance(HAND_WRITTEN, entry.name)
        origin = entry.origin
        if origin in _SOURCES:
            return Provenance(origin.value, None, _SOURCES[origin])
        if entry.seen:
            return self._seen(origin, entry.name or "")
        if entry.noun_phrase and (learnt := self._names.get(_naming(entry))):
            commonest = max(learnt, key=lambda name: self._statistics[name].times)
            return self._seen(Origin.LEARNT, commonest)
        if entry.pattern:
            return Provenance(f"{origin.value} from a {HAND_WRITTEN} tree", entry.name)
        return Provenance(origin.value, None, "made for this input")

    def _seen(self, origin: Origin, name: str) -> Provenance:
        seen = self._statistics[name]
        where = f'in {"".join(seen.sources[:1])}: "{seen.sentence}"'
        source = (
            f"derived from a tree {where}"
            if seen.derived
            else f"count {round(seen.times, 1):g}, {where}"
        )
        return Provenance(origin.value, name, source)


def _naming(entry: Entry) -> tuple[object, str]:
    return entry.semantics[0].arguments[-1:], singular(entry.lemmas[0].lower())
