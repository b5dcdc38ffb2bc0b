"""The sources of wordings in their order, and the one loop that asks them."""

from collections.abc import Iterator, Sequence
from functools import cache

from corpora.genre import EVENTS, NAMED_THINGS, Genre
from corpora.scenario import Triple
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin, Proposal
from realiser.licensing.fitting import Fitter
from realiser.licensing.licences import Licences
from realiser.licensing.properties import PropertyLicences
from realiser.licensing.roles import RoleLicences
from realiser.lookup.attribute_index import AttributeIndex
from realiser.lookup.linking import Linker
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.words import WordFinder
from realiser.ranking.evidence import Evidence
from realiser.ranking.language_model import LanguageModel
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.selection.selector import Selector
from realiser.sources.acts import GeneralActs
from realiser.sources.adaptation import Adapter
from realiser.sources.attribute_trees import LearntAttributes
from realiser.sources.borrowed import BorrowedClauses, BorrowedRoles
from realiser.sources.clause_trees import ClauseTrees
from realiser.sources.described import DescribedFacts
from realiser.sources.folded import FoldedFacts
from realiser.sources.learnt import FreeEntries, LearntClauses, LearntRoles
from realiser.sources.learnt_trees import LearntTrees
from realiser.sources.own_name import EventNoun, ListEntries, OwnName, RoleName
from realiser.sources.phrases import Phrasebook, UserPhrases
from realiser.sources.roles import Rolebook, RoleEntries, UserRoles
from realiser.sources.source import Round, Scene, WordingSource
from realiser.sources.unit_making import Units


class Road:
    """The way from a sentence's facts to the entries that can say them."""

    def __init__(
        self,
        knowledge: Knowledge,
        language_model: LanguageModel | None,
        index: PatternIndex,
        rows: PhraseRows,
        linker: Linker,
        words: WordFinder,
        evidence: Evidence,
        profiles: Profiles,
        names: ProperNames,
        selector: Selector,
        attributes: AttributeIndex,
    ) -> None:
        screens = Stage.SCREENING in knowledge.stages
        fitter = Fitter(profiles, names, screens)
        by_rows = RoleEntries(linker)
        clauses = ClauseTrees(profiles, names, fitter)
        licences: dict[Genre, Licences | PropertyLicences] = {
            EVENTS: PropertyLicences(evidence),
            NAMED_THINGS: Licences(index.patterns, knowledge, evidence, profiles, rows),
        }
        role_licences = RoleLicences(linker, evidence) if screens else None
        adapter = Adapter(words, language_model)
        learnt = LearntTrees(knowledge, evidence, profiles, names, licences, adapter, fitter)
        users, phrasebook = (
            UserPhrases(clauses, rows, profiles),
            Phrasebook(clauses, rows, profiles),
        )
        own_name, of_lists = OwnName(clauses), ListEntries(clauses)
        general = (users, of_lists, phrasebook, own_name)
        self.units = Units(general, rows, profiles, names, index.hand_written)
        self.sources: tuple[WordingSource, ...] = (
            FreeEntries(selector),
            UserRoles(by_rows),
            FoldedFacts(self.units, clauses),
            users,
            of_lists,
            DescribedFacts(phrasebook, own_name, clauses),
            LearntAttributes(attributes),
            LearntRoles(index, learnt, linker.rows, role_licences),
            LearntClauses(index, learnt, profiles, self.units),
            Rolebook(by_rows),
            phrasebook,
            BorrowedRoles(index, learnt, evidence, words),
            BorrowedClauses(index, learnt, evidence, words),
            RoleName(words, fitter),
            own_name,
            EventNoun(words),
            GeneralActs(self.units, attributes),
        )
        self._stages = knowledge.stages
        self._in_turn = cache(self._sources_for)

    def offers(self, scene: Scene) -> Iterator[list[Proposal]]:
        """Ever more entries for a sentence, a list for each round."""
        if Stage.ADAPTATION not in self._stages:
            entries = self._asked(Round.SEEN, scene)
            if any(each.origin is Origin.ADAPTED for each in entries):
                yield [each for each in entries if each.origin is not Origin.ADAPTED]
        yield (likely := self._asked(Round.LIKELY, scene))
        if Stage.BACKOFF in self._stages:
            widest = (*likely, *self._asked(Round.WIDEST, scene))
            yield list({id(each): each for each in widest}.values())

    def _sources_for(self, round_: Round, genre: Genre) -> list[WordingSource]:
        return [
            each
            for each in self.sources
            if round_ in each.rounds and genre in each.genres and each.stages <= self._stages
            if each.has_wordings
        ]

    def _asked(self, round_: Round, scene: Scene) -> list[Proposal]:
        entries: list[Proposal] = []
        facts: Sequence[Triple] = scene.graph.triples
        for source in self._in_turn(round_, scene.graph.genre):
            offered, settled = source.offer(facts, scene)
            entries += offered
            if settled:
                facts = [each for each in facts if each not in settled]
        return entries
