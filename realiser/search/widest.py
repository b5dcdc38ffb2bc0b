"""Finds the sentences that say most, where a chart may have none that says everything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import product

from realiser.chart.deduction import DEFAULT_BUDGET, build_forest
from realiser.chart.forest import Forest
from realiser.planning.choice import PlanChoice
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import Hypothesis, best, every
from realiser.selection.selector import Selection
from tag.features import Features
from tag.semantics import Literal

_NARROW_WIDTHS = (2, 16)


@dataclass(frozen=True, slots=True)
class Request:
    """What is asked of the realiser.

    `n_best=None` asks for every complete sentence. `root=None` takes the grammar's default.
    `is_inspected` keeps the input's own variables in the trees, to be shown. Without `forks`, later
    sentences follow only the best wording of earlier ones, so `n_best` cannot change the best.
    `today` is the day that sets the tenses, if any does. `diverse` and `sample` ask for
    so many texts that differ, or that are drawn, from lists of `n_best` wordings.
    """

    n_best: int | None = 1
    root: Features | None = None
    budget: int = DEFAULT_BUDGET
    is_inspected: bool = False
    forks: bool = True
    today: date | None = None
    max_facts: int | None = None
    diverse: int | None = None
    sample: int | None = None
    seed: int = 0
    temperature: float = 1.0

    @property
    def for_the_best(self) -> "Request":
        return replace(self, n_best=1, diverse=None, sample=None)

    @property
    def is_varied(self) -> bool:
        return bool(self.diverse or self.sample)

    @property
    def choice(self) -> PlanChoice:
        if self.is_varied:
            return PlanChoice.VARIED
        return PlanChoice.BEST if self.n_best == 1 else PlanChoice.SEVERAL

    @property
    def is_plain(self) -> bool:
        """Whether nothing is asked that names the input's variables, so that any names will do."""
        return self.root is None and not self.is_inspected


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
