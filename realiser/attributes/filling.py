"""Fills a tree's slots with phrases that were seen between the same neighbours."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import dropwhile
from math import log10
from typing import NamedTuple

from corpora.attributes import Attribute
from grammars.english import markers
from grammars.english.syntax import LIST_SEPARATORS
from grammars.english.words import CONJUNCTIONS, PREPOSITIONS
from grammars.model.attribute_grammar import (
    ANY_VALUE,
    SCORED_SUBJECT,
    SCORED_VALUE,
    SUBJECT,
    VALUE,
    AttributeGrammar,
    Tokens,
    is_slot,
    neighbours,
)
from realiser.attributes.adjunction import Derived

_SMOOTHING = 1.0


class Filled(NamedTuple):
    """A tree with the phrase for each of its slots."""

    tree: Derived
    phrases: Mapping[str, Tokens]
    score: float  # of the phrases


class Phrases:
    """The phrases for each slot and value, by the words on either side of them."""

    def __init__(self, grammar: AttributeGrammar) -> None:
        self._rows: dict[tuple[str, str, str, str], dict[Tokens, int]] = defaultdict(dict)
        self._values: set[tuple[str, str]] = set()
        for (slot, value, tokens, before, after), times in grammar.phrases.items():
            self._rows[slot, value, before, after][tokens] = times
            self._values.add((slot, value))
        self._best: dict[tuple[str, str, str, str], tuple[float, Tokens] | None] = {}

    def can_say(self, attribute: Attribute) -> bool:
        return (attribute.slot, self.key(attribute)) in self._values

    def key(self, attribute: Attribute) -> str:
        """The value under which its phrases are listed."""
        is_listed = (attribute.slot, attribute.value) in self._values
        return attribute.value if is_listed or not attribute.names else ANY_VALUE

    def fill(self, tree: Derived, values: Mapping[str, str]) -> Filled | None:
        """`values` gives each slot's key. None if a slot has no phrase for its place."""
        phrases, total = {}, 0.0
        for at, token in enumerate(tree.tokens):
            if is_slot(token):
                found = self._phrase((token, values[token], *neighbours(tree.tokens, at)))
                if found is None or (
                    values[token] == markers.DENIAL and _goes_on(tree.tokens[at + 1 :])
                ):
                    return None
                total += found[0]
                phrases[token] = found[1]
        return Filled(tree, phrases, total)

    def scored_words(self, filled: Filled, values: Mapping[str, str]) -> list[str]:
        """The sentence as the language model was trained on it."""
        words = []
        for token in filled.tree.tokens[:-1]:
            for word in filled.phrases.get(token, (token,)):
                if word == VALUE:
                    words.append(SCORED_VALUE if values[token] == ANY_VALUE else values[token])
                else:
                    words.append(SCORED_SUBJECT if word == SUBJECT else word)
        return words

    def _phrase(self, key: tuple[str, str, str, str]) -> tuple[float, Tokens] | None:
        if key not in self._rows:
            return None
        if key not in self._best:
            row = self._rows[key]
            tokens = max(sorted(row), key=row.__getitem__)
            self._best[key] = log10(row[tokens] / (sum(row.values()) + _SMOOTHING)), tokens
        return self._best[key]


def _goes_on(following: Tokens) -> bool:
    """Whether a list goes on, so that a denial would cover it: "not for Linux and for Mac"."""
    rest = tuple(dropwhile(lambda each: each in LIST_SEPARATORS or each in CONJUNCTIONS, following))
    words = tuple(dropwhile(lambda each: each in PREPOSITIONS, rest))
    return rest != following and any(map(is_slot, words[:1]))
