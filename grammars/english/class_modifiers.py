"""The facts that join the noun of their subject's class: "an Irish botanist", "a town in Peru"."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.clauses import CLASS_NOUN, MODALS, OBJECT, SLOTS, SUBJECT, Clause, Words
from grammars.english.entailments import is_quality
from grammars.english.family import is_reducible
from grammars.english.lists import word_set
from grammars.english.markers import PERSONAL_RELATIVE, RESTRICTIVE
from grammars.english.relations.word_classes import STATIVE_PARTICIPLES, is_adjective, is_participle
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.tree_rules.attachment import lead_of
from grammars.english.values import Value
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS

_PLACING = word_set("descriptions", "placing_verbs")
_SEATED = word_set("descriptions", "seating_verbs")
_MOST_BEFORE, _LONGEST_BEFORE = 2, 2


class Position(IntEnum):
    """Where a modifier stands beside the noun, in the order in which they are preferred."""

    BEFORE = 0  # "a shipping company"
    MAKER = 1  # "a novel by B"
    PLACE = 2  # "a town in B"
    PARTICIPLE = 3  # "a college founded in B"
    POSSESSION = 4  # "a town with B inhabitants"
    RELATIVE = 5  # "a ferry that serves B"


# What may follow a modifier, and still be heard as the noun's own.
_SEQUELS = {
    Position.MAKER: Position.PARTICIPLE,
    Position.PLACE: Position.POSSESSION,
    Position.POSSESSION: Position.POSSESSION,
}


class ClassModifier(NamedTuple):
    """Words and slots round `CLASS_NOUN`. Of those before it, a lower `rank` stands nearer.

    One that `is_present` or not has lost that tense, and needs it of the noun's own clause.
    """

    tokens: Words
    position: Position
    rank: int = 0
    is_present: bool | None = None


def is_classing(clause: Clause) -> bool:
    """Whether the clause is "A is a B"."""
    is_copula = clause.owner == SUBJECT and not clause.noun and clause.finite in COPULA_NUMBERS
    return is_copula and clause.words[1:] in (("a", OBJECT), ("an", OBJECT))


def may_precede(value: Value, classes: Collection[str]) -> bool:
    """Whether the value fits there: not "a folk music musician", or "a shipping public company"."""
    words = value.short_text.lower().split()
    is_short = len(words) <= _LONGEST_BEFORE and all(e.replace("-", "").isalpha() for e in words)
    nouns = [each.lower().split() for each in classes]
    is_repeat = any(own[:5] == word[:5] for each in nouns for own in each for word in words)
    if any(each[1:] and is_adjective(each[0]) for each in nouns) and not is_quality(value.text):
        return False
    return is_short and not is_repeat and FUNCTION_WORDS.isdisjoint(words)


def modifier_of_row(tokens: Words, rank: int, is_present: bool) -> ClassModifier:
    if tokens[0] != CLASS_NOUN:
        return ClassModifier(tokens, Position.BEFORE, rank)
    position = {"by": Position.MAKER, "with": Position.POSSESSION}.get(tokens[1], Position.PLACE)
    if is_participle(tokens[1]):
        position = Position.PARTICIPLE
    return ClassModifier(tokens, position, 0, None if position is Position.MAKER else is_present)


@lru_cache(maxsize=4096)
def modifier_of(clause: Clause, is_person: bool, is_plain: bool) -> ClassModifier | None:
    """The clause without its subject. Unless it `is_plain`, it keeps its verb too."""
    if clause.owner != SUBJECT or clause.noun or is_classing(clause):
        return None
    if is_plain and not clause.verb and (reduced := _reduced(clause, is_person)):
        return reduced
    is_copula = clause.finite in COPULA_NUMBERS and not is_participle(clause.words[1])
    if is_copula or "also" in clause.words or (clause.finite in MODALS and is_person):
        return None
    relative = PERSONAL_RELATIVE if is_person else RESTRICTIVE
    return ClassModifier((CLASS_NOUN, relative, *clause.words), Position.RELATIVE)


def _reduced(clause: Clause, is_person: bool) -> ClassModifier | None:
    verb, *rest = clause.words
    is_present, is_copula = clause.is_present, verb in COPULA_NUMBERS
    if is_copula and len(rest) == 1 and rest[0] not in SLOTS and is_adjective(rest[0]):
        is_state = (is_participle(rest[0]) and "-" not in rest[0]) or rest[0][0] == "a"
        words = rest[0], CLASS_NOUN
        return None if is_state else ClassModifier(words, Position.BEFORE, 10**6, is_present)
    if OBJECT not in rest:
        is_had = lead_of(clause.words) in ("has", "had") and not is_person
        words_ = (CLASS_NOUN, "with", *rest)
        return ClassModifier(words_, Position.POSSESSION, 0, is_present) if is_had else None
    if lead_of(clause.words) in ("has", "had"):
        had = ClassModifier((CLASS_NOUN, "with", *rest), Position.POSSESSION, 0, is_present)
        return None if is_person else had
    is_placing = dictionary.lemma_as(rest[0] if is_copula else verb, "VBZ", "VBD") in _PLACING
    phrase = rest[is_copula and is_placing :]
    if (is_copula or is_placing) and phrase[0] in PREPOSITIONS:
        is_suited = phrase[0] == "from" or not (is_person or phrase[0] == "at")
        place = ClassModifier((CLASS_NOUN, *phrase), Position.PLACE, 0, is_present)
        return place if is_suited else None
    if not (is_copula and is_reducible(clause.words)):
        return None
    position = Position.PLACE if rest[0] in _SEATED and rest[1] == "in" else Position.PARTICIPLE
    tense = is_present if rest[0] in STATIVE_PARTICIPLES - word_set("kinds", "lasting") else None
    return ClassModifier((CLASS_NOUN, *rest), position, 0, tense)


def stacked(
    offered: Sequence[ClassModifier | None], is_present: bool
) -> list[tuple[int, ClassModifier]]:
    """Those that one noun can take together, the innermost first, each with its place in `offered`.

    `is_present` is the tense of the noun's clause.
    """
    usable = [(at, e) for at, e in enumerate(offered) if e and e.is_present in (None, is_present)]
    before = [each for each in usable if each[1].position is Position.BEFORE][:_MOST_BEFORE]
    after = sorted((e for e in usable if e[1].position), key=lambda each: each[1].position)
    chosen = after[:1]
    for at, each in after[1:]:
        last = chosen[-1][1]
        if each.position is _SEQUELS.get(last.position) and last.tokens[1] != "and":
            is_second = each.position is last.position
            tokens = (CLASS_NOUN, "and", *each.tokens[2:]) if is_second else each.tokens
            chosen.append((at, each._replace(tokens=tokens)))
    return [*sorted(before, key=lambda each: each[1].rank), *chosen]
