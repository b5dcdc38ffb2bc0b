"""The chart's oracle: try every tree at every node, and keep what builds a valid derived tree."""

from itertools import product

from tag.derivation import Attachment, Derivation, Operation
from tag.derived import derived_tree
from tag.errors import KbtagError
from tag.trees import NodeKind


def leaves(tree):
    return tuple(word for node in tree.walk() for word in node.words)


def all_sentences(selection, root):
    """Each derivation whose root fits, whatever it covers, with its coverage and words."""
    for derivation, coverage in _derivations(selection.trees, 0, auxiliary=False):
        if (tree := _built(derivation, root)) is not None:
            yield derivation, coverage, leaves(tree)


def _built(derivation, root=()):
    try:
        return derived_tree(derivation, root)
    except KbtagError:
        return None


def _derivations(trees, covered, auxiliary):
    for tree in trees:
        if tree.auxiliary != auxiliary or tree.coverage & covered:
            continue
        partial = [((), covered | tree.coverage)]
        for position, node in enumerate(tree.root.walk()):
            if node.adjoinable or node.kind is NodeKind.SUBSTITUTION:
                operation = Operation.ADJUNCTION if node.adjoinable else Operation.SUBSTITUTION
                partial = (partial if node.adjoinable else []) + [
                    ((*children, Attachment(operation, node.name, position, child)), after)
                    for children, before in partial
                    for child, after in _derivations(trees, before, node.adjoinable)
                ]
        for children, after in partial:
            for words in product(*tree.words.values()):
                derivation = Derivation(tree, children, dict(zip(tree.words, words, strict=True)))
                if _built(derivation) is not None:
                    yield derivation, after
