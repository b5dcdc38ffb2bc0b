"""Sets up the chart for one graph: which entries it gets, and how its sentences are ranked."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from corpora.graph import Graph, relation_literal
from grammars.english.builtin import builtin_grammar
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.model.statistics import setting_name
from realiser.lexicalisation.adaptation import Adapter
from realiser.lexicalisation.backoff import Backoff
from realiser.lexicalisation.noun_phrases import NounPhrases
from realiser.patterns import PatternIndex
from realiser.planning.discourse import Discourse
from realiser.planning.plans import Planner
from realiser.proposal import Origin, Proposal
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.ranking.weights import dot
from realiser.search.hypotheses import Hypothesis
from realiser.selection.selector import Selection, Selector
from tag.elementary import ElementaryTree
from tag.features import Variable
from tag.grammar import Grammar
from tag.semantics import SemanticInput


@dataclass(frozen=True)
class Setting:
    """What one chart is built from. `proposals` are keyed by the identity of their entries."""

    graph: Graph
    selection: Selection
    proposals: Mapping[int, Proposal]
    ranker: Ranker

    def proposal(self, tree: ElementaryTree) -> Proposal:
        return self.proposals[id(tree.entry)]

    def used(self, hypothesis: Hypothesis) -> Iterator[Proposal]:
        return map(self.proposal, hypothesis.derivation.trees())


class Composer:
    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        index = PatternIndex(grammar)
        self._stages = knowledge.stages
        self._weights = knowledge.weights
        self._language_model = language_model
        self._adapter = Adapter(index, knowledge, language_model)
        self._noun_phrases = NounPhrases(
            index, knowledge, self._adapter.wording, self._adapter.names
        )
        self.planner = Planner(knowledge.statistics, knowledge.weights)
        self._backoff = Backoff(knowledge.vocabulary, self._adapter.wording)
        schemas = (*grammar.schemas, *builtin_grammar().schemas)
        self._selector = Selector(Grammar(schemas, tuple(index.others)))

    def settings(self, name: str, graph: Graph, discourse: Discourse) -> Iterator[Setting]:
        """Ever more generous choices of entries, to be tried in turn."""
        semantic_input = SemanticInput(name, graph.literals())
        written = self._selector.matches(semantic_input)
        proposals = [Proposal(entry, Origin.LEARNT, {"hand-written": 1.0}) for entry in written]
        sort = setting_name(not discourse.earlier, len(graph.triples))
        relations = self._adapter.propose(graph, discourse.whole, sort)
        relations = [each for p in relations if (each := self._in_sentence(p, graph))]
        wanted = {
            (str(argument), slot)
            for each in relations
            if each.pattern
            for parameter, argument in zip(
                each.pattern.example.parameters, each.entry.parameters, strict=True
            )
            if isinstance(parameter, Variable) and (slot := each.pattern.slots.get(parameter.name))
        }
        for variable in graph.instances:
            slots = {
                slot for owner, slot in wanted if owner in (variable, graph.members.get(variable))
            }
            proposals += self._noun_phrases.propose(variable, graph, discourse, slots)
        if Stage.GENERALISATION not in self._stages:
            # An event borrows other events' trees only where its own give no complete sentence.
            own = [each for each in relations if each.origin is Origin.LEARNT]
            if len(own) < len(relations):
                yield self._setting(graph, semantic_input, proposals + own)
        proposals += relations
        if Stage.BACKOFF not in self._stages:
            yield self._setting(graph, semantic_input, proposals)
            return
        said = {literal for each in relations for literal in each.entry.semantics}
        unsaid = [each for each in graph.triples if relation_literal(each) not in said]
        proposals += self._backoff.relations(unsaid, graph)
        yield self._setting(graph, semantic_input, proposals)
        proposals += self._backoff.relations((t for t in graph.triples if t not in unsaid), graph)
        yield self._setting(graph, semantic_input, [*proposals, *self._backoff.events(graph)])

    def _in_sentence(self, proposal: Proposal, graph: Graph) -> Proposal | None:
        """A main clause scores by how often its triples come before the sentence's others."""
        pattern = proposal.pattern
        if pattern is None or not self.planner.has_learnt:
            return proposal
        own = [t for t in graph.triples if relation_literal(t) in proposal.entry.semantics]
        others = [each for each in graph.triples if each not in own]
        if pattern.schema.auxiliary or not others:
            return None if pattern.schema.auxiliary and not others else proposal
        order = sum(self.planner.log_chance(a, b, "before", "after") for a in own for b in others)
        return replace(proposal, features={**proposal.features, "fact order": order})

    def features(self, setting: Setting, hypothesis: Hypothesis) -> Counter[str]:
        """The sums whose weighted total is the hypothesis's score."""
        sums: Counter[str] = Counter()
        for proposal in setting.used(hypothesis):
            sums.update(proposal.features)
        orders = (
            self._adapter.evidence.order(
                setting.proposal(inner).order, setting.proposal(outer).order
            )
            for inner, outer in hypothesis.derivation.stacked_pairs()
        )
        model = self._language_model
        totals = {
            "modifier order": sum(orders),
            "words": len(hypothesis.text.split()),
            "language model": model.score(hypothesis.words) if model else 0.0,
        }
        sums.update(totals)
        return sums

    def _setting(
        self, graph: Graph, semantic_input: SemanticInput, proposals: Sequence[Proposal]
    ) -> Setting:
        weights, order = self._weights, self._adapter.evidence.order
        schemas = list({id(p.schema): p.schema for p in proposals if p.schema}.values())
        selection = self._selector.select(semantic_input, [p.entry for p in proposals], schemas)
        by_entry = {id(each.entry): each for each in proposals}
        scores = {key: dot(weights, each.features) for key, each in by_entry.items()}
        order_weight = weights.get("modifier order", 0.0)
        ranker = Ranker(
            self._language_model,
            weights.get("language model", 0.0),
            weights.get("words", 0.0),
            lambda tree: scores[id(tree.entry)],
            lambda tree: by_entry[id(tree.entry)].order,
            (lambda inner, outer: order_weight * order(inner, outer)) if order_weight else None,
        )
        return Setting(graph, selection, by_entry, ranker)
