"""Chooses the learnt trees for some facts: those that fit, are true, and are likeliest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corpora.genre import Genre
from corpora.graph import Graph, once_for_input
from grammars.english.syntax import ARGUMENT_PREPOSITIONS
from grammars.english.tree_rules.attachment import tail_of
from grammars.english.tree_rules.suiting import with_prepositions
from grammars.english.words import PREPOSITIONS
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin, Pattern, Proposal
from realiser.licensing.fitting import FillerTraits, Fitter, modifies_place
from realiser.licensing.licences import Licences
from realiser.licensing.properties import PropertyLicences
from realiser.lookup.patterns import ground, suits
from realiser.ranking.evidence import Evidence, Place
from realiser.ranking.weights import dot
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.adaptation import Adapter
from realiser.sources.source import Scene

# Of the trees that would do the same job, the chart gets only the likeliest few.
_MOST_RIVALS, _MOST_RIVALS_RERANKED = 3, 4
_PRUNING = frozenset((Stage.PRUNING, Stage.RANKER))
_MOST_KEPT = 3_000


class _Options(NamedTuple):
    """The patterns that suit some facts, with their features, and what has been made of them."""

    fillers: dict[str, FillerTraits]
    features: dict[Pattern, dict[str, float]]
    jobs: dict[Pattern, int]  # the same number for rivals
    entries: dict[Pattern, list[Proposal]]
    by_setting: dict[str, list[Proposal]]


@dataclass(eq=False)
class LearntTrees:
    """Serves the sources of learnt and of borrowed wordings. Like inputs share its answers."""

    knowledge: Knowledge
    evidence: Evidence
    profiles: Profiles
    names: ProperNames
    licences: Mapping[Genre, Licences | PropertyLicences]
    adapter: Adapter
    fitter: Fitter
    _made: dict[object, _Options] = field(default_factory=dict)
    _numbers: dict[object, int] = field(default_factory=dict)

    def best(
        self, patterns: Sequence[Pattern], place: Place, scene: Scene, relation: str = ""
    ) -> list[Proposal]:
        """The entries from patterns of one meaning. `relation` borrows them, if it is given."""
        whole, kind = scene.whole, scene.graph.kind
        if self not in whole.memo:
            whole.memo[self] = True
            if len(self._made) > _MOST_KEPT:  # only between inputs, whose numbers must hold
                self._made, self._numbers = {}, {}
        ends = [(self._number(each, whole), kind(each)) for each in place.binding.values()]
        if (options := self._made.get(key := (id(patterns), relation, *ends))) is None:
            options = self._made[key] = self._options(patterns, place, whole)
        if scene.setting not in options.by_setting:
            options.by_setting[scene.setting] = self._likeliest(options, place, scene, relation)
        return options.by_setting[scene.setting]

    @once_for_input
    def _number(self, variable: str, whole: Graph) -> int:
        """A key for the cache: the same for two variables if their trees must be the same."""
        members = (whole.instances[each] for each in whole.groups.get(variable, ()))
        facets: tuple[object, ...] = variable, whole.genre, whole.instances[variable], *members
        facets += whole.value(variable), self.profiles.of(variable, whole)
        if whole.is_individual(variable):
            facets += self.names.number(variable, whole), self.names.pronoun(variable, whole)
        return self._numbers.setdefault(facets, len(self._numbers))

    def _options(self, patterns: Sequence[Pattern], place: Place, whole: Graph) -> _Options:
        fillers = {name: self.fitter.filler(each, whole) for name, each in place.binding.items()}
        features, jobs, numbers = {}, {}, dict[object, int]()
        for each in self._suitable(patterns, place, whole):
            features[each] = self._scores(each, place)
            tail = place.is_named and tail_of(each, modifies_place(each, fillers))
            jobs[each] = numbers.setdefault((each.job, tail), len(numbers))
        return _Options(fillers, features, jobs, {}, {})

    def _suitable(self, patterns: Sequence[Pattern], place: Place, whole: Graph) -> list[Pattern]:
        graph, binding = place.graph, place.binding
        numbers = {
            p: self.names.number(v, whole) for p, v in binding.items() if graph.is_individual(v)
        }
        others = [(name, "pl" if each == "sg" else "sg") for name, each in numbers.items()]
        has_plural = "pl" in numbers.values()
        # A bare comma joins two places, but no list: "Austin, Texas and Travis County".
        return [
            pattern
            for pattern in patterns
            if pattern.numbers.items().isdisjoint(others)
            and not (has_plural and self.evidence.record(pattern).is_wordless)
            and suits(pattern, binding, graph)
            and self.evidence.admits(pattern, place)
        ]

    def _likeliest(
        self, options: _Options, place: Place, scene: Scene, relation: str
    ) -> list[Proposal]:
        fit, setting = self.evidence.setting_fit, scene.setting
        scored = [
            (pattern, own and {**own, "setting fit": fit(pattern, setting)})
            for pattern, own in options.features.items()
        ]
        most = _MOST_RIVALS_RERANKED if self.knowledge.reranks else _MOST_RIVALS
        if prunes := self.knowledge.stages >= _PRUNING:
            weights = self.knowledge.weights
            scored.sort(key=lambda each: -dot(weights, each[1]))
        rivals: dict[int, int] = {}
        proposals: list[Proposal] = []
        for pattern, scores in scored:
            job = options.jobs[pattern]
            if prunes and scores and rivals.get(job, 0) >= most:
                continue
            if (own := options.entries.get(pattern)) is None:
                own = self._entries(pattern, place, options.fillers, scene.whole, relation)
                options.entries[pattern] = own
            for each in own:
                features = {**scores, **each.features} if each.features else scores
                proposals.append(each.scored(features, each.modifier))
                rivals[job] = rivals.get(job, 0) + 1
        return proposals

    def _entries(
        self,
        pattern: Pattern,
        place: Place,
        fillers: Mapping[str, FillerTraits],
        whole: Graph,
        relation: str,
    ) -> list[Proposal]:
        """The pattern's entries, if the genre's licences allow it. The user's own needs none."""
        is_screened = Stage.SCREENING in self.knowledge.stages
        is_checked = is_screened and pattern.example.origin is not Origin.HAND_WRITTEN
        if is_checked and not self.licences[whole.genre].allow(pattern, place, whole, relation):
            return []
        record, entries = self.evidence.record(pattern), []
        for entry, scores in self.adapter.anchored(pattern, record, place):
            if entry.seen and place.is_named:
                entry = with_prepositions(entry, pattern, place.values)
            if fitted := self.fitter.fitted(entry, fillers):
                own = fitted.scored(scores, record.modifier)
                entries.append(ground(own, place.binding, place.graph))
        return entries

    def _scores(self, pattern: Pattern, place: Place) -> dict[str, float]:
        scores = self.evidence.features(pattern, place)
        opening, topic = self.evidence.record(pattern).opening, place.binding.get(pattern.topic)
        if scores and topic and opening in PREPOSITIONS and opening not in ARGUMENT_PREPOSITIONS:
            scores["preposition"] = self.adapter.association(place.graph.instances[topic], opening)
        return scores
