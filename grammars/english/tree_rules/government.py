"""Whether each relation of a tree for several joins its own two ends, as a reader hears them.

"A is located in C, the capital of B" ties A to C, where the facts tie A to B and B to C.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from grammars.english.clauses import is_finite
from grammars.english.kinds import is_containment
from grammars.english.paraphrases import says
from grammars.english.relations.names import relation_name
from grammars.english.relations.word_classes import is_participle, verb_of
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import (
    ARTICLES,
    CLAUSE_CONJUNCTION,
    CONJUNCTION,
    FUNCTION_WORDS,
    POSSESSIVES,
    RELATIVES,
)
from grammars.worded_tree import WordedTree

_JOINTS = frozenset(("and", CONJUNCTION, CLAUSE_CONJUNCTION))


@lru_cache(maxsize=16384)
def joins_own_ends(tree: WordedTree) -> bool:
    if len(tree.relations) < 2 or sum(bool(each.variable) for each in tree.tokens) < 3:
        return True
    facts = {frozenset((subject, object_)) for subject, _, object_ in tree.relations}
    joined = {next((e for e in options if e in facts), None) for options in _links(tree)}
    return joined == facts and not _borrows_a_verb(tree)


def _links(tree: WordedTree) -> Iterator[list[frozenset[str]]]:
    """For each slot after the first, the pairs of which a reader may take it to make one."""
    tokens = tree.tokens
    slots = [at for at, each in enumerate(tokens) if each.variable]
    pairs = {(subject, object_) for subject, _, object_ in tree.relations}
    if tokens[0].word and tokens[slots[1] - 1].word == "," and is_finite(_after(tree, slots[1])):
        # "operated by B, A is ..."
        yield [frozenset(tokens[at].variable for at in slots[:2])]
        slots = slots[1:]
    subject, is_in_a_place = tokens[slots[0]].variable, False
    for start, at in pairwise(slots):
        before, own = tokens[start].variable, tokens[at].variable
        words = [each.word for each in tokens[start + 1 : at]]
        after = [each.word for each in tokens[at + 1 :]]
        opening = next((each for each in words if each != ","), "")
        # In "A is a B that ...", B is A itself.
        is_class = tokens[start - 1].word in (*COPULA_NUMBERS, "a", "an") and start != slots[0]
        if opening in RELATIVES and not is_class:
            subject, is_in_a_place = before, opening == "where"
        if words[:1] == [","] and opening in ARTICLES:
            yield [frozenset((before, own))]
        elif _is_new_subject(words, after) and not is_in_a_place and POSSESSIVES.isdisjoint(after):
            subject = own
        elif _JOINTS.isdisjoint(words) and not any(map(is_finite, filter(_is_verb, words))):
            yield [
                frozenset((subject, own)),
                *[frozenset((before, own))] * ((before, own) in pairs),
            ]
        else:
            yield [frozenset((subject, own))]


def _after(tree: WordedTree, at: int) -> str:
    return "".join(each.word for each in tree.tokens[at + 1 : at + 2]) or "."


def _is_verb(word: str) -> bool:
    return word in COPULA_NUMBERS or not is_participle(word)


def _is_new_subject(before: Sequence[str], after: Sequence[str]) -> bool:
    return bool(before and after) and before[-1] in _JOINTS and after[0] in COPULA_NUMBERS


def _borrows_a_verb(tree: WordedTree) -> bool:
    """Whether a place follows the verb of another relation: "was established in 1901 in B"."""
    names = [relation_name(r).words for _, r, _ in tree.relations if not is_containment(r)]
    others = [word.lower() for each in names for word in each]
    subjects = {a for a, r, _ in tree.relations if not is_containment(r)}
    places, last = {b for a, r, b in tree.relations if is_containment(r) and a in subjects}, ""
    for token in tree.tokens:
        if token.word in _JOINTS or token.word in RELATIVES or token.word in COPULA_NUMBERS:
            last = ""
        elif token.word not in FUNCTION_WORDS and verb_of(token.word, "VBZ", "VBD", "VBN"):
            last = token.word
        elif token.variable in places and last and any(says(last, each) for each in others):
            return True
    return False
