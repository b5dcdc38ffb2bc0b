"""Counts the noun phrases that each entity needs, by the charges (+ and -) in a GenI lexicon.

So a second mention gets a pronoun, and the subject of *to leave* in *Mary tries to leave* gets
nothing.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from realiser.selection.matching import InputLiteral
from tag.elementary import ElementaryTree
from tag.unification import merge

_INDEX_ATTRIBUTE = "idx"


def settle_charges(
    selected: Sequence[tuple[ElementaryTree, Sequence[InputLiteral]]], first_bit: int
) -> tuple[list[ElementaryTree], int]:
    """Finds the indices that lack a noun phrase, and the trees that can make up for it.

    An index whose charges sum below zero gets a placeholder bit, from `first_bit` up, which one
    tree of a derivation must claim: a control verb, or a pronoun. A tree with empty semantics is
    copied for each placeholder, and is otherwise dropped. Returns the trees and those bits.
    """
    if not any(literal.charges for tree, _ in selected for literal in tree.entry.semantics):
        return [tree for tree, _ in selected if tree.coverage], 0
    charges = [_charges(tree, facts) for tree, facts in selected]
    lowest: dict[tuple[InputLiteral, int], int] = {}
    for own in charges:
        for place, charge in own.items():
            lowest[place] = min(charge, lowest.get(place, charge))
    balance: Counter[str] = Counter()
    for (fact, position), charge in lowest.items():
        balance[fact.values[position]] += charge
    in_debt = sorted(index for index, total in balance.items() if total < 0)
    bits = {index: first_bit << number for number, index in enumerate(in_debt)}

    trees = []
    for (tree, _), own in zip(selected, charges, strict=True):
        if not tree.coverage:
            trees += [_standing_for(tree, index, bit) for index, bit in bits.items()]
            continue
        for (fact, position), charge in own.items():
            if charge > lowest[fact, position]:
                tree.claims |= bits.get(fact.values[position], 0)
        trees.append(tree)
    return trees, sum(bits.values())


def _charges(
    tree: ElementaryTree, facts: Sequence[InputLiteral]
) -> dict[tuple[InputLiteral, int], int]:
    """The entry's facts come first; those that the schema adds have no charges."""
    charges = {(fact, position): 0 for fact in facts for position in range(1, len(fact.values))}
    for literal, fact in zip(tree.entry.semantics, facts, strict=False):
        for position, charge in enumerate(literal.charges, 1):
            charges[fact, position] = charge
    return charges


def _standing_for(tree: ElementaryTree, index: str, bit: int) -> ElementaryTree:
    skeleton = tree.skeleton
    store = skeleton.store.copy()
    top = merge(store, skeleton.structures[0], ((_INDEX_ATTRIBUTE, index),))
    if top is not None:
        skeleton = replace(skeleton, store=store, structures=[top, *skeleton.structures[1:]])
    return replace(tree, claims=tree.claims | bit, skeleton=skeleton)
