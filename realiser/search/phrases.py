"""Phrases: ways through a network's nodes, with their words and derivations."""

from collections.abc import Sequence
from typing import NamedTuple

from realiser.search.network import Link, Node, Rule, Wrap
from tag.derivation import Attachment, Derivation, Operation
from tag.elementary import ElementaryTree

# Tokens hold no white space, so this cannot be part of one.
_FOOT_MARK = "\n"


class PhrasePath(NamedTuple):
    """One path through a node. `structural` is the sum of its tree and modifier order scores."""

    text: str
    structural: float
    rule: Rule | None
    parts: "Sequence[PhrasePath]"


def compose(node: Node, rule: Rule | None, parts: Sequence[PhrasePath]) -> PhrasePath:
    """The phrase of a node, by this rule if it is a choice, from the phrases of its parts."""
    if rule is not None:
        if not parts:
            return PhrasePath(rule.step.text, rule.structural, rule, parts)
        rest = parts[0]
        return PhrasePath(
            rule.step.text + rest.text, rule.structural + rest.structural, rule, parts
        )
    if isinstance(node, Link):
        text = parts[0].text + node.step.text
        if len(parts) == 1:
            return PhrasePath(text, parts[0].structural, None, parts)
        text += parts[1].text
    elif isinstance(node, Wrap):
        text = parts[0].text.replace(_FOOT_MARK, parts[1].text)
    else:
        return PhrasePath(_FOOT_MARK, 0.0, None, parts)
    return PhrasePath(text, parts[0].structural + parts[1].structural, None, parts)


def derivation_of(sentence: PhrasePath) -> Derivation:
    """Built without recursion, as chains of trees may be long."""
    _, uses = _contents([sentence])
    steps = []
    for tree, slots, parts in uses:
        choices, children = _contents(parts)
        steps.append(
            (
                tree,
                sorted(zip(slots, range(len(uses), len(uses) + len(children)), strict=True)),
                choices,
            )
        )
        uses += children
    built: dict[int, Derivation] = {}
    for number, (tree, attached, choices) in reversed(list(enumerate(steps))):
        skeleton = tree.skeleton
        attachments = tuple(
            Attachment(
                Operation.ADJUNCTION if node in skeleton.sites else Operation.SUBSTITUTION,
                skeleton.compiled.nodes[node].name,
                node,
                built.pop(child),
            )
            for node, child in attached
        )
        built[number] = Derivation(tree, attachments, choices)
    return built[0]


def _contents(
    phrases: Sequence[PhrasePath],
) -> tuple[dict[int, str], list[tuple[ElementaryTree, tuple[int, ...], Sequence[PhrasePath]]]]:
    """The words chosen, and the outermost trees used, in reading order."""
    choices = {}
    uses = []
    pending = list(reversed(phrases))
    while pending:
        phrase = pending.pop()
        match phrase.rule and phrase.rule.origin:
            case (ElementaryTree() as tree, tuple() as slots):
                uses.append((tree, slots, phrase.parts))
            case (int() as leaf, str() as word):
                choices[leaf] = word
            case _:
                pending += reversed(phrase.parts)
    return choices, uses
