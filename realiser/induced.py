"""Realising with an induced model, which adapts its grammar to each input."""

from collections.abc import Sequence

from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.english.builtin import builtin_schemas
from grammars.knowledge import Knowledge
from grammars.writer import format_literal
from realiser.adaptation import Adapter
from realiser.chart import build_forest
from realiser.engine import Request, as_case, distinct, left_out, search
from realiser.export import Case
from realiser.language_model import LanguageModel
from realiser.patterns import PatternIndex
from realiser.proposal import Origin, Proposal
from realiser.ranker import Ranker
from realiser.realisation import Candidate, Realisation
from realiser.selection import Selection, Selector
from realiser.surface import write_sentence
from tag.features import features
from tag.grammar import Entry, Grammar
from tag.semantics import SemanticInput

SENTENCE = features(cat="S")


class InducedRealiser:
    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        index = PatternIndex(grammar)
        self.schemas = (*grammar.schemas, *builtin_schemas())
        self._adapter = Adapter(index, knowledge)
        self._selector = Selector(Grammar(self.schemas, tuple(index.others)))
        self._ranker = Ranker(language_model)

    def realise(self, scenario: Scenario, request: Request) -> Realisation:
        graph = Graph.of(scenario)
        root = SENTENCE if request.root is None else request.root
        selection = self.select(scenario)
        hypotheses, exhausted = search(selection, self._ranker, request, root)
        if not hypotheses and request.root is None and request.n_best is not None:
            hypotheses, exhausted = search(selection, self._ranker, request, ())
        missing = left_out(selection.semantic_input.literals, hypotheses)
        return Realisation(
            scenario.id,
            distinct(Candidate(write_sentence(each.words), each.score) for each in hypotheses),
            tuple(format_literal(fact) for literal in missing for fact in graph.facts(literal)),
            exhausted=exhausted,
        )

    def cases(self, scenario: Scenario) -> list[Case]:
        return [as_case(self.select(scenario), self._ranker, SENTENCE)]

    def select(self, scenario: Scenario) -> Selection:
        """An event borrows other events' trees only where its own give no complete sentence."""
        graph = Graph.of(scenario)
        semantic_input = SemanticInput(scenario.id, graph.literals())
        proposals = self._adapter.propose(graph)
        own = [each for each in proposals if each.origin is Origin.LEARNT or _is_name(each.entry)]
        selection = self._select(semantic_input, own)
        if len(own) < len(proposals) and not build_forest(selection, SENTENCE).goals:
            return self._select(semantic_input, proposals)
        return selection

    def _select(self, semantic_input: SemanticInput, proposals: Sequence[Proposal]) -> Selection:
        entries = [*(each.entry for each in proposals), *self._selector.matches(semantic_input)]
        return self._selector.select(semantic_input, entries)


def _is_name(entry: Entry) -> bool:
    return len(entry.semantics) == 1
