"""Finds the best texts for a subject's attributes: sentences that between them say each once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import nlargest
from itertools import combinations, islice
from typing import NamedTuple

from grammars.model.attribute_grammar import FIRST, NEXT, SUBJECT, AttributeGrammar, is_slot
from realiser.attributes.adjunction import Trees
from realiser.attributes.filling import Filled, Phrases
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import dot

_MOST_FILLED = 12
_MOST_LEFT_OUT = 3
_REMEMBERED = 20_000

# Each slot with the key of its value.
Pairs = frozenset[tuple[str, str]]


class FilledSentence(NamedTuple):
    """A tree whose slots have their phrases, with its score and features."""

    score: float
    filled: Filled
    features: Mapping[str, float]


class Cover(NamedTuple):
    """Sentences that between them say each attribute once."""

    score: float
    sentences: tuple[FilledSentence, ...]

    @property
    def features(self) -> dict[str, float]:
        sums: Counter[str] = Counter()
        for each in self.sentences:
            sums.update(each.features)
        return {name: float(value) for name, value in sums.items()}


class Coverer:
    """Searches the ways to divide a subject's attributes among sentences."""

    def __init__(
        self,
        grammar: AttributeGrammar,
        language_model: LanguageModel | None,
        weights: Mapping[str, float],
    ) -> None:
        self.trees, self.phrases = Trees(grammar), Phrases(grammar)
        self._language_model, self._weights = language_model, weights
        self._positions = _usual_positions(grammar)
        self._sentences = lru_cache(maxsize=_REMEMBERED)(self._made)
        self.sequels = lru_cache(maxsize=_REMEMBERED)(self._sequels)

    def widest(self, act: str, is_named: bool, pairs: Pairs, n_best: int) -> list[Cover]:
        """The best texts among those that leave out the fewest of the pairs."""
        for size in range(len(pairs), max(len(pairs) - _MOST_LEFT_OUT, 0) - 1, -1):
            subsets = map(frozenset, combinations(sorted(pairs), size))
            found = (self._covers(act, is_named, each, n_best) for each in subsets)
            if covers := max(filter(None, found), key=lambda each: _score(each[0]), default=None):
                return covers
        return []

    def _covers(self, act: str, is_named: bool, pairs: Pairs, n_best: int) -> list[Cover]:
        found = []
        for own in _subsets(pairs, least=0 if act else 1):
            firsts = self._sentences(act, FIRST, is_named, own)
            if not firsts and not is_named and not act:
                firsts = self._sentences(act, NEXT, is_named, own)
            found += self._continued(firsts[:n_best], is_named, pairs - own, n_best)
        return nlargest(n_best, found, key=_score)

    def position(self, slot: str) -> float:
        """How far into a text the slot usually comes."""
        return self._positions.get(slot, 1.0)

    def _sequels(self, is_named: bool, pairs: Pairs, n_best: int) -> list[Cover]:
        """Later sentences, in the order in which their earliest slots usually come."""
        if not pairs:
            return [Cover(0.0, ())]
        earliest = min(pairs, key=lambda pair: (self.position(pair[0]), pair))
        found = []
        for others in _subsets(pairs - {earliest}, least=0):
            own = others | {earliest}
            sentences = self._sentences("", NEXT, is_named, own)
            found += self._continued(sentences[:n_best], is_named, pairs - own, n_best)
        return nlargest(n_best, found, key=_score)

    def _continued(
        self, sentences: list[FilledSentence], is_named: bool, rest: Pairs, n_best: int
    ) -> list[Cover]:
        return [
            Cover(sentence.score + each.score, (sentence, *each.sentences))
            for sentence in sentences
            for each in self.sequels(is_named, rest, n_best)
        ]

    def _made(self, act: str, place: str, is_named: bool, pairs: Pairs) -> list[FilledSentence]:
        values = dict(pairs)
        trees = self.trees.of(act, place, frozenset(values))
        suited = (
            each
            for each in trees
            if (SUBJECT in each.tokens) == is_named or (is_named and place == NEXT)
        )
        filled = filter(None, (self.phrases.fill(each, values) for each in suited))
        found = [self._scored(each, values) for each in islice(filled, _MOST_FILLED)]
        return sorted(found, key=lambda each: -each.score)

    def _scored(self, filled: Filled, values: Mapping[str, str]) -> FilledSentence:
        words = self.phrases.scored_words(filled, values)
        features = {
            "tree frequency": filled.tree.score,
            "phrase frequency": filled.score,
            "sentences": 1.0,
            "words": float(len(" ".join(words).split())),
            "language model": self._language_model.score(words) if self._language_model else 0.0,
        }
        return FilledSentence(round(dot(self._weights, features), 9), filled, features)


def _score(cover: Cover) -> float:
    return round(cover.score, 9)


def _subsets(pairs: Pairs, least: int) -> Iterator[Pairs]:
    ordered = sorted(pairs)
    for size in range(least, len(ordered) + 1):
        yield from map(frozenset, combinations(ordered, size))


def _usual_positions(grammar: AttributeGrammar) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    uses: Counter[str] = Counter()
    for tree, times in sorted(grammar.trees.items()):
        slots = list(filter(is_slot, tree.tokens))
        for at, slot in enumerate(slots):
            sums[slot] += times * ((tree.place == NEXT) + at / len(slots)) / 2
            uses[slot] += times
    return {slot: total / uses[slot] for slot, total in sums.items()}
