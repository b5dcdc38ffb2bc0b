"""Fits a tree to the named things that fill it: number, pronouns, prepositions and attachment."""

from dataclasses import replace

from corpora.graph import Graph
from grammars.english.entities import could_be
from grammars.english.kinds import EntityKind
from grammars.english.sorts import Sort
from grammars.english.tree_rules.attachment import attachment, lacks_relative
from grammars.english.tree_rules.suiting import with_prepositions, with_pronouns
from realiser.entries import Binding, Origin, Pattern, Proposal
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames


class Fitter:
    """Fits learnt and written trees alike. Unless it `screens`, a learnt one attaches freely."""

    def __init__(self, profiles: Profiles, names: ProperNames, screens: bool) -> None:
        self._profiles, self._names, self._screens = profiles, names, screens

    def fitted(self, entry: Proposal, binding: Binding, whole: Graph) -> Proposal | None:
        """The entry with its entities' pronouns, and the features that keep its parts apart."""
        pattern = entry.pattern
        assert pattern
        named = {p: v for p, v in binding.items() if whole.is_individual(v)}
        if not named:
            return entry
        if any(
            self._names.number(named[p], whole) != n
            for p, n in pattern.numbers.items()
            if p in named
        ):
            return None
        pronouns = {p: self._names.pronoun(v, whole) for p, v in named.items()}
        if entry.seen:
            entry = with_prepositions(
                entry, pattern, {p: whole.value(v) for p, v in binding.items()}
            )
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
        has_rival = topic in named and any(
            p != topic
            and whole.value(v).sort is Sort.NAME
            and not whole.value(v).is_literal
            and could_be(pronouns[p], pronouns[topic])
            for p, v in named.items()
        )
        more = attachment(pattern, self.modifies_place(pattern, binding, whole), has_rival)
        return replace(suited, equations=suited.equations + more)

    def modifies_place(self, pattern: Pattern, binding: Binding, whole: Graph) -> bool:
        host = binding.get(pattern.topic) if pattern.schema.auxiliary else None
        return host is not None and self._profiles.of(host, whole).kind is EntityKind.PLACE
