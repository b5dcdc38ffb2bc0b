"""Where a selected tree came from."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grammars.model.statistics import EntryStatistics
from kbtag.workbench.explaining.places import EntryPlaces
from realiser.entries import Origin, Proposal
from tag.grammar import Entry, Grammar

HAND_WRITTEN = Origin.HAND_WRITTEN.value
_SOURCES = {
    Origin.PHRASE: "a row of your phrases",
    Origin.FRAMES: "a row from the frames model",
    Origin.PHRASEBOOK: "a row of the phrasebook",
    Origin.BACKOFF: "a built-in tree on the input's own words",
    Origin.LOGIC: "a built-in tree for an ontology's axioms",
}


class Provenance(NamedTuple):
    """Where a tree came from: its origin, its entry's name, the evidence, and the entry's line."""

    origin: str
    entry: str | None
    source: str = ""
    place: str = ""


class Origins:
    """Finds each entry's provenance.

    `lexicon` is the file that the grammar was read from, if any.
    """

    def __init__(
        self, grammar: Grammar, statistics: Mapping[str, EntryStatistics], lexicon: Path | None
    ) -> None:
        self._statistics, self._places = statistics, EntryPlaces(grammar, lexicon)
        self._names: dict[object, list[str]] = defaultdict(list)
        for entry in grammar.entries:
            if entry.name in statistics and len(entry.semantics) == 1:
                self._names[_naming(entry)].append(entry.name or "")

    def of(self, entry: Entry) -> Provenance:
        if not isinstance(entry, Proposal) or entry.origin is Origin.HAND_WRITTEN:
            return Provenance(HAND_WRITTEN, entry.name, place=self._places.of(entry))
        origin = entry.origin
        if origin in _SOURCES:
            return Provenance(origin.value, None, _SOURCES[origin])
        if entry.seen:
            return self._seen(origin, entry.name or "")
        if entry.noun_phrase and (learnt := self._names.get(_naming(entry))):
            commonest = max(learnt, key=lambda name: self._statistics[name].times)
            return self._seen(Origin.LEARNT, commonest)
        if entry.pattern:
            place = self._places.of(entry.pattern.example)
            return Provenance(f"{origin.value} from a {HAND_WRITTEN} tree", entry.name, place=place)
        return Provenance(origin.value, None, "made for this input")

    def _seen(self, origin: Origin, name: str) -> Provenance:
        seen = self._statistics[name]
        if not seen.sources:
            return Provenance(origin.value, name, "derived by rule", self._places.named(name))
        where = f'in {"".join(seen.sources[:1])}: "{seen.sentence}"'
        source = (
            f"derived from a tree {where}"
            if seen.derived
            else f"count {round(seen.times, 1):g}, {where}"
        )
        return Provenance(origin.value, name, source, self._places.named(name))


def _naming(entry: Entry) -> object:
    """What a noun phrase names, and its words. "a" and "an" are settled later."""
    before = (str(word) for path, word in entry.equations if path.endswith(".lex"))
    words = " ".join((*before, entry.lemmas[0])).split()
    first = "a" if words[:1] == ["an"] else "".join(words[:1])
    return entry.semantics[0].arguments[-1:], first, *words[1:]
