"""The trees for a set of slots: those that were seen, and those that adjunction makes of them.

Where two seen trees differ by one slot and the words that link it, the difference is an auxiliary
tree: `{price}` before `{kind}`, or `with a {rating}` after `{landmark}`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from math import log10
from typing import NamedTuple

from grammars.english.articles import DEFINITE, INDEFINITE
from grammars.model.attribute_grammar import (
    STOPS,
    AttributeGrammar,
    Tokens,
    Tree,
    is_slot,
    neighbours,
    slots_of,
)

_LONGEST_LINK = 4
_OPENING = 2
_LEAST_PAIRS = 2
_DISCOUNT = 0.7  # a tree seen once may be a writer's slip
_ADJUNCTION = -0.3  # a tree that was seen whole is safer
_MOST_TREES = 30
_REMEMBERED = 4096


class Adjunct(NamedTuple):
    """An auxiliary tree: `tokens` stand before or after the phrase in the slot `host`."""

    host: str
    is_after: bool
    tokens: Tokens


class Derived(NamedTuple):
    """A tree for a set of slots: a seen one, with any `modifiers` that were adjoined to it."""

    score: float
    tokens: Tokens
    initial: Tokens
    modifiers: tuple[Adjunct, ...] = ()


class _Site(NamedTuple):
    """A place where a modifier was seen: by a host and a word, after an opening."""

    opening: Tokens
    host: str
    is_after: bool
    outside: str


class Trees:
    """Finds the likeliest trees for an act, a place in the text and a set of slots."""

    def __init__(self, grammar: AttributeGrammar) -> None:
        totals: Counter[tuple[str, str]] = Counter()
        for tree, times in grammar.trees.items():
            totals[tree.act, tree.place] += times
        self._seen: dict[tuple[str, str, frozenset[str]], list[Derived]] = defaultdict(list)
        pairs: Counter[tuple[_Site, Tokens]] = Counter()
        sites: Counter[_Site] = Counter()
        for tree, times in grammar.trees.items():
            score = log10((times - _DISCOUNT) / totals[tree.act, tree.place])
            key = tree.act, tree.place, slots_of(tree.tokens)
            self._seen[key].append(Derived(score, tree.tokens, tree.tokens))
            for site, _ in _sites(tree.tokens):
                sites[site] += times
            for site, tokens, rest in _removals(tree.tokens):
                if Tree(tree.act, tree.place, rest) in grammar.trees:
                    pairs[site, tokens] += times
        self._modifiers: dict[tuple[_Site, str], list[tuple[float, Tokens]]] = defaultdict(list)
        for (site, tokens), times in pairs.items():
            if times >= _LEAST_PAIRS:
                (slot,) = slots_of(tokens)
                score = log10(times / (times + sites[site]))
                self._modifiers[site, slot].append((score, tokens))
        self.of = lru_cache(maxsize=_REMEMBERED)(self._of)

    def _of(self, act: str, place: str, slots: frozenset[str]) -> list[Derived]:
        """Best first."""
        found = {each.tokens: each for each in self._seen.get((act, place, slots), ())}
        for slot in sorted(slots) if len(slots) > 1 else ():
            for smaller in self.of(act, place, slots - {slot}):
                for each in self._adjoined(smaller, slot):
                    known = found.get(each.tokens)
                    if not known or (known.modifiers and each.score > known.score):
                        found[each.tokens] = each
        return nlargest(_MOST_TREES, found.values())

    def _adjoined(self, tree: Derived, slot: str) -> Iterator[Derived]:
        for site, at in _sites(tree.tokens):
            for score, tokens in self._modifiers.get((site, slot), ()):
                # The same linking word twice reads badly: "with a ... with a ...".
                if set(tokens).intersection(tree.tokens) <= {INDEFINITE, DEFINITE, ","}:
                    yield Derived(
                        tree.score + score + _ADJUNCTION,
                        (*tree.tokens[:at], *tokens, *tree.tokens[at:]),
                        tree.initial,
                        (*tree.modifiers, Adjunct(site.host, site.is_after, tokens)),
                    )


def _sites(tokens: Tokens) -> Iterator[tuple[_Site, int]]:
    """Each place beside a slot, with its position."""
    for at, token in enumerate(tokens):
        if is_slot(token):
            before, after = neighbours(tokens, at)
            yield _Site(tokens[:_OPENING], token, False, before), at
            yield _Site(tokens[:_OPENING], token, True, after), at + 1


def _removals(tokens: Tokens) -> Iterator[tuple[_Site, Tokens, Tokens]]:
    """Each slot that stands by another, with its link, and the tree that is left without them."""
    slots = [at for at, token in enumerate(tokens) if is_slot(token)]
    for left, right in pairwise(slots):
        link = tokens[left + 1 : right]
        if len(link) > _LONGEST_LINK or any(w in STOPS or w.startswith("{") for w in link):
            continue
        rest = (*tokens[: left + 1], *tokens[right + 1 :])
        site = _Site(rest[:_OPENING], tokens[left], True, neighbours(rest, left)[1])
        yield site, (*link, tokens[right]), rest
        if link in ((), (",",)):
            rest = (*tokens[:left], *tokens[right:])
            site = _Site(rest[:_OPENING], tokens[right], False, neighbours(rest, left)[0])
            yield site, (tokens[left], *link), rest
