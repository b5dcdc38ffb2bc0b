"""Suits a tree's small words to what fills it: "who" and "her" to a person, "on" to a day."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from grammars.english.entities import PERSON, UNSURE
from grammars.english.prepositions import suited_preposition
from grammars.english.relations.names import relation_name
from grammars.english.syntax import NON_PERSONAL_PRONOUNS
from grammars.english.values import Value
from grammars.english.words import PERSONAL
from grammars.worded_tree import WordedTree, category
from tag.grammar import Entry
from tag.trees import Node, NodeKind

AnyEntry = TypeVar("AnyEntry", bound=Entry)
_SET_OFF = ("where", "which", "who", "whose")


def with_pronouns(
    entry: AnyEntry, tree: WordedTree, pronouns: Mapping[str, str]
) -> AnyEntry | None:
    """The entry with its variables' `pronouns`, or None if it needs one that is not known."""
    if all(each in NON_PERSONAL_PRONOUNS for each in pronouns.values()):
        return entry
    changes: dict[Node, str] = {}
    nouns: list[str] = []
    previous = ""
    for leaf, text in zip(tree.leaves, tree.words, strict=True):
        if not text:
            previous = ""
            nouns.append(pronouns.get(tree.variable_at(leaf) or "", "it"))
        words = text.split()
        for at, word in enumerate(words):
            # After a noun of the tree's own, as in "A is a pilot who", the antecedent is A.
            antecedent = nouns[-1:] if previous in ("", ",") else nouns[:1]
            previous = word
            if word in ("which", "who") and antecedent == [UNSURE]:
                return None
            if word == "which" and antecedent and antecedent[0] not in NON_PERSONAL_PRONOUNS:
                words[at] = "who"
            elif word in ("it", "its") and nouns and nouns[0] in (PERSON, UNSURE):
                return None
            elif word in ("it", "its") and nouns:
                words[at] = nouns[0] if word == "it" else PERSONAL[nouns[0]][0]
        if words != text.split():
            changes[leaf] = " ".join(words)
    return _reworded(entry, changes)


def with_prepositions(entry: AnyEntry, tree: WordedTree, values: Mapping[str, Value]) -> AnyEntry:
    """The entry with the prepositions that its variables' `values` take: "in" for a year."""
    changes: dict[Node, str] = {}
    for _, relation, variable in tree.relations:
        before = tree.before.get(variable, "")
        suited = suited_preposition(before, relation_name(relation), values[variable])
        if suited != before:
            at = next(
                at for at, leaf in enumerate(tree.leaves) if tree.variable_at(leaf) == variable
            )
            changes[tree.leaves[at - 1]] = tree.words[at - 1].removesuffix(before) + suited
    return _reworded(entry, changes)


def with_commas(entry: AnyEntry, tree: WordedTree) -> AnyEntry:
    """The entry with a comma between a name and its relative clause: "Peru, where ..."."""
    words = WordedTree(tree.schema, entry, tree.relations).words  # its pronouns may have changed
    changes = {
        leaf: f", {text}"
        for before, leaf, text in zip(tree.leaves, tree.leaves[1:], words[1:], strict=False)
        if text.partition(" ")[0] in _SET_OFF
        and tree.variable_at(before)
        and category(before) == "NP"
    }
    return _reworded(entry, changes)


def _reworded(entry: AnyEntry, changes: Mapping[Node, str]) -> AnyEntry:
    if not changes:
        return entry
    anchors = tuple(text for leaf, text in changes.items() if leaf.kind is NodeKind.ANCHOR)
    others = {
        f"{leaf.name}.lex": t for leaf, t in changes.items() if leaf.kind is not NodeKind.ANCHOR
    }
    equations = tuple((dict(entry.equations) | others).items())
    return replace(entry, lemmas=anchors or entry.lemmas, equations=equations)
