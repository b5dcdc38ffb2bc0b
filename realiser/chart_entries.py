"""Makes a chart's entries for one sentence: the sources' wordings, and their noun phrases."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from grammars.english.builtin import builtin_grammar
from grammars.english.tree_rules.repetition import verb_of_clause
from grammars.model.knowledge import Knowledge
from grammars.model.statistics import setting_name
from realiser.bounded import Bounded
from realiser.entries import Origin, Proposal
from realiser.lookup.attribute_index import AttributeIndex
from realiser.lookup.linking import Linker
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.role_rows import RoleRows
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.planning.piece_order import Chains
from realiser.planning.planner import Planner
from realiser.ranking.evidence import Evidence
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.referring.noun_phrases import NounPhrases
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.selection.selector import Selector
from realiser.sources.road import Road
from realiser.sources.source import Scene
from tag.grammar import Grammar, Schema

_MOST_KEPT = 150_000  # entries
_features, _modifier = attrgetter("entry.features"), attrgetter("entry.modifier")


@dataclass(frozen=True, eq=False)
class Wordings:
    """The entries for a sentence's facts, with the categories of slot that each variable has.

    Sentences that are offered the same entries for the same facts share one.
    """

    offered: Sequence[Proposal]
    placed: Sequence[Proposal]
    slots: Mapping[str, frozenset[str]]


class EntryChoice(NamedTuple):
    """All of a chart's entries: those for the facts, and each variable's mentions."""

    wordings: Wordings
    mentions: Sequence[Sequence[Proposal]]

    @property
    def entries(self) -> list[Proposal]:
        return [*chain.from_iterable(self.mentions), *self.wordings.placed]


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
        attributes: AttributeIndex,
    ) -> None:
        statistics, words = knowledge.statistics, WordFinder(index, knowledge)
        evidence, profiles = Evidence(statistics, index.patterns), Profiles(statistics, rows)
        names = ProperNames(index, statistics, words, profiles)
        self._planner, self._noun_phrases = planner, NounPhrases(index, knowledge, words, names)
        self.selector = Selector(Grammar((*schemas, *builtin_grammar().schemas), (*index.others,)))
        self.linker = Linker(RoleRows(knowledge, words), words)
        known = index, rows, self.linker, words, evidence, profiles, names
        self._road = Road(knowledge, language_model, *known, self.selector, attributes)
        self.units = self._road.units
        self.ranker = Ranker(
            language_model, knowledge.weights, _features, _modifier, evidence.order
        )
        self._chains = Chains()
        self.has_free_entries = bool(index.others)
        self._wordings: Bounded[object, Wordings] = Bounded(_MOST_KEPT)

    def forget(self) -> None:
        self._wordings.clear()

    def choices(self, graph: Graph, discourse: Discourse) -> Iterator[EntryChoice]:
        """Ever more generous choices of entries, to be tried in turn."""
        if graph.genre is ATTRIBUTES:
            yield from self._framed(graph, discourse)
            return
        if not graph.instances.keys() <= discourse.whole.instances.keys():
            discourse = discourse._replace(whole=discourse.whole.with_variables_of(graph))
        sort = setting_name(not discourse.earlier, len(graph.triples))
        amounts = tuple([v for v, each in graph.instances.items() if each.value.sort.is_amount])
        kinds = graph.genre, *[each.kind for each in graph.instances.values()]
        shape = graph.triples, tuple(graph.groups.items()), kinds, amounts, discourse.is_usual
        scene = Scene(graph, discourse.whole, sort, discourse.is_usual, not discourse.earlier)
        for offered in self._road.offers(scene):
            key = shape, *map(id, offered)
            wordings = self._wordings.get(key) or self._wordings.keep(
                key, self._placed(offered, graph, amounts, discourse.is_usual), len(offered) + 1
            )
            yield EntryChoice(
                wordings, self._noun_phrases.propose(graph, discourse, wordings.slots)
            )

    def _framed(self, graph: Graph, discourse: Discourse) -> Iterator[EntryChoice]:
        """Frames and pieces bring their own names. Only general English needs noun phrases."""
        subject = graph.triples[0].subject
        goes_on = subject in discourse.earlier and discourse.subject in (None, subject)
        for offered in self._road.offers(Scene(graph, discourse.whole, "", goes_on=goes_on)):
            key = graph.triples, *map(id, offered)
            if (wordings := self._wordings.get(key)) is None:
                placed = self._chains.in_order(offered, graph.triples)
                wordings = Wordings(offered, placed, _slots(placed, graph))
                self._wordings.keep(key, wordings, len(offered) + 1)
            needed = [e for e in graph.triples if wordings.slots[e.object]]
            mentions = self._noun_phrases.of_objects(needed, graph, discourse, wordings.slots)
            yield EntryChoice(wordings, mentions)

    def _placed(
        self, offered: Sequence[Proposal], graph: Graph, amounts: Collection[str], is_usual: bool
    ) -> Wordings:
        sound = [each for each in offered if not _modifies(each, amounts)] if amounts else offered
        placed = self._planner.placed(sound, graph, is_usual)
        placed = _without_repeats(placed) if graph.genre.conjoins_clauses else placed
        return Wordings(offered, placed, _slots(placed, graph))


def _slots(entries: Sequence[Proposal], graph: Graph) -> dict[str, frozenset[str]]:
    wanted: dict[object, set[str]] = defaultdict(set)
    shapes = {(each.parameters, p.slots_by_position) for each in entries if (p := each.pattern)}
    for parameters, own in shapes:
        for at, slot in own:
            wanted[parameters[at]].add(slot)
    return {v: frozenset(wanted[v] | wanted[graph.members.get(v)]) for v in graph.instances}


def _without_repeats(entries: Sequence[Proposal]) -> Sequence[Proposal]:
    """The entries, of which no two with one verb can be clauses of one sentence.

    All its conjuncts share their root's top features, where each claims the verb for its own facts.
    """
    users: dict[str, dict[object, int]] = defaultdict(dict)
    claims = []
    for at, entry in enumerate(entries):
        verb = verb_of_clause(entry.pattern) if entry.pattern else ""
        if verb and entry.origin is not Origin.HAND_WRITTEN:
            own = users[verb]
            claims.append((at, verb, own.setdefault(entry.semantics, len(own))))
    found = list(entries)
    for at, verb, number in claims:
        if len(users[verb]) > 1:
            found[at] = _claiming(found[at], verb, str(number))
    return found


def _claiming(entry: Proposal, verb: str, number: str) -> Proposal:
    assert entry.pattern
    claim = f"{entry.pattern.schema.root.name}.top.says-{verb}", number
    return entry.changed(equations=(*entry.equations, claim))


def _modifies(entry: Proposal, amounts: Collection[str]) -> bool:
    """Whether it would give "36,271, whose percent is 11, votes". The user's own entry may."""
    if not (entry.pattern and entry.pattern.modifies_noun) or entry.origin is Origin.HAND_WRITTEN:
        return False
    return entry.topic in amounts
