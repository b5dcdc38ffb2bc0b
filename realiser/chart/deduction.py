"""The packed chart: combines selected trees bottom up into a forest of derivations."""

from realiser.chart.forest import Forest
from realiser.chart.outlines import shared_outlines
from realiser.kernel.compiled import Packed
from realiser.selection.selector import Selection
from tag.features import Features

__all__ = ["DEFAULT_BUDGET", "Forest", "build_forest"]

DEFAULT_BUDGET = 20_000
# The kernel numbers items with 32 bits. So many would not fit in memory anyway.
_MOST_ITEMS = 2**29


def build_forest(
    selection: Selection,
    root: Features = (),
    *,
    budget: int = DEFAULT_BUDGET,
    fragments: bool = False,
    width: int = 0,
) -> Forest:
    """Every derivation that covers the input and whose root unifies with `root`.

    With `fragments`, a derivation may cover any part of the input. The chart stops when it holds
    `budget` items; if none is complete by then, the partial sentences among them are the goals.
    With `width`, it keeps only that many combined items of each state and size: it soon reaches
    long sentences, but may miss any.
    """
    outlines, trees, required = shared_outlines(), selection.trees, selection.required
    packed = Packed(
        outlines.states,
        [outlines[tree.skeleton] for tree in trees],
        [tree.claims for tree in trees],
        required,
        required.bit_length(),
        outlines[root],
        int(max(0, min(budget, _MOST_ITEMS))),
        fragments,
        width,
    )
    literals = (1 << len(selection.semantic_input.literals)) - 1
    goals: dict[int, list[int]] = {}
    for item, claims in packed.sentences():
        # What covers every literal passes for complete, so it must be so.
        if (coverage := claims & literals) and (coverage != literals or claims == required):
            goals.setdefault(coverage, []).append(item)
    if not (fragments or (packed.is_exhausted and literals not in goals)):
        goals = {literals: goals[literals]} if literals in goals else {}
    return Forest(packed, trees, goals, packed.is_exhausted or packed.is_narrowed)
