"""The trees that a table of format 2 implies.

Where two of its trees differ by one slot and the words that link it, others can take that too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from grammars.english.words import ARTICLES
from grammars.model.attribute_grammar import STOPS, Tokens, Tree, is_slot, neighbours

_LONGEST_LINK, _OPENING, _LEAST_PAIRS = 4, 2, 2
_MOST_IMPLIED = 2000

# A sentence's opening, a slot, whether the place is after it, and the token on the other side.
_Site = tuple[Tokens, str, bool, str]


def implied_trees(trees: Mapping[Tree, int]) -> list[Tree]:
    """For each set of slots that no tree has, the likeliest one that modifiers make."""
    modifiers: dict[_Site, Counter[Tokens]] = defaultdict(Counter)
    for tree, times in trees.items():
        for site, tokens, rest in _removals(tree.tokens):
            if tree._replace(tokens=rest) in trees:
                modifiers[site][tokens] += times
    known, found = set(map(_key, trees)), list[Tree]()
    latest = list(trees.items())
    while latest and len(found) < _MOST_IMPLIED:
        best: dict[object, tuple[int, Tree]] = {}
        for tree, times in latest:
            for uses, larger in _adjoined(tree, modifiers):
                if (key := _key(larger)) not in known:
                    best[key] = max(best.get(key, (0, larger)), (times * uses, larger))
        known.update(best)
        latest = [(tree, score) for score, tree in sorted(best.values(), reverse=True)]
        found += (tree for tree, _ in latest)
    return found[:_MOST_IMPLIED]


def _key(tree: Tree) -> object:
    return tree.act, tree.place, frozenset(filter(is_slot, tree.tokens))


def _adjoined(tree: Tree, modifiers: Mapping[_Site, Counter[Tokens]]) -> Iterator[tuple[int, Tree]]:
    tokens = tree.tokens
    for at, slot in ((at, each) for at, each in enumerate(tokens) if is_slot(each)):
        for is_after, outside in enumerate(neighbours(tokens, at)):
            site, cut = (tokens[:_OPENING], slot, bool(is_after), outside), at + is_after
            for added, uses in modifiers.get(site, {}).items():
                # The same linking word twice reads badly: "with a ... with a ...".
                if uses >= _LEAST_PAIRS and set(added).intersection(tokens) <= {*ARTICLES, ","}:
                    yield uses, tree._replace(tokens=(*tokens[:cut], *added, *tokens[cut:]))


def _removals(tokens: Tokens) -> Iterator[tuple[_Site, Tokens, Tokens]]:
    """Each slot that stands by another, with its link, and the tree that is left without them."""
    for left, right in pairwise(at for at, each in enumerate(tokens) if is_slot(each)):
        link = tokens[left + 1 : right]
        if len(link) > _LONGEST_LINK or any(w in STOPS or w.startswith("{") for w in link):
            continue
        rest = (*tokens[: left + 1], *tokens[right + 1 :])
        site = rest[:_OPENING], tokens[left], True, neighbours(rest, left)[1]
        yield site, (*link, tokens[right]), rest
        if link in ((), (",",)):
            rest = (*tokens[:left], *tokens[right:])
            site = rest[:_OPENING], tokens[right], False, neighbours(rest, left)[0]
            yield site, (tokens[left], *link), rest
