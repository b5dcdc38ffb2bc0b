"""Puts an input's own names into trees that were searched with stand-ins, so as to show them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from realiser.entries import proposal_of
from realiser.search.hypotheses import Hypothesis
from realiser.selection.selector import Selection
from tag.elementary import ElementaryTree
from tag.features import Value
from tag.semantics import Literal


def spelt_out(
    selection: Selection, wordings: Sequence[Hypothesis], names: Mapping[str, str]
) -> tuple[Selection, list[Hypothesis]]:
    def named(value: Value) -> Value:
        return names.get(value, value) if isinstance(value, str) else value

    def literals(own: Sequence[Literal]) -> tuple[Literal, ...]:
        return tuple(replace(each, arguments=tuple(map(named, each.arguments))) for each in own)

    def spelt(tree: ElementaryTree) -> ElementaryTree:
        entry = proposal_of(tree)
        equations = tuple((path, named(each)) for path, each in entry.equations)
        words = {at: tuple(map(names.get, own, own)) for at, own in tree.words.items()}
        entry = entry.changed(equations=equations, semantics=literals(entry.semantics))
        return replace(tree, entry=entry, words=words)

    given = replace(selection.semantic_input, literals=literals(selection.semantic_input.literals))
    trees = tuple(map(spelt, selection.trees))
    shown = replace(selection, semantic_input=given, trees=trees)
    return shown, [each.reworded(names).with_trees(trees) for each in wordings]
