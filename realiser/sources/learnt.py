"""The sources whose wordings are in the model's lexicon, as learnt or as edited."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from corpora.genre import EVENTS, NAMED_THINGS
from corpora.scenario import Triple
from grammars.english.tree_rules.repetition import names_field
from grammars.model.methods import Stage
from realiser.entries import Binding, Origin, Pattern, Proposal
from realiser.licensing.roles import RoleLicences
from realiser.licensing.word_evidence import is_one_domain
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.role_rows import RoleRows
from realiser.planning.units import UnitMaker
from realiser.ranking.evidence import Place
from realiser.referring.profiles import Profiles
from realiser.selection.selector import Selector
from realiser.sources.learnt_trees import LearntTrees
from realiser.sources.source import Offer, Round, Scene, WordingSource
from tag.semantics import SemanticInput


@dataclass(eq=False)
class FreeEntries(WordingSource):
    """The user's entries that use more of the syntax than induced ones, just as they stand."""

    selector: Selector

    rounds, stages = tuple(Round), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return bool(self.selector.grammar.entries)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        """The entries whose facts, of which there may be several, are all still open."""
        found = self.selector.matches(SemanticInput("", scene.graph.literals()))
        return Offer([each for each in found if isinstance(each, Proposal)])


@dataclass(eq=False)
class _Learnt(WordingSource):
    index: PatternIndex
    trees: LearntTrees

    rounds, stages = (Round.SEEN, Round.LIKELY), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return bool(self.index.patterns)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        """An entry may say several facts, but none that an earlier source has settled."""
        entries: list[Proposal] = []
        settled: list[Triple] = []
        open_facts = set(facts)
        for patterns, binding in self.index.matches(scene.graph.triples):
            own = [Triple(binding[a], name, binding[b]) for a, name, b in patterns[0].relations]
            if open_facts.issuperset(own):
                found = self._best(patterns, binding, scene)
                entries += found
                settled += [each for each in own if self._settles(each, found, scene)]
        return Offer(entries, settled)

    def _best(self, patterns: Sequence[Pattern], binding: Binding, scene: Scene) -> list[Proposal]:
        return self.trees.best(patterns, Place(binding, scene.graph), scene)

    def _settles(self, fact: Triple, entries: Sequence[Proposal], scene: Scene) -> bool:
        raise NotImplementedError


@dataclass(eq=False)
class LearntRoles(_Learnt):
    """The learnt trees for events and their roles. They compete with any rows that a role has."""

    rows: RoleRows
    licences: RoleLicences | None

    genres = (EVENTS,)

    def _best(self, patterns: Sequence[Pattern], binding: Binding, scene: Scene) -> list[Proposal]:
        found = super()._best(patterns, binding, scene)
        if self.licences is None:
            return found
        return [e for e in found if self.licences.allow(e, binding, scene.graph, scene.whole)]

    def _settles(self, fact: Triple, entries: Sequence[Proposal], scene: Scene) -> bool:
        has_rows = self.rows.has_any and bool(self.rows.suiting(fact, scene.graph))
        return bool(entries) and not has_rows


@dataclass(eq=False)
class LearntClauses(_Learnt):
    """The learnt trees for facts about named things."""

    profiles: Profiles
    units: UnitMaker

    genres = (NAMED_THINGS,)

    def _best(self, patterns: Sequence[Pattern], binding: Binding, scene: Scene) -> list[Proposal]:
        """Of a stranger to a mixed corpus, the phrasebook's verb is said and not a field's name."""
        found = super()._best(patterns, binding, scene)
        (a, relation, b), *others = patterns[0].relations
        fact = Triple(binding[a], relation, binding[b])
        if others or self._is_one_domain or self._is_known(fact, scene):
            return found
        (unit,) = self.units([fact], scene.whole)
        if not (unit.clause and unit.has_verb and unit.origin is Origin.PHRASEBOOK):
            return found
        if names_field(unit.clause.words, relation):
            return found
        worded = ((e, [t.word for t in e.pattern.tokens] if e.pattern else []) for e in found)
        return [each for each, words in worded if not names_field(words, relation)]

    def _settles(self, fact: Triple, entries: Sequence[Proposal], scene: Scene) -> bool:
        """Whether there is a main clause, and a known subject: for a stranger, English competes."""
        return self._is_known(fact, scene) and any(
            each.pattern and not each.pattern.schema.auxiliary for each in entries
        )

    @cached_property
    def _is_one_domain(self) -> bool:
        return is_one_domain(self.trees.knowledge.statistics)

    def _is_known(self, fact: Triple, scene: Scene) -> bool:
        is_known = scene.graph.instances[fact.subject].type in self.profiles.known_roles
        return is_known or fact.relation in self.index.hand_written
