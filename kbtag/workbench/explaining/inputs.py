"""Makes an input's explanation from the realiser's trace."""

from collections import Counter
from collections.abc import Iterable, Mapping

from grammars.geni.writer import format_literal
from kbtag.workbench.drawings.drawers import draw_derivation, draw_derived, draw_node
from kbtag.workbench.drawings.drawing import AUXILIARY, FOOT_MARK, INITIAL, SUBSTITUTION_MARK
from kbtag.workbench.explaining.explanation import (
    ExplainedSentence,
    Explanation,
    Failure,
    FeatureScore,
    Partial,
    SelectedTree,
)
from kbtag.workbench.explaining.origins import Origins
from realiser.inspection.diagnosis import diagnose
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.realisation import Candidate
from tag.derived import derived_tree
from tag.elementary import ElementaryTree
from tag.semantics import Literal
from tag.trees import Node, NodeKind


def explanation_of(
    trace: Trace,
    second: Candidate | None,
    facts: Iterable[Literal],
    origins: Origins,
    budget: int,
    unused: bool,
    features: bool,
) -> Explanation:
    """With `unused`, it has the trees selected in vain too. With `features`, drawings have them."""
    best = next(iter(trace.realisation.candidates), None)
    ours, theirs = (each.features if each else {} for each in (best, second))
    leads = {name: ours.get(name, 0.0) - theirs.get(name, 0.0) for name in {**ours, **theirs}}
    return Explanation(
        trace.realisation,
        tuple(map(format_literal, facts)),
        tuple(_sentence(each, origins, budget, unused, features) for each in trace.sentences),
        _scored(ours, trace.weights),
        second,
        _scored(leads, trace.weights) if second else (),
    )


def _scored(values: Mapping[str, float], weights: Mapping[str, float]) -> tuple[FeatureScore, ...]:
    found = (FeatureScore(k, float(v), weights.get(k, 0.0)) for k, v in values.items())
    counting = (each for each in found if round(each.score, 9))
    return tuple(sorted(counting, key=lambda each: -abs(each.score)))


def _sentence(
    trace: SentenceTrace, origins: Origins, budget: int, unused: bool, features: bool
) -> ExplainedSentence:
    derivation = trace.hypothesis.derivation if trace.hypothesis else None
    used = list(derivation.trees()) if derivation else []
    steps = derivation.walk() if derivation else ()
    sites = {each.tree: [child.position for child in each.children] for each in steps}
    names = _names(dict.fromkeys((*used, *trace.selection.trees)))

    def selected(tree: ElementaryTree) -> SelectedTree:
        root = tree.root
        return SelectedTree(
            name=names[tree],
            words=_frontier(root),
            family=tree.schema.family,
            facts=_facts(trace, tree.coverage),
            used=tree in used,
            drawing=draw_node(root, features, sites.get(tree, ())),
            is_host=bool(sites.get(tree)),
            **origins.of(tree.entry, trace.rows_of(tree))._asdict(),
        )

    return ExplainedSentence(
        trace.text,
        tuple(map(selected, names if unused else dict.fromkeys(used))),
        draw_derivation(derivation, names) if derivation else None,
        draw_derived(derived_tree(derivation), features) if derivation else None,
        None if trace.is_complete else _failure(trace, names, budget),
    )


def _names(trees: Iterable[ElementaryTree]) -> dict[ElementaryTree, str]:
    counts: Counter[str] = Counter()
    names = {}
    for tree in trees:
        letter = AUXILIARY if tree.auxiliary else INITIAL
        counts[letter] += 1
        names[tree] = f"{letter}{counts[letter]}"
    return names


def _frontier(root: Node) -> str:
    def shown(leaf: Node) -> str:
        mark = FOOT_MARK if leaf.kind is NodeKind.FOOT else SUBSTITUTION_MARK
        return "|".join(leaf.words) if leaf.words else f"{leaf.shown('cat')}{mark}"

    return " ".join(filter(None, map(shown, root.leaves())))


def _facts(trace: SentenceTrace, coverage: int) -> tuple[str, ...]:
    literals = trace.selection.semantic_input.literals
    return tuple(format_literal(each) for at, each in enumerate(literals) if coverage >> at & 1)


def _failure(trace: SentenceTrace, names: Mapping[ElementaryTree, str], budget: int) -> Failure:
    selection = trace.selection
    with_tree = {id(tree.entry) for tree in selection.trees}
    partials = (
        Partial(
            " ".join(filter(None, result.words)),
            _facts(trace, ~result.coverage),
            tuple(
                f"{names[tree]} ({_frontier(tree.root)}): {why}" for tree, why in result.obstacles
            ),
        )
        for result in diagnose(selection, trace.root, budget)
    )
    return Failure(
        tuple(map(format_literal, selection.uncovered)),
        tuple(str(each) for each in selection.rejections if id(each.entry) not in with_tree),
        tuple(partials) if selection.trees else (),
    )
