"""Sets up the chart for one graph: which entries it gets, and how its sentences are ranked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from corpora.aggregation import respelt
from corpora.graph import Graph, relation_literal
from corpora.scenario import Triple
from grammars.english import phrasebook
from grammars.english.builtin import builtin_grammar
from grammars.english.kinds import gives_class
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.model.statistics import Modifier, setting_name
from realiser.entries import Origin, Pattern, Proposal, category, proposal_of
from realiser.lexicalisation.adaptation import Adapter
from realiser.lexicalisation.backoff import Backoff
from realiser.lexicalisation.noun_phrases import NounPhrases
from realiser.lexicalisation.phrasing import Phrasing
from realiser.pattern_index import PatternIndex
from realiser.planning.discourse import Discourse
from realiser.planning.plans import MOST_PLANNED, Planner
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.relation_spellings import RelationSpellings
from realiser.selection.selector import Selection, Selector
from tag.elementary import ElementaryTree
from tag.features import Variable
from tag.grammar import Grammar
from tag.semantics import SemanticInput

_MOST_UNKNOWN = 0.3
_LATE_MAIN_CLAUSE, _OTHER_TOPIC = -1.0, -2.0


@dataclass(frozen=True)
class Setting:
    """What one chart is built from."""

    graph: Graph
    selection: Selection


class Composer:
    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        index = PatternIndex(grammar, knowledge.statistics.entries)
        self._stages = knowledge.stages
        self._adapter = Adapter(index, knowledge, language_model)
        self._noun_phrases = NounPhrases(
            index, knowledge, self._adapter.wording, self._adapter.names
        )
        order = self._adapter.evidence.order
        self.ranker = Ranker(language_model, knowledge.weights, _features, _modifier, order)
        self.planner = Planner(knowledge.statistics, knowledge.weights)
        self._phrasing = Phrasing(self._adapter)
        self._backoff = Backoff(self._adapter.wording, self._phrasing)
        schemas = (*grammar.schemas, *builtin_grammar().schemas)
        written = (each for p in index.patterns for each in p.entries.get("", ()) if not each.seen)
        self.hand_written = {
            literal.predicate for each in (*index.others, *written) for literal in each.semantics
        }
        known = {str(each): 0 for each in self.hand_written} | {
            relation: sum(row.values()) for relation, row in knowledge.statistics.settings.items()
        }
        self._spellings = RelationSpellings(known)
        self.phrases = self._adapter.phrases
        self._selector = Selector(Grammar(schemas, tuple(index.others)))

    def as_known(self, graph: Graph) -> Graph:
        """The graph with its relations respelt, and the times that phrases show."""
        instances = dict(graph.instances)
        for _, relation, variable in graph.triples if graph.genre.has_individuals else ():
            instances[variable] = self._adapter.phrases.typed(relation, instances[variable])
        return respelt(replace(graph, instances=instances), self.spelling)

    def spelling(self, relation: str) -> str:
        """The name under which the model has the relation. The user's phrases go by their own."""
        return relation if self._adapter.phrases.own(relation)[0] else self._spellings.of(relation)

    def rank(self, triple: Triple) -> tuple[object, ...]:
        """Where a fact stands in a description that no corpus has shown how to order.

        Facts on one topic differ only in the last item.
        """
        listed = phrasebook.rank_of(triple.relation) if self._adapter.phrases.has_phrasebook else ()
        return not gives_class(triple.relation), *listed

    def plans_as_usual(self, graph: Graph) -> bool:
        """Whether the corpus has too little to show how these relations are arranged."""
        if any(each.description for each in graph.instances.values()):
            return True  # a nameless thing must be brought in before it is referred to
        if Stage.PLANNING not in self._stages or not graph.genre.conjoins_clauses:
            return False
        return not self.planner.has_learnt or self.is_unlike_corpus(graph)

    def is_unlike_corpus(self, graph: Graph) -> bool:
        """Whether a description of named things is too long or too new for the corpus to judge."""
        unknown = sum(not self._adapter.evidence.knows(each.relation) for each in graph.triples)
        is_odd = len(graph.triples) > MOST_PLANNED or unknown > _MOST_UNKNOWN * len(graph.triples)
        return is_odd and graph.genre.conjoins_clauses

    def settings(
        self, name: str, graph: Graph, discourse: Discourse, is_quick: bool
    ) -> Iterator[Setting]:
        """Ever more generous choices of entries, to be tried in turn."""
        semantic_input = SemanticInput(name, graph.literals())
        written = self._selector.matches(semantic_input)
        own = [each for each in written if isinstance(each, Proposal)]
        whole, sort = discourse.whole, setting_name(not discourse.earlier, len(graph.triples))

        is_usual = discourse.is_usual

        def setting(relations: Iterable[Proposal], *more: Proposal) -> Setting:
            kept = [each for p in relations if (each := self._in_sentence(p, graph, is_usual))]
            proposals = [*own, *self._mentions(kept, graph, discourse), *kept, *more]
            return self.setting_of(graph, semantic_input, proposals, is_quick)

        phrased = {
            t: found for t in graph.triples if (found := self._phrasing.own(t, graph, whole))
        }
        taken = set(map(relation_literal, phrased))
        relations = [
            each
            for each in self._adapter.propose(graph, whole, sort)
            if taken.isdisjoint(each.semantics)
        ]
        relations += (each for found in phrased.values() for each in found)
        if Stage.ADAPTATION not in self._stages:
            # An event borrows other events' trees only where its own give no complete sentence.
            learnt = [each for each in relations if each.origin is not Origin.ADAPTED]
            if len(learnt) < len(relations):
                yield setting(learnt)
        # What little was learnt may suit a stranger badly, so general English competes with it.
        unsaid = [t for t in _unsaid(graph, relations) if t not in phrased]
        unsaid += (
            t for t in graph.triples if t not in (*unsaid, *phrased) and self._is_open(t, graph)
        )
        for triple in unsaid:
            relations += self._general(triple, graph, whole, sort)
        yield setting(relations)
        if Stage.BACKOFF in self._stages:
            for triple in (t for t in graph.triples if t not in phrased):
                if triple not in unsaid or not graph.genre.has_individuals:
                    listed = self._phrasing.listed(triple, graph, whole)
                    relations += listed or self._backoff.relations([triple], graph, whole)
            yield setting(relations, *self._backoff.events(graph))

    def _is_open(self, triple: Triple, graph: Graph) -> bool:
        is_stranger = graph.instances[triple.subject].type not in self._adapter.profiles.known_roles
        return (
            is_stranger and graph.genre.has_individuals and triple.relation not in self.hand_written
        )

    def _general(self, triple: Triple, graph: Graph, whole: Graph, sort: str) -> list[Proposal]:
        """The entries for a triple that nothing of the model's own says."""
        if Stage.BACKOFF not in self._stages:
            return []
        if listed := self._phrasing.listed(triple, graph, whole):
            return listed
        is_learnt = graph.genre.has_individuals and self._adapter.evidence.knows(triple.relation)
        borrowed = [] if is_learnt else self._adapter.borrow(triple, graph, whole, sort)
        if borrowed and not graph.genre.has_individuals:
            return borrowed
        return [*borrowed, *self._backoff.relations([triple], graph, whole)]

    def _mentions(
        self, relations: Sequence[Proposal], graph: Graph, discourse: Discourse
    ) -> Iterator[Proposal]:
        """The noun phrases, in each category that a slot of these entries asks for."""
        wanted = {
            (str(argument), slot)
            for each in relations
            if each.pattern
            for parameter, argument in zip(
                each.pattern.example.parameters, each.parameters, strict=True
            )
            if isinstance(parameter, Variable) and (slot := each.pattern.slots.get(parameter.name))
        }
        for variable in graph.instances:
            slots = {
                slot for owner, slot in wanted if owner in (variable, graph.members.get(variable))
            }
            yield from self._noun_phrases.propose(variable, graph, discourse, slots)

    def _in_sentence(self, proposal: Proposal, graph: Graph, is_usual: bool) -> Proposal | None:
        """A main clause scores by how often its triples come before the sentence's others."""
        pattern = proposal.pattern
        if pattern and pattern.schema.auxiliary and category(pattern.schema.root) == "NP":
            host = _topic(proposal, pattern)
            is_amount = host in graph.instances and graph.value(host).sort.is_amount
            if is_amount and proposal.origin is not Origin.HAND_WRITTEN:
                return None  # "36,271, whose percent is 11, votes"
        if pattern is None or not (self.planner.has_learnt or is_usual):
            return proposal
        own = [t for t in graph.triples if relation_literal(t) in proposal.semantics]
        others = [each for each in graph.triples if each not in own]
        if others and is_usual:
            position = graph.triples.index(own[0]) + 1
            if pattern.schema.auxiliary:
                return proposal.scored(
                    proposal.features, proposal.modifier._replace(position=position)
                )
            order = _LATE_MAIN_CLAUSE * (position > 1) + _OTHER_TOPIC * (
                _topic(proposal, pattern) != graph.triples[0].subject
            )
            return proposal.scored({**proposal.features, "fact order": order}, proposal.modifier)
        if pattern.schema.auxiliary or not others:
            return None if pattern.schema.auxiliary and not others else proposal
        order = sum(self.planner.log_chance(a, b, "before", "after") for a in own for b in others)
        return proposal.scored({**proposal.features, "fact order": order}, proposal.modifier)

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


def _topic(proposal: Proposal, pattern: Pattern) -> str:
    """The variable of the input that the tree is about."""
    names = (str(getattr(each, "name", "")) for each in pattern.example.parameters)
    return str(dict(zip(names, proposal.parameters, strict=True)).get(pattern.topic, ""))


def _features(tree: ElementaryTree) -> Mapping[str, float]:
    return proposal_of(tree).features


def _modifier(tree: ElementaryTree) -> Modifier:
    return proposal_of(tree).modifier


def _unsaid(graph: Graph, entries: Iterable[Proposal]) -> list[Triple]:
    """Between names, a triple needs a main clause. An event's role has only modifiers."""
    said = {
        literal
        for each in entries
        if not (graph.genre.has_individuals and each.pattern and each.pattern.schema.auxiliary)
        for literal in each.semantics
    }
    return [each for each in graph.triples if relation_literal(each) not in said]
