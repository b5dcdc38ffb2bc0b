"""A derivation's score: its features, times their weights."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from realiser.kernel.compiled import Scorer
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import LANGUAGE_MODEL_ALONE, dot
from tag.derivation import Derivation
from tag.elementary import ElementaryTree

_LANGUAGE_MODEL, _WORDS, _ORDER = "language model", "words", "modifier order"


def rounded(score: float) -> float:
    """To nine places: sums of the same terms in another order must tie, so that words decide."""
    return round(score * 1e9) / 1e9 if abs(score) < 1e6 else score


@dataclass(frozen=True, slots=True)
class Ranker:
    """Scores derivations.

    Higher is better. `features` gives the vector that tuning and `explain` see, of:

    - the sentence's log10 probability, and its number of tokens;
    - the `tree_features` of each of its trees;
    - `order` of the `order_label`s of inner and outer, for each auxiliary tree that adjoins at
      the root of another.

    The search adds up the same dot product a part at a time.
    """

    language_model: LanguageModel | None = None
    weights: Mapping[str, float] = field(default_factory=lambda: LANGUAGE_MODEL_ALONE)
    tree_features: Callable[[ElementaryTree], Mapping[str, float]] | None = None
    order_label: Callable[[ElementaryTree], Hashable] | None = None
    order: Callable[[Any, Any], float] | None = None

    def features(self, derivation: Derivation, words: Sequence[str] = ()) -> dict[str, float]:
        """`words` are the derivation's, if the caller has them."""
        sums: dict[str, float] = {}
        if self.tree_features:
            for tree in derivation.trees():
                for name, value in self.tree_features(tree).items():
                    sums[name] = sums.get(name, 0) + value
        if self.order and self.order_label:
            labels = (map(self.order_label, pair) for pair in derivation.stacked_pairs())
            sums[_ORDER] = sum(self.order(*pair) for pair in labels)
        return sums | self.text_features(" ".join(words or derivation.words()))

    def score(self, derivation: Derivation) -> float:
        return rounded(dot(self.weights, self.features(derivation)))

    @property
    def lm_weight(self) -> float:
        return self.weights.get(_LANGUAGE_MODEL, 0.0)

    @property
    def word_weight(self) -> float:
        return self.weights.get(_WORDS, 0.0)

    @property
    def scorer(self) -> Scorer | None:
        return self.language_model.scorer if self.language_model else None

    def tree_score(self, tree: ElementaryTree) -> float:
        return dot(self.weights, self.tree_features(tree)) if self.tree_features else 0.0

    def label(self, tree: ElementaryTree) -> Hashable:
        """None where the tree's place among modifiers cannot change the score."""
        if tree.schema.auxiliary and self.order_label and self.weights.get(_ORDER):
            return self.order_label(tree)
        return None

    def order_score(self, inner: Hashable, outer: Hashable) -> float:
        if self.order is None or inner is None:
            return 0.0
        return self.weights[_ORDER] * self.order(inner, outer)

    def text_features(self, text: str) -> dict[str, float]:
        features: dict[str, float] = {_WORDS: len(text.split())}
        if self.language_model:
            features[_LANGUAGE_MODEL] = self.language_model.score((text,))
        return features
