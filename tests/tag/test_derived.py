import pytest

from tag.derivation import Attachment, Derivation, Operation
from tag.derived import derived_tree
from tag.errors import KbtagError
from tag.features import features
from tests.realiser.support import select


def bracketed(node):
    inside = " ".join((*node.words, *map(bracketed, node.children)))
    return f"({dict(node.top)['cat']} {inside})"


def attach(tree, operation, site, child):
    position = [node.name for node in tree.root.walk()].index(site)
    return Derivation(tree, (Attachment(operation, site, position, child),))


def test_adjunction_moves_the_subtree_to_the_foot():
    verb, noun, adjective = select("run(e x) dog(x) big(x)").trees
    phrase = attach(noun, Operation.ADJUNCTION, "np", Derivation(adjective))
    tree = derived_tree(attach(verb, Operation.SUBSTITUTION, "subject", phrase))
    assert bracketed(tree) == "(s (np (a big) (np dog)) (vp (v runs)))"
    assert tree.children[0].top == features(cat="np", idx="x")


@pytest.mark.parametrize(
    ("operation", "site", "child", "message"),
    [
        (Operation.SUBSTITUTION, "subject", 1, "features clash: idx:x meets idx:y at subject"),
        (Operation.SUBSTITUTION, "vp", 1, "cannot be substituted at vp"),
        (Operation.ADJUNCTION, "s", 2, "cannot adjoin at s"),
        (Operation.ADJUNCTION, "vp", 1, "cannot adjoin at vp"),
    ],
)
def test_a_forbidden_step_is_an_error(operation, site, child, message):
    trees = select("run(e x) dog(y) fast(e)").trees
    with pytest.raises(KbtagError, match=message):
        derived_tree(attach(trees[0], operation, site, Derivation(trees[child])))
