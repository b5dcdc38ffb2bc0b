"""Where a selected tree came from."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grammars.english.relation_phrases import RelationPhrase
from grammars.model.catalogue import Catalogue
from kbtag.workbench.explaining.places import EntryPlaces
from realiser.entries import Origin, Proposal
from tag.grammar import Entry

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
    """Finds each entry's provenance."""

    def __init__(self, catalogue: Catalogue, places: EntryPlaces) -> None:
        self._catalogue, self._statistics, self._places = catalogue, catalogue.statistics, places
        self._entries = {each.name: each for each in catalogue.grammar.entries}
        self._names: dict[object, list[str]] = defaultdict(list)
        for entry in catalogue.grammar.entries:
            if entry.name in self._statistics and len(entry.semantics) == 1:
                self._names[_naming(entry)].append(entry.name or "")

    def of(self, entry: Entry, rows: Sequence[RelationPhrase]) -> Provenance:
        if not isinstance(entry, Proposal) or entry.origin is Origin.HAND_WRITTEN:
            return Provenance(HAND_WRITTEN, entry.name, place=self._places.of(entry))
        origin = entry.origin
        if origin in _SOURCES:
            places = dict.fromkeys(str(each.location) for each in rows if each.location)
            return Provenance(origin.value, None, _SOURCES[origin], ", ".join(places))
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
        source = self._catalogue.listed(self._entries[name]).provenance
        return Provenance(origin.value, name, source, self._places.named(name))


def _naming(entry: Entry) -> object:
    """What a noun phrase names, and its words. "a" and "an" are settled later."""
    before = (str(word) for path, word in entry.equations if path.endswith(".lex"))
    words = " ".join((*before, entry.lemmas[0])).split()
    first = "a" if words[:1] == ["an"] else "".join(words[:1])
    return entry.semantics[0].arguments[-1:], first, *words[1:]
