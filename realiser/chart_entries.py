"""Makes a chart's entries for one sentence: the sources' wordings, and their noun phrases."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from corpora.graph import Graph
from grammars.english.builtin import builtin_grammar
from grammars.english.modifiers import Modifier
from grammars.model.knowledge import Knowledge
from grammars.model.statistics import setting_name
from realiser.entries import Origin, Proposal, proposal_of
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.planning.planner import Planner
from realiser.ranking.evidence import Evidence
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.referring.noun_phrases import NounPhrases
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.selection.selector import Selection, Selector
from realiser.sources.road import Road
from realiser.sources.source import Scene
from tag.elementary import ElementaryTree
from tag.grammar import Grammar, Schema
from tag.semantics import SemanticInput


@dataclass(frozen=True)
class Setting:
    """What one chart is built from."""

    graph: Graph
    selection: Selection


class EntryMaker:
    """Makes and selects the entries of every chart for one model, and has the `ranker` for them."""

    def __init__(
        self,
        schemas: Sequence[Schema],
        knowledge: Knowledge,
        language_model: LanguageModel | None,
        index: PatternIndex,
        rows: PhraseRows,
        planner: Planner,
    ) -> None:
        statistics, words = knowledge.statistics, WordFinder(index, knowledge)
        evidence, profiles = Evidence(statistics, index.patterns), Profiles(statistics, rows)
        names = ProperNames(index, statistics, words, profiles)
        self._planner, self._noun_phrases = planner, NounPhrases(index, knowledge, words, names)
        self._selector = Selector(Grammar((*schemas, *builtin_grammar().schemas), (*index.others,)))
        self._road = Road(
            knowledge, language_model, index, rows, words, evidence, profiles, names, self._selector
        )
        self.ranker = Ranker(
            language_model, knowledge.weights, _features, _modifier, evidence.order
        )

    def settings(
        self, name: str, graph: Graph, discourse: Discourse, is_quick: bool
    ) -> Iterator[Setting]:
        """Ever more generous choices of entries, to be tried in turn."""
        semantic_input = SemanticInput(name, graph.literals())
        sort = setting_name(not discourse.earlier, len(graph.triples))
        for offered in self._road.offers(Scene(graph, discourse.whole, sort)):
            sound = (each for each in offered if not _modifies_amount(each, graph))
            placed = (self._planner.placed(e, graph.triples, discourse.is_usual) for e in sound)
            kept = list(filter(None, placed))
            entries = [*self._mentions(kept, graph, discourse), *kept]
            yield self.setting_of(graph, semantic_input, entries, is_quick)

    def setting_of(
        self,
        graph: Graph,
        semantic_input: SemanticInput,
        proposals: Sequence[Proposal],
        is_quick: bool = False,
    ) -> Setting:
        schemas = list({each.family: each.schema for each in proposals if each.schema}.values())
        select = self._selector.select_quickly if is_quick else self._selector.select
        return Setting(graph, select(semantic_input, proposals, schemas))

    def _mentions(
        self, entries: Sequence[Proposal], graph: Graph, discourse: Discourse
    ) -> Iterator[Proposal]:
        """The noun phrases, in each category that a slot of these entries asks for."""
        wanted: dict[object, set[str]] = defaultdict(set)
        for each in entries:
            if pattern := each.pattern:
                for name, slot in pattern.slots.items():
                    wanted[each.parameters[pattern.positions[name]]].add(slot)
        for variable in graph.instances:
            slots = wanted[variable] | wanted[graph.members.get(variable)]
            yield from self._noun_phrases.propose(variable, graph, discourse, slots)


def _modifies_amount(entry: Proposal, graph: Graph) -> bool:
    """Whether it would give "36,271, whose percent is 11, votes". The user's own entry may."""
    if not (entry.pattern and entry.pattern.modifies_noun) or entry.origin is Origin.HAND_WRITTEN:
        return False
    return (host := entry.topic) in graph.instances and graph.value(host).sort.is_amount


def _features(tree: ElementaryTree) -> Mapping[str, float]:
    return proposal_of(tree).features


def _modifier(tree: ElementaryTree) -> Modifier:
    return proposal_of(tree).modifier
