"""Makes each modifier, conjunct and pronoun be heard as belonging to its own entity.

A noun phrase has the feature `tail`, for what follows its name. Each slot admits only the tails
after which the rest of its tree is still understood, and a tree's last slot hands its tail up, so
that no conjunct follows a clause about something else.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from grammars.english.articles import DEFINITE
from grammars.english.clauses import OBJECT
from grammars.english.relations.word_classes import (
    STATIVE_PARTICIPLES,
    is_participle,
    is_past,
    listed,
    verb_of,
)
from grammars.english.syntax import COPULA_NUMBERS, PAST_COPULAS, PERFECT_AUXILIARIES
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSOR,
    PREPOSITIONS,
    RELATIVES,
)
from grammars.worded_tree import Leaf, WordedTree, category
from tag.features import Features, Value, Variable
from tag.trees import NodeKind

_NONE = "none"  # "Lund", "Lund, Sweden"
_LOOSE = "loose"  # "Acme in Lund", which after "was founded by" would tell where that happened
_PHRASE = "phrase"  # "Lund, founded in 990,"
_CLAUSE = "clause"  # "Lund, which is old,"
_OPEN = "open"  # "Lund where Ida lives"
_ASIDES = frozenset((_NONE, _PHRASE, _CLAUSE))
_AFTER_EVENT = Variable("Tail", _ASIDES | {_OPEN})
_AFTER_STATE = Variable("Tail", _ASIDES | {_OPEN, _LOOSE})
# "and" may follow a closed phrase, but not the comma that stands for "and" in a longer list.
_BEFORE_CONJUNCT = Variable("Before", frozenset((_NONE, _LOOSE, _PHRASE)))

# On a sentence: whether a later "its" would be heard as the entity that it is about.
_CLEAR = "clear"
# On a sentence: the auxiliary that a conjunct may leave out or, after "the N of A", its owner.
LEAD, NOUN = "lead", "noun"
# The categories of a name as a class, as in "is a {object}", and of that phrase's noun.
CLASS, CLASS_HEAD = "NPC", "NC"
_SHARES = "shares"
_NEVER_PASSIVE = listed("intransitive_verbs")


@lru_cache(maxsize=16384)
def tail_of(tree: WordedTree, modifies_place: bool) -> Value | None:
    """What a modifier of a noun phrase makes of it. None for any other tree."""
    tokens = tree.tokens
    if not tree.modifies_noun or len(tokens) < 3:
        return None
    is_comma = tokens[1].word == "," and bool(tokens[2].variable)
    if modifies_place and (is_comma or (tokens[1].word in PREPOSITIONS and _last_slot(tokens))):
        return _AFTER_EVENT
    if tokens[1].word == "," and is_participle(tokens[2].word):
        return _LOOSE  # "was preceded by B, followed by C"
    if tokens[-1].word in (CLOSING_COMMA, ")"):
        return _PHRASE if RELATIVES.isdisjoint(each.word for each in tokens) else _CLAUSE
    return _LOOSE if tokens[1].word in PREPOSITIONS else _OPEN


@lru_cache(maxsize=16384)
def attachment(tree: WordedTree, modifies_place: bool, has_rival: bool) -> Features:
    """The equations for an entry. A rival is another entity that the same pronoun would suit."""
    tokens, root = tree.tokens, tree.schema.root
    tail, last = tail_of(tree, modifies_place), _last_slot(tokens)
    is_sentence = category(root) == "S" and not is_fronted(tree)
    handed_up = _AFTER_STATE if tail != _AFTER_EVENT and _is_state(tokens) else _AFTER_EVENT
    if tail == _PHRASE:
        handed_up = replace(handed_up, allowed=(handed_up.allowed or _ASIDES) & {_NONE, _LOOSE})
    equations: list[tuple[str, Value]] = []
    for token in tokens:
        if token.node.kind is NodeKind.SUBSTITUTION and category(token.node) in ("NP", CLASS):
            allowed: Value = _ASIDES
            if token is tokens[0] and is_sentence:
                allowed = _ASIDES | {_LOOSE}
            elif token is last:
                allowed = _NONE if tail == _LOOSE else handed_up
            elif tree.schema.auxiliary:
                allowed = _NONE
            equations.append((f"{token.node.name}.top.tail", allowed))
            if token is not last:
                # In "A, who is from B, whose C is D, has E", "whose" may be A's.
                equations.append(
                    (f"{token.node.name}.top.inner", frozenset((_NONE, _LOOSE, _PHRASE)))
                )
    if tail == _CLAUSE:
        equations.append((f"{root.name}.top.inner", handed_up))
    if tail is not None:
        equations.append((f"{root.name}.top.tail", tail))
    if category(root) == CLASS_HEAD and tokens[0].node.kind is NodeKind.FOOT:
        equations += [
            (f"{tokens[0].node.name}.top.tail", _NONE),
            (f"{root.name}.bot.tail", handed_up),
        ]
    if is_sentence:
        equations.append((f"{root.name}.bot.tail", handed_up))
        equations += _sharing(tree)
        if tree.schema.auxiliary:
            foot = tokens[0].node.name
            equations += [
                (f"{foot}.top.tail", _BEFORE_CONJUNCT),
                (f"{foot}.top.before", frozenset((_NONE, _LOOSE))),
                (f"{root.name}.bot.before", _BEFORE_CONJUNCT),
            ]
            if tokens[1].word == CLAUSE_CONJUNCTION and tokens[2].word != DEFINITE:
                equations.append((f"{root.name}.top.{_CLEAR}", "+"))
        elif has_rival and not (
            tokens[0].variable and category(tokens[0].node) in ("NP", POSSESSOR)
        ):
            equations.append((f"{root.name}.top.{_CLEAR}", "-"))
    return tuple(equations)


def is_fronted(tree: WordedTree) -> bool:
    """Whether it stands before a sentence: "Born in Solm,"."""
    return category(tree.schema.root) == "S" and tree.leaves[-1].kind is NodeKind.FOOT


@lru_cache(maxsize=16384)
def lacks_relative(tree: WordedTree) -> bool:
    """Whether a modifier drops "who" before an active verb, as "A, graduated from B," does."""
    if not tree.modifies_noun:
        return False
    word = next((each.word for each in tree.tokens[1:] if each.word != ","), "")
    is_passive = word in STATIVE_PARTICIPLES or word in listed("passive_participles")
    is_agentless = all(each.word != "by" for each in tree.tokens)
    return verb_of(word, "VBD") in _NEVER_PASSIVE and is_agentless and not is_passive


def lead_of(words: Sequence[str]) -> str:
    """What "was written by" shares with "was published by", or "has a lid" with "has a handle"."""
    first, second, third = (*words, "", "")[:3]
    if first in COPULA_NUMBERS and is_participle(second):
        return "was" if first in PAST_COPULAS else "is"
    is_counted = not second.islower() or second == OBJECT
    is_word = third.isalpha() and third not in FUNCTION_WORDS
    is_had = second in (*INDEFINITE_ARTICLES, DEFINITE) or (is_counted and is_word)
    is_had |= third == "of" and not is_participle(second)
    if first in PERFECT_AUXILIARIES and is_had:
        return "had" if first == "had" else "has"
    return ""


def _sharing(tree: WordedTree) -> list[tuple[str, Value]]:
    """After "and published by B" only a conjunct with the same auxiliary can follow."""
    root, tokens = tree.schema.root.name, tree.tokens
    asked = {path.rpartition(".")[2]: each for path, each in tree.entry.equations}
    is_conjunct = tokens[1].word == CONJUNCTION
    words = [each.word or each.variable for each in tokens[1 + is_conjunct :]]
    leads = bool(tokens[0].variable) and category(tokens[0].node) == "NP"
    lead = asked.get(LEAD) or (lead_of(words) if leads else "")
    lead = NOUN if _is_about_a_noun(tokens) else lead
    equations: list[tuple[str, Value]] = [
        (f"{root}.bot.{LEAD}", lead or _NONE),
        (f"{root}.bot.{_SHARES}", "+" if LEAD in asked else "-"),
    ]
    if is_conjunct and LEAD not in asked:
        equations.append((f"{tokens[0].node.name}.top.{_SHARES}", "-"))
    return equations


def _is_about_a_noun(tokens: list[Leaf]) -> bool:
    """Whether it begins "the N of A is" or "A's N"."""
    at = next((at for at, each in enumerate(tokens[:-1]) if each.variable), 0)
    is_owned = tokens[at - 1].word in PREPOSITIONS and tokens[at + 1].word in COPULA_NUMBERS
    return category(tokens[0].node) == POSSESSOR or (tokens[0].word == DEFINITE and is_owned)


def is_unclear(equations: Features) -> bool:
    """Whether a pronoun after this main clause could be taken for another of its entities."""
    return any(path.endswith(_CLEAR) for path, value in equations if value == "-")


def _last_slot(tokens: list[Leaf]) -> Leaf | None:
    """The slot that ends the tree, if one does."""
    last = tokens[-2] if tokens[-1].word in (CLOSING_COMMA, ")") else tokens[-1]
    return last if last.node.kind is NodeKind.SUBSTITUTION else None


def _is_state(tokens: list[Leaf]) -> bool:
    """ "A owns B in C" places B, where "A bought B in C" may place the buying."""
    words = [each.word for each in tokens if each.word]
    return words[-1:] == ["of"] or not any(
        is_past(w) and w not in STATIVE_PARTICIPLES for w in words
    )
