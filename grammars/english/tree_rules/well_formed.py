"""Whether a tree that was cut from a sentence is English by itself."""

from itertools import pairwise

from grammars.english.syntax import ANAPHORS, CONJUNCT_JOINTS, PREPOSITIONAL_SUBORDINATORS
from grammars.english.words import CLOSING_COMMA, RELATIVES, SUBORDINATORS
from grammars.parts import FINITE_TAGS, Part, Role


def is_well_formed(root: Part, is_auxiliary: bool) -> bool:
    """Whether each clause has a verb, brackets pair up, and each pronoun can refer back."""
    leaves = root.leaves()
    words = [leaf.word for leaf in leaves]
    if words.count("(") != words.count(")") or not {".", ";", ":", '"', "'"}.isdisjoint(words):
        return False
    for first, second in pairwise(leaves):
        if (first.is_open and second.is_open) or (first.word, second.word) == ("it", "'s"):
            return False
    if "one" in words and "are" in words[words.index("one") :]:
        return False
    pronouns = [at for at, word in enumerate(words) if word in ANAPHORS]
    if pronouns and not any(leaf.is_open for leaf in leaves[: pronouns[0]]):
        return False
    # "A leads B and C" says no other relation of C, and no modifier of a noun begins with "and".
    own = [each for each in words if each not in (",", CLOSING_COMMA)]
    last_slot = max(at for at, each in enumerate(own) if not each)
    if own[:3] == ["", "and", ""] or own[last_slot + 1 : last_slot + 2] == ["and"]:
        return False
    if own[-2:] == ["and", ""] or (is_auxiliary and own[:2] == ["", "and"]):
        return False
    return words[0] not in CONJUNCT_JOINTS and _has_a_verb_for_each_clause(root)


def _has_a_verb_for_each_clause(root: Part) -> bool:
    owed, may_follow = int(root.label == "S"), False
    leaves = root.leaves()
    for leaf, previous in zip(leaves, [None, *leaves], strict=False):
        if leaf.word in RELATIVES or leaf.word in SUBORDINATORS - PREPOSITIONAL_SUBORDINATORS:
            owed += 1
        elif leaf.word == "and" and not (previous and previous.role is Role.FOOT):
            may_follow = True
        elif leaf.label in FINITE_TAGS:
            if not (owed or may_follow):
                return False
            owed, may_follow = max(owed - 1, 0), False
    return not owed
