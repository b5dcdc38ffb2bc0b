"""Makes the sentences of a hand-written grammar: selects, builds the chart, and searches it."""

from collections.abc import Iterator, Sequence
from functools import partial

from corpora.attributes import with_act
from corpora.graph import Graph, axiom_literals
from corpora.scenario import Scenario
from grammars.geni.writer import format_literal
from realiser.chart.deduction import build_forest
from realiser.inspection.export import Case
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.marking.literals import spans_of_literals
from realiser.marking.trees import placed_trees
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.ranking.weights import SHARPNESS
from realiser.realisation import Candidate, Realisation
from realiser.search.hypotheses import Hypothesis, best
from realiser.search.variety import Pick, TextLayout, differing, drawn, random_for
from realiser.search.widest import Request, left_out, search
from realiser.selection.selector import Selection, Selector
from realiser.spans import Spans
from tag.derivation import Derivation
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
        hypotheses = _varied(hypotheses, semantic_input, request) if hypotheses else hypotheses
        # A long list would spend most of its time on derivations that only restore white space.
        as_listed = request.n_best is None and _evenly_spaced(selection)
        literals, candidates = semantic_input.literals, []
        for each in hypotheses:
            text = each.line if as_listed else " ".join(each.words)
            # A long list has no time for derivations, and a short one need not keep its chart.
            kept = each if request.n_best is None else each.derivation
            spans = Spans.later(partial(_spans, given, literals, kept, text))
            features = self._ranker.text_features(each.text)
            candidates.append(Candidate(text, each.score, features, spans=spans))
        realisation = Realisation(
            semantic_input.name,
            tuple(candidates),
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


def _varied(found: list[Hypothesis], given: SemanticInput, request: Request) -> list[Hypothesis]:
    if not request.is_varied:
        return found
    layouts = [TextLayout(0.0, [[each for each in found if each.coverage == found[0].coverage]])]
    if request.diverse:
        picks = differing(layouts, Pick(0, (found[0],)), request.diverse)
    else:
        facts = list(map(format_literal, given.literals))
        picks = drawn(
            layouts,
            request.sample or 1,
            SHARPNESS / request.temperature,
            random_for(given.name, facts, request.seed),
        )
    return [each.wordings[0] for each in picks]


def _spans(
    given: Scenario | SemanticInput,
    literals: Sequence[Literal],
    kept: Hypothesis | Derivation,
    text: str,
) -> Spans:
    derivation = kept.derivation if isinstance(kept, Hypothesis) else kept
    trees = placed_trees(derivation, literals, _places(derivation.words(), text))
    if not isinstance(given, Scenario) or given.axioms:
        return spans_of_literals(literals, trees, text)
    # Imported here so that a hand-written grammar starts without English morphology.
    from realiser.marking.facts import spans_of_triples
    from realiser.marking.sentence import MarkedSentence

    return spans_of_triples(given, [MarkedSentence(Graph.of(with_act(given)), trees, text)], text)


def _places(words: Sequence[str], text: str) -> Iterator[tuple[int, int]]:
    """Only spaces stand between the words."""
    end = 0
    for word in filter(None, words):
        start = text.index(word, end)
        yield start, (end := start + len(word))


def _evenly_spaced(selection: Selection) -> bool:
    words = {word for tree in selection.trees for choice in tree.words.values() for word in choice}
    return all(word == " ".join(word.split()) for word in words)


def as_semantic_input(given: Scenario | SemanticInput) -> SemanticInput:
    if isinstance(given, Scenario):
        facts = Graph.of(with_act(given)).literals()
        return SemanticInput(given.id, (*facts, *axiom_literals(given)))
    return given
