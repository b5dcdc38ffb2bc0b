"""Makes the sentences of a hand-written grammar: selects, builds the chart, and searches it."""

from corpora.attributes import with_act
from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.geni.writer import format_literal
from realiser.chart.deduction import build_forest
from realiser.inspection.export import Case
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.realisation import Candidate, Realisation
from realiser.search.hypotheses import best
from realiser.search.widest import Request, left_out, search
from realiser.selection.selector import Selection, Selector
from tag.grammar import Grammar
from tag.semantics import Literal, SemanticInput


class PlainRealiser:
    """Realises with a grammar as it is written, and prints words as GenI does."""

    def __init__(self, grammar: Grammar, language_model: LanguageModel | None) -> None:
        self._selector = Selector(grammar)
        self._ranker = Ranker(language_model)

    def realise(self, given: Scenario | SemanticInput, request: Request) -> Realisation:
        return self.trace(given, request).realisation

    def trace(self, given: Scenario | SemanticInput, request: Request) -> Trace:
        semantic_input = as_semantic_input(given)
        selection = self._selector.select(semantic_input)
        hypotheses, exhausted = search(selection, self._ranker, request, request.root or ())
        # A long list would spend most of its time on derivations that only restore white space.
        as_listed = request.n_best is None and _evenly_spaced(selection)
        realisation = Realisation(
            semantic_input.name,
            tuple(
                Candidate(
                    each.line if as_listed else " ".join(each.words),
                    each.score,
                    self._ranker.text_features(each.text),
                )
                for each in hypotheses
            ),
            tuple(map(format_literal, left_out(semantic_input.literals, hypotheses))),
            exhausted=exhausted,
            warnings=selection.warnings,
            left_out=given.left_out if isinstance(given, Scenario) else (),
        )
        first = next(iter(hypotheses), None)
        sentence = SentenceTrace(
            realisation.text, selection, request.root or (), first, realisation.complete
        )
        return Trace(realisation, (sentence,), self._ranker.weights)

    def cases(self, given: Scenario | SemanticInput) -> list[Case]:
        selection = self._selector.select(as_semantic_input(given))
        return [Case(selection, next(iter(best(build_forest(selection, ()), self._ranker)), None))]


def _evenly_spaced(selection: Selection) -> bool:
    words = {word for tree in selection.trees for choice in tree.words.values() for word in choice}
    return all(word == " ".join(word.split()) for word in words)


def as_semantic_input(given: Scenario | SemanticInput) -> SemanticInput:
    if isinstance(given, Scenario):
        facts = Graph.of(with_act(given)).literals()
        return SemanticInput(given.id, (*facts, *axiom_literals(given)))
    return given


def axiom_literals(scenario: Scenario) -> list[Literal]:
    return [Literal(e.construct.value, tuple(map(str, e.parts))) for e in scenario.axioms]
