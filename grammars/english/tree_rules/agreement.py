"""What agrees with what among a tree's words, and the features that make it do so."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from grammars.english.morphology import agree
from grammars.english.syntax import (
    AGREEING_PRONOUNS,
    CLAUSE_OPENERS,
    COPULA_NUMBERS,
    PERFECT_AUXILIARIES,
)
from grammars.english.words import (
    ARTICLES,
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    POSSESSOR,
    RELATIVES,
    SUBJECT_RELATIVES,
    SUBORDINATORS,
)
from grammars.parts import CLOSED, FINITE_TAGS, Part, Role, is_noun_slot

_CLAUSE_EDGES = SUBORDINATORS | CLAUSE_OPENERS | {CLOSING_COMMA, CONJUNCTION, CLAUSE_CONJUNCTION}
_MOST_CONTROLLERS = 2


def agreeing(root: Part, is_auxiliary: bool, stacks: bool) -> Iterator[Part]:
    """The tree in each number that its subjects may have. Modifiers pile up only if it `stacks`."""
    leaves = root.leaves()
    controllers = _controllers(leaves)
    variables = list(dict.fromkeys(controllers.values()))
    if len(variables) > _MOST_CONTROLLERS:
        return
    for choice in product(("sg", "pl"), repeat=len(variables)):
        numbers = dict(zip(variables, choice, strict=True))
        if all(_may_take(leaves, at, numbers[each]) for at, each in controllers.items()):
            yield _inflected(root, is_auxiliary, stacks, controllers, numbers)


def definiteness(leaves: Sequence[Part], at: int) -> str:
    """What a slot's place suggests: "+" in "the lid of a pan", "-" in "has a lid", or nothing."""
    if any(each.word == "of" for each in leaves[at + 1 : at + 2]):
        return "+"
    verb = [each for each in leaves[:at] if each.word != "of"][-1:]
    return "-" * any(each.label in ("VBZ", "VBP", "VBG") for each in verb)


def voice(leaves: Sequence[Part], position: int) -> str:
    """The voice of the verb at a position."""
    is_perfect = position > 0 and leaves[position - 1].word in PERFECT_AUXILIARIES
    return "passive" if leaves[position].label == "VBN" and not is_perfect else "active"


def _may_take(leaves: Sequence[Part], position: int, number: str) -> bool:
    """Whether the verb may have the number: the noun in "is the leader" allows no "are"."""
    seen = COPULA_NUMBERS.get(leaves[position].word)
    following = leaves[position + 1 : position + 2]
    has_noun = any(each.word in ARTICLES or each.label.startswith("NN") for each in following)
    return not (seen and has_noun) or seen == number


def _agrees(leaf: Part) -> bool:
    return leaf.label in ("VBZ", "VBP") or leaf.word in COPULA_NUMBERS


def _controllers(leaves: Sequence[Part]) -> dict[int, str]:
    """For each leaf that agrees with a slot or the foot, the variable there."""
    controllers: dict[int, str] = {}
    nouns = [
        leaf.variable
        for leaf in leaves
        if leaf.is_open and leaf.label in ("NP", "NOM", "S", POSSESSOR)
    ]
    last_subject = leaves[0].variable if leaves[0].role is Role.FOOT else ""
    for position, leaf in enumerate(leaves):
        if leaf.label in FINITE_TAGS:
            last_subject = _subject(leaves, position, last_subject)
            if last_subject and _agrees(leaf):
                controllers[position] = last_subject
        elif leaf.word in AGREEING_PRONOUNS and nouns and position > 0:
            controllers[position] = nouns[0]
    return controllers


def _subject(leaves: Sequence[Part], verb: int, last_subject: str) -> str:
    before = [leaf for leaf in leaves[:verb] if leaf.label != "RB"]
    if not before:
        return ""
    if before[-1].word in ("and", CONJUNCTION):
        return last_subject
    if before[-1].word == "there":
        return next((leaf.variable for leaf in leaves[verb:] if leaf.role is Role.SLOT), "")
    if before[-1].word in SUBJECT_RELATIVES:
        antecedents = [leaf for leaf in before[:-1] if leaf.word != ","]
        return antecedents[-1].variable if antecedents and antecedents[-1].is_open else ""
    if before[-1].word in (",", CLOSING_COMMA):
        return before[0].variable if before[0].role is Role.SLOT else ""
    edges = [at + 1 for at, leaf in enumerate(before) if leaf.word in _CLAUSE_EDGES]
    first = before[max(edges, default=0) :][:1]
    if first and first[0].word == "it" and leaves[0].role is Role.FOOT:
        return leaves[0].variable
    return first[0].variable if first and is_noun_slot(first[0]) else ""


def _inflected(
    root: Part,
    is_auxiliary: bool,
    stacks: bool,
    controllers: Mapping[int, str],
    numbers: Mapping[str, str],
) -> Part:
    leaves = root.leaves()
    words: dict[int, Part] = {}
    for position, variable in controllers.items():
        leaf, plural = leaves[position], numbers[variable] == "pl"
        label = ("VBP" if plural else "VBZ") if leaf.label in ("VBZ", "VBP") else leaf.label
        word = agree(leaf.word, plural)
        if word == "them" and any(each.label in FINITE_TAGS for each in leaves[position + 1 :][:1]):
            word = "they"
        words[id(leaf)] = replace(leaf, word=word, label=label)
    required = dict(numbers)
    for position, leaf in enumerate(leaves[1:-1], 1):
        # "the parts of X are Y", and "X is a Y".
        complement, own_number = (
            leaves[position + 1],
            COPULA_NUMBERS.get(words.get(id(leaf), leaf).word),
        )
        is_one_of = any(each.word == "one" for each in leaves[:position])
        if (
            own_number
            and not is_one_of
            and complement.role is Role.SLOT
            and complement.label == "NP"
        ):
            required.setdefault(complement.variable, own_number)
    sites = _verb_features(leaves, controllers, numbers)
    has_relative = any(leaf.word in SUBJECT_RELATIVES for leaf in leaves)

    has_subject = is_noun_slot(leaves[0]) and leaves[1].label in FINITE_TAGS
    # An aside inside "the leader of A" would keep the reader waiting for the verb.
    verb = next((at for at, leaf in enumerate(leaves) if leaf.label in FINITE_TAGS), 0)
    embedded = [each for each in leaves[1:verb] if is_noun_slot(each) and not stacks]
    subject_number = required.get(leaves[0].variable, "?Num")

    def change(part: Part) -> Part:
        if part is root and part.label == "S" and not is_auxiliary:
            # "and has B" can follow only a clause that begins with its subject.
            part = (
                part.having(subject="+", num=subject_number)
                if has_subject
                else part.having(subject="-")
            )
        if part is leaves[0] and has_subject:
            return part.having(cat="NP|PRP", num=subject_number)
        if (
            part.label == "S"
            and part.role is not Role.FOOT
            and part.variable
            and not (part.children and is_auxiliary)
        ):
            # Only a clause whose main verb is its event's can follow "when".
            is_own = sites.get(part.variable, {}).get("mode") == "finite" and not has_relative
            return part.having(mode="finite" if is_own or part.role is Role.SLOT else "other")
        if part is root:
            # A second modifier of a name would be heard as a modifier of the first one's noun.
            is_closed = not stacks and is_auxiliary and part.label != "S"
            return part.having(
                **_root_features(part, leaves, required), **dict([CLOSED] * is_closed)
            )
        if part.role is Role.SITE and part.label == "VP":
            return part.having(**sites.get(part.variable, {}))
        if any(part is each for each in embedded):
            part = part.having(aside="-")
        if part.role is Role.SLOT and part.variable in required:
            return part.having(num=required[part.variable])
        return words.get(id(part), part)

    return root.mapped(change) or root


def _verb_features(
    leaves: Sequence[Part], controllers: Mapping[int, str], numbers: Mapping[str, str]
) -> dict[str, dict[str, str]]:
    """What a modifier may ask of each event's verb phrase."""
    sites = {}
    for position, leaf in enumerate(leaves):
        if leaf.role is Role.NAME and leaf.label.startswith("V"):
            finite = position if leaf.label in FINITE_TAGS else position - 1
            features = {"voice": voice(leaves, position), "mode": "other"}
            if finite in controllers and leaves[finite].label in FINITE_TAGS:
                features |= {"mode": "finite", "num": numbers[controllers[finite]]}
            sites[leaf.variable] = features
    return sites


def _root_features(
    root: Part, leaves: Sequence[Part], numbers: Mapping[str, str]
) -> dict[str, str]:
    """The features that an auxiliary tree requires of its site, put in its root's top."""
    if leaves[0].role is not Role.FOOT:
        return {}
    features = {"num": numbers[root.variable]} if root.variable in numbers else {}
    if root.label == "S" and any(leaf.label in FINITE_TAGS for leaf in leaves[2:3]):
        features["subject"] = "+"
    if root.label == "NP" and (leaves[1].word in RELATIVES or leaves[1].word == ","):
        features["aside"] = "+"
    if root.label == "VP" and leaves[1].word == "by":
        features["voice"] = "passive"
    if root.label == "VP" and "and" in (leaves[1].word, leaves[min(2, len(leaves) - 1)].word):
        features["mode"] = "finite"
    return features
