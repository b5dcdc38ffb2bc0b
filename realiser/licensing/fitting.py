"""Fits a tree to the named things that fill it: number, pronouns and attachment."""

from collections.abc import Mapping
from typing import NamedTuple

from corpora.genre import EVENTS
from corpora.graph import Graph, once_for_input
from corpora.scenario import Kind
from grammars.english.entities import PERSON, could_be
from grammars.english.kinds import EntityKind, names_person
from grammars.english.markers import NEUTER
from grammars.english.sorts import Sort
from grammars.english.tree_rules.attachment import LEAD, attachment, lacks_relative
from grammars.english.tree_rules.event_attachment import event_attachment, indefinite_parts
from grammars.english.tree_rules.suiting import with_commas, with_pronouns
from realiser.bounded import Bounded
from realiser.entries import Origin, Pattern, Proposal
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames

_MOST_KEPT = 20_000


class FillerTraits(NamedTuple):
    """All of a variable that a tree is fitted to. Only an individual has a number and a pronoun."""

    is_place: bool
    number: str = ""
    pronoun: str = ""
    is_name: bool = False
    is_event: bool = False


class Fitter:
    """Fits learnt and written trees alike. Unless it `screens`, a learnt one attaches freely."""

    def __init__(self, profiles: Profiles, names: ProperNames, screens: bool) -> None:
        self._profiles, self._names, self._screens = profiles, names, screens
        # With each is the entry that its key names by identity.
        self._fitted: Bounded[object, tuple[Proposal | None, Proposal]] = Bounded(_MOST_KEPT)

    @once_for_input
    def filler(self, variable: str, whole: Graph) -> FillerTraits:
        if whole.genre is EVENTS:
            return event_filler(variable, whole)
        is_place = self._profiles.of(variable, whole).kind is EntityKind.PLACE
        if not whole.is_individual(variable):
            return FillerTraits(is_place)
        value, names = whole.value(variable), self._names
        is_name = value.sort is Sort.NAME and not value.is_literal
        return FillerTraits(
            is_place, names.number(variable, whole), names.pronoun(variable, whole), is_name
        )

    def fitted(self, entry: Proposal, fillers: Mapping[str, FillerTraits]) -> Proposal | None:
        """The entry with its entities' pronouns, and the features that keep its parts apart."""
        if (known := self._fitted.get(key := (id(entry), *fillers.items()))) is None:
            known = self._fitted.keep(key, (self._fit(entry, fillers), entry))
        return known[0]

    def _fit(self, entry: Proposal, fillers: Mapping[str, FillerTraits]) -> Proposal | None:
        pattern = entry.pattern
        assert pattern
        pronouns = {name: each.pronoun for name, each in fillers.items() if each.number}
        if not pronouns:
            is_of_events = any(each.pronoun for each in fillers.values())
            is_free = not self._screens or entry.origin is Origin.HAND_WRITTEN
            return fitted_to_events(entry, fillers) if is_of_events and not is_free else entry
        for name, number in pattern.numbers.items():
            if name in pronouns and fillers[name].number != number:
                return None
        suited = with_pronouns(entry, pattern, pronouns)
        if (
            suited is None
            or not (self._screens or entry.schema)
            or entry.origin is Origin.HAND_WRITTEN
        ):
            return suited
        if lacks_relative(pattern):
            return None
        topic = pattern.topic
        has_rival = topic in pronouns and any(
            name != topic and each.is_name and could_be(each.pronoun, pronouns[topic])
            for name, each in fillers.items()
        )
        more = attachment(pattern, modifies_place(pattern, fillers), has_rival)
        return with_commas(suited.changed(equations=suited.equations + more), pattern)


def fitted_to_events(entry: Proposal, fillers: Mapping[str, FillerTraits]) -> Proposal | None:
    """The entry with "who" for a person, and the features that keep its parts apart."""
    pattern, pronouns = entry.pattern, {name: each.pronoun for name, each in fillers.items()}
    assert pattern
    if any(path.endswith(LEAD) for path, _ in entry.equations):
        return None  # only named things' clauses tell a conjunct which verb it may share
    suited = with_pronouns(entry, pattern, pronouns)
    events = frozenset(name for name, each in fillers.items() if each.is_event)
    more = event_attachment(pattern, events) + indefinite_parts(pattern) * bool(entry.seen)
    return suited and suited.changed(equations=suited.equations + more)


def event_filler(variable: str, graph: Graph) -> FillerTraits:
    """For a variable of a sentence about events, or for a doer that the input leaves out."""
    instance = graph.instances.get(graph.groups.get(variable, (variable,))[0])
    if instance is None or instance.kind is Kind.EVENT:
        return FillerTraits(False, pronoun=NEUTER, is_event=instance is not None)
    return FillerTraits(False, pronoun=PERSON if names_person(instance.type) else NEUTER)


def modifies_place(pattern: Pattern, fillers: Mapping[str, FillerTraits]) -> bool:
    return pattern.schema.auxiliary and pattern.topic in fillers and fillers[pattern.topic].is_place
