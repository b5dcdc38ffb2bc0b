"""Chooses the learnt trees for some facts: those that fit, are true, and are likeliest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from corpora.genre import Genre
from corpora.graph import Graph, once_for_input
from grammars.english.syntax import ARGUMENT_PREPOSITIONS
from grammars.english.tree_rules.attachment import tail_of
from grammars.english.words import PREPOSITIONS
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin, Pattern, Proposal
from realiser.licensing.fitting import Fitter
from realiser.licensing.licences import Licences
from realiser.licensing.properties import PropertyLicences
from realiser.lookup.patterns import suits
from realiser.ranking.evidence import Evidence, Place
from realiser.ranking.weights import dot
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.adaptation import Adapter

# Of the trees that would do the same job, the chart gets only the likeliest few.
_MOST_RIVALS, _MOST_RIVALS_RERANKED = 3, 4
_MOST_KEPT = 3_000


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
    _made: dict[object, list[Proposal]] = field(default_factory=dict)
    _numbers: dict[object, int] = field(default_factory=dict)

    def best(
        self, patterns: Sequence[Pattern], place: Place, whole: Graph, relation: str = ""
    ) -> list[Proposal]:
        """The entries from patterns of one meaning. `relation` borrows them, if it is given."""
        if self not in whole.memo:
            whole.memo[self] = True
            if len(self._made) > _MOST_KEPT:  # only between inputs, whose numbers must hold
                self._made, self._numbers = {}, {}
        ends = [
            (self._number(each, whole), place.graph.kind(each)) for each in place.binding.values()
        ]
        if (key := (id(patterns), relation, place.setting, *ends)) not in self._made:
            self._made[key] = self._best(patterns, place, whole, relation)
        return self._made[key]

    @once_for_input
    def _number(self, variable: str, whole: Graph) -> int:
        """A key for the cache: the same for two variables if their trees must be the same."""
        members = (whole.instances[each] for each in whole.groups.get(variable, ()))
        facets: tuple[object, ...] = variable, whole.genre, whole.instances[variable], *members
        facets += whole.value(variable), self.profiles.of(variable, whole)
        if whole.is_individual(variable):
            facets += self.names.number(variable, whole), self.names.pronoun(variable, whole)
        return self._numbers.setdefault(facets, len(self._numbers))

    def _best(
        self, patterns: Sequence[Pattern], place: Place, whole: Graph, relation: str
    ) -> list[Proposal]:
        graph, binding = place.graph, place.binding
        numbers = {
            p: self.names.number(v, whole) for p, v in binding.items() if graph.is_individual(v)
        }
        # A bare comma joins two places, but no list: "Austin, Texas and Travis County".
        scored = [
            (pattern, self._scores(pattern, place))
            for pattern in patterns
            if all(numbers.get(p, number) == number for p, number in pattern.numbers.items())
            and not (self.evidence.record(pattern).is_wordless and "pl" in numbers.values())
            and suits(pattern, binding, graph)
            and self.evidence.admits(pattern, place)
        ]
        prunes = {Stage.PRUNING, Stage.RANKER} <= self.knowledge.stages
        most = _MOST_RIVALS_RERANKED if self.knowledge.reranks else _MOST_RIVALS
        if prunes:
            scored.sort(key=lambda each: -dot(self.knowledge.weights, each[1]))
        rivals: Counter[object] = Counter()
        proposals = []
        for pattern, scores in scored:
            tail = numbers and tail_of(pattern, self.fitter.modifies_place(pattern, binding, whole))
            job = pattern.job, tail or None
            if prunes and scores and rivals[job] >= most:
                continue
            if not self._is_true(pattern, place, whole, relation):
                continue
            for each in self.adapter.anchored(
                pattern, self.evidence.record(pattern), scores, binding, graph
            ):
                if suited := self.fitter.fitted(each, binding, whole):
                    proposals.append(suited)
                    rivals[job] += 1
        return proposals

    def _is_true(self, pattern: Pattern, place: Place, whole: Graph, relation: str) -> bool:
        """Whether the genre's licences allow the tree. One that the user wrote needs none."""
        if (
            Stage.SCREENING not in self.knowledge.stages
            or pattern.example.origin is Origin.HAND_WRITTEN
        ):
            return True
        return self.licences[whole.genre].allow(pattern, place, whole, relation)

    def _scores(self, pattern: Pattern, place: Place) -> dict[str, float]:
        scores = self.evidence.features(pattern, place)
        opening, topic = self.evidence.record(pattern).opening, place.binding.get(pattern.topic)
        if scores and topic and opening in PREPOSITIONS - ARGUMENT_PREPOSITIONS:
            scores["preposition"] = self.adapter.association(place.graph.instances[topic], opening)
        return scores
