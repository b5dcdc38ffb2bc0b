"""Suits a tree's small words to what fills it: "who" and "her" to a person, "on" to a day."""

from collections.abc import Mapping
from dataclasses import replace

from grammars.english.prepositions import suited_preposition
from grammars.english.relations.names import relation_name
from grammars.english.syntax import NON_PERSONAL_PRONOUNS
from grammars.english.values import Value
from grammars.english.words import PERSONAL
from realiser.entries import Pattern, Proposal
from realiser.lexicalisation.proper_names import PERSON, UNSURE
from tag.trees import Node, NodeKind


def with_pronouns(
    entry: Proposal, pattern: Pattern, pronouns: Mapping[str, str]
) -> Proposal | None:
    """`pronouns` is by the pattern's variables. None if a pronoun is needed that is not known."""
    if all(each in NON_PERSONAL_PRONOUNS for each in pronouns.values()):
        return entry
    changes: dict[Node, str] = {}
    nouns: list[str] = []
    previous = ""
    for leaf, text in zip(pattern.leaves, pattern.words(), strict=True):
        if not text:
            previous = ""
            nouns.append(pronouns.get(pattern.variable_at(leaf) or "", "it"))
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


def with_prepositions(entry: Proposal, pattern: Pattern, values: Mapping[str, Value]) -> Proposal:
    """ "was born on" a day is "was born in" a year. `values` is by the pattern's variables."""
    changes: dict[Node, str] = {}
    for _, relation, variable in pattern.relations:
        before = pattern.before.get(variable, "")
        suited = suited_preposition(before, relation_name(relation), values[variable])
        if suited != before:
            at = next(
                at
                for at, leaf in enumerate(pattern.leaves)
                if pattern.variable_at(leaf) == variable
            )
            changes[pattern.leaves[at - 1]] = pattern.words()[at - 1].removesuffix(before) + suited
    return _reworded(entry, changes)


def _reworded(entry: Proposal, changes: Mapping[Node, str]) -> Proposal:
    if not changes:
        return entry
    anchors = tuple(text for leaf, text in changes.items() if leaf.kind is NodeKind.ANCHOR)
    others = {
        f"{leaf.name}.lex": t for leaf, t in changes.items() if leaf.kind is not NodeKind.ANCHOR
    }
    equations = tuple((dict(entry.equations) | others).items())
    return replace(entry, lemmas=anchors or entry.lemmas, equations=equations)
