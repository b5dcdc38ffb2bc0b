"""Gives trees the features that keep them grammatical in new company: number, voice and mode."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from grammars.english.tree_rules.agreement import agreeing, definiteness
from grammars.model.lineage import Rule
from grammars.parts import Part, Role
from induction.structures.fragment import KEPT_TREES, Fragment

_USUALLY = 0.75


def with_agreement(fragment: Fragment) -> Iterator[Fragment]:
    """A copy of the tree for each number that its subjects may have."""
    if not fragment.triples:
        yield fragment
        return
    fragment = _with_definiteness(fragment)
    words = _words(fragment.root)
    for root in _agreeing(fragment.root, fragment.auxiliary, fragment.genre.stacks_modifiers):
        if _words(root) == words:
            yield fragment.with_root(root)
            words = []  # where the words show no number, the first twin is the one that was seen
        else:
            sightings = tuple([each.by(Rule.NUMBER) for each in fragment.sightings])
            yield replace(fragment, root=root, sightings=sightings)


def _words(root: Part) -> list[str]:
    return [each.word for each in root.leaves()]


@lru_cache(maxsize=KEPT_TREES)
def _agreeing(root: Part, is_auxiliary: bool, stacks_modifiers: bool) -> list[Part]:
    return list(agreeing(root, is_auxiliary, stacks_modifiers))


def _with_definiteness(tree: Fragment) -> Fragment:
    """Keeps the "the" of "the lid of a pan", and the "a" of "has a lid", where the tree decides."""
    if tree.name or not tree.genre.trees_choose_articles:
        return tree
    leaves = tree.root.leaves()
    values = {}
    for position, leaf in enumerate(leaves):
        if not leaf.is_open or leaf.label != "NP" or leaf.variable in tree.events:
            continue
        share = sum(leaf.variable in each.definite for each in tree.sightings) / len(tree.sightings)
        usual = definiteness(leaves, position)
        if share >= _USUALLY if usual == "+" else usual and not (share or tree.topic_is_event_host):
            values[leaf.variable] = {"def": usual}

    def change(part: Part) -> Part:
        holds_it = part.role is Role.SLOT or (part is tree.root and tree.auxiliary)
        return part.having(**values.get(part.variable, {})) if holds_it else part

    return tree.mapped(change) if values else tree
