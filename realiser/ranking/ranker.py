"""What makes one sentence better than another."""

from collections.abc import Callable
from dataclasses import dataclass

from realiser.ranking.language_model import LanguageModel
from tag.derivation import Derivation
from tag.elementary import ElementaryTree

# Sums of the same terms in another order must tie, so that the words decide.
_SCORE_DIGITS = 9


@dataclass(frozen=True, slots=True)
class Ranker:
    """Higher is better. A sentence's score is the sum of:

    - `lm_weight` times its log10 probability;
    - `word_weight` times its number of tokens;
    - `tree_score` of each of its trees;
    - `order_score` of the `order_label`s of inner and outer, for each auxiliary tree that adjoins
      at the root of another. Without `order_label`, a tree's label is its family.
    """

    language_model: LanguageModel | None = None
    lm_weight: float = 1.0
    word_weight: float = 0.0
    tree_score: Callable[[ElementaryTree], float] | None = None
    order_label: Callable[[ElementaryTree], str] | None = None
    order_score: Callable[[str, str], float] | None = None

    def label(self, tree: ElementaryTree) -> str:
        return self.order_label(tree) if self.order_label else tree.schema.family

    def score(self, derivation: Derivation) -> float:
        """The score that the search gives this derivation."""
        structural = 0.0
        if self.tree_score:
            structural += sum(map(self.tree_score, derivation.trees()))
        if self.order_score:
            for inner, outer in derivation.stacked_pairs():
                structural += self.order_score(self.label(inner), self.label(outer))
        return self.total(" ".join(derivation.words()), structural)

    def total(self, text: str, structural: float) -> float:
        """The score of a sentence whose tree and order scores add up to `structural`."""
        score = structural + self.word_weight * len(text.split())
        if self.language_model and self.lm_weight:
            score += self.lm_weight * self.language_model.score((text,))
        return round(score, _SCORE_DIGITS)
