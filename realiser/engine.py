"""From an input to its ranked sentences: adapt, select, build the chart, search, write."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.geni.writer import format_literal
from realiser.chart.deduction import DEFAULT_BUDGET, build_forest
from realiser.chart.forest import Forest
from realiser.inspection.export import Case
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.realisation import Candidate, Realisation
from realiser.search.hypotheses import Hypothesis, best, every
from realiser.selection.selector import Selection, Selector
from tag.features import Features
from tag.grammar import Grammar
from tag.semantics import Literal, SemanticInput

_NARROW_WIDTHS = (2, 16)


@dataclass(frozen=True, slots=True)
class Request:
    """`n_best=None` asks for every complete sentence. `root=None` takes the grammar's default.

    `is_inspected` keeps the input's own variables in the trees, to be shown. Without `forks`, later
    sentences follow only the best wording of earlier ones, so `n_best` cannot change the best.
    """

    n_best: int | None = 1
    root: Features | None = None
    budget: int = DEFAULT_BUDGET
    is_inspected: bool = False
    forks: bool = True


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
        return [as_case(selection, self._ranker, ())]


def as_case(selection: Selection, ranker: Ranker, root: Features) -> Case:
    """A chart's input, with its best complete sentence if it has one."""
    return Case(selection, next(iter(best(build_forest(selection, root), ranker, 1)), None))


def _evenly_spaced(selection: Selection) -> bool:
    words = {word for tree in selection.trees for choice in tree.words.values() for word in choice}
    return all(word == " ".join(word.split()) for word in words)


def as_semantic_input(given: Scenario | SemanticInput) -> SemanticInput:
    if isinstance(given, Scenario):
        axioms = (Literal(e.construct.value, tuple(map(str, e.parts))) for e in given.axioms)
        return SemanticInput(given.id, (*Graph.of(given).literals(), *axioms))
    return given


def search(
    selection: Selection, ranker: Ranker, request: Request, root: Features
) -> tuple[list[Hypothesis], bool]:
    """The best complete sentences or, failing those, the best of the widest partial ones."""
    forest = build_forest(selection, root, budget=request.budget)
    if request.n_best is None:
        return every(forest, ranker, empty_words=True), False
    if not forest.goals and not forest.exhausted:
        forest = build_forest(selection, root, budget=request.budget, fragments=True)
    exhausted = forest.exhausted
    if exhausted:
        forest = _widest(forest, selection, root)
    return best(forest, ranker, request.n_best), exhausted


def _widest(cut_short: Forest, selection: Selection, root: Features) -> Forest:
    """The forest that says most: the one that the budget cut short, or that of a narrow chart."""
    forest = cut_short
    sayable = len(selection.semantic_input.literals) - len(selection.uncovered)
    for width, fragments in product(_NARROW_WIDTHS, (False, True)):
        if _most_said(forest) == sayable:
            break
        narrow = build_forest(selection, root, fragments=fragments, width=width)
        forest = max(forest, narrow, key=_most_said)
    return forest


def _most_said(forest: Forest) -> int:
    return max(map(int.bit_count, forest.goals), default=0)


def left_out(literals: Sequence[Literal], hypotheses: Sequence[Hypothesis]) -> list[Literal]:
    coverage = hypotheses[0].coverage if hypotheses else 0
    return [literal for position, literal in enumerate(literals) if not coverage >> position & 1]


def distinct(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """Word sequences that differ only in what the surface form evens out are one candidate."""
    first: dict[str, Candidate] = {}
    for candidate in candidates:
        first.setdefault(candidate.text, candidate)
    return tuple(first.values())
