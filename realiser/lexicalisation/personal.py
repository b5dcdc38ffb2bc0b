"""Suits a tree's "which", "it" and "its" to the person that they refer to."""

from collections.abc import Mapping
from dataclasses import replace

from grammars.english.syntax import NON_PERSONAL_PRONOUNS
from grammars.english.words import PERSONAL
from realiser.entries import Pattern, Proposal
from realiser.lexicalisation.proper_names import PERSON


def with_pronouns(
    entry: Proposal, pattern: Pattern, pronouns: Mapping[str, str]
) -> Proposal | None:
    """`pronouns` is by the pattern's variables. None if a pronoun is needed that is not known."""
    if all(each in NON_PERSONAL_PRONOUNS for each in pronouns.values()):
        return entry
    changes: dict[str, str] = {}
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
            if word == "which" and antecedent and antecedent[0] not in NON_PERSONAL_PRONOUNS:
                words[at] = "who"
            elif word in ("it", "its") and nouns and nouns[0] == PERSON:
                return None
            elif word in ("it", "its") and nouns:
                words[at] = nouns[0] if word == "it" else PERSONAL[nouns[0]][0]
        if words != text.split():
            changes[text] = " ".join(words)
    return replace(
        entry,
        lemmas=tuple(changes.get(each, each) for each in entry.lemmas),
        equations=tuple((path, changes.get(str(each), each)) for path, each in entry.equations),
    )
