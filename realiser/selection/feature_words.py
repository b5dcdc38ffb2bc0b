"""Words for the leaves that have none, and so print their `lex`, `phon` or `cat`.

Such a feature may get its value only as trees combine, while the search needs words from the
start. So the tree is copied for each value that could arrive, and each copy bets on one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tag.anchoring import Skeleton
from tag.elementary import ElementaryTree
from tag.unification import Store, Term, constants, resolve

# A cell restricted to a word and AWAITED loses the mark when a real value meets it. The chart
# rejects a derivation that leaves the mark in place.
AWAITED = "\0awaited"
# A constant that only free variables unify with: the bet that no value arrives.
_NEVER_BOUND = "\0never bound"


def with_feature_words(trees: list[ElementaryTree]) -> list[ElementaryTree]:
    """The trees with a word at every leaf."""
    finished = []
    for tree in trees:
        variants = [tree]
        for leaf in tree.skeleton.compiled.wordless:
            if not tree.words[leaf]:
                variants = [new for old in variants for new in _variants(old, leaf, trees)]
        finished += variants
    return finished


def _variants(
    tree: ElementaryTree, leaf: int, trees: Sequence[ElementaryTree]
) -> Iterator[ElementaryTree]:
    skeleton = tree.skeleton
    store = skeleton.store

    def saying(words: tuple[str, ...], store: Store) -> ElementaryTree:
        own = skeleton if store is skeleton.store else replace(skeleton, store=store)
        return replace(tree, skeleton=own, words={**tree.words, leaf: words})

    for term in skeleton.word_terms(leaf):
        cell = resolve(store, term)
        if cell == _NEVER_BOUND:
            continue
        words = tuple(word for word in constants(store, cell) if word != AWAITED)
        attributes = _attributes_holding(skeleton, store, cell, leaf)
        if isinstance(cell, str) or not attributes or AWAITED in constants(store, cell):
            if words:
                yield saying(words, store)
                return
        elif words:
            yield from (saying((word,), _with(store, cell, word)) for word in words)
            return
        else:
            for word in _possible_values(attributes, trees):
                yield saying((word,), _with(store, cell, frozenset((word, AWAITED))))
            store = _with(store, cell, _NEVER_BOUND)
    yield saying((skeleton.compiled.nodes[leaf].name,), store)


def _with(store: Store, cell: int, value: str | frozenset[str]) -> Store:
    return [*store[:cell], value, *store[cell + 1 :]]


def _attributes_holding(skeleton: Skeleton, store: Store, cell: Term, leaf: int) -> set[str]:
    """The attributes through which the cell could get a value from beyond the leaf."""
    if isinstance(cell, str):
        return set()
    return {
        attribute
        for place, structure in enumerate(skeleton.structures)
        if place // 2 != leaf
        for attribute, term in structure
        if resolve(store, term) == cell
    }


def _possible_values(attributes: set[str], trees: Sequence[ElementaryTree]) -> list[str]:
    """The constants under these attributes, or under any that a variable links to them."""
    uses: dict[tuple[Skeleton, Term], set[str]] = {}
    for skeleton in {tree.skeleton for tree in trees}:
        for structure in skeleton.structures:
            for attribute, term in structure:
                uses.setdefault((skeleton, resolve(skeleton.store, term)), set()).add(attribute)
    links = [names for (_, term), names in uses.items() if isinstance(term, int)]
    while linked := [names for names in links if names & attributes and names - attributes]:
        attributes = attributes.union(*linked)
    return sorted(
        {
            value
            for (skeleton, term), names in uses.items()
            if names & attributes
            for value in constants(skeleton.store, term)
        }
    )
