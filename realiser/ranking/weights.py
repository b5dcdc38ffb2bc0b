"""The ranker's features, with the weights that tuning starts from. Logarithms are to base 10."""

from collections.abc import Mapping
from itertools import repeat
from operator import mul

LANGUAGE_MODEL_ALONE: Mapping[str, float] = {"language model": 1.0}
_FOLDED = "folded facts"

DEFAULT_WEIGHTS: Mapping[str, float] = {
    "language model": 1.0,
    "words": 1.0,
    "sentences": -4.0,
    "trees": 0.0,
    # How often a tree was seen for its relations, and how much likelier it is with these types.
    "tree frequency": 3.0,
    "event fit": 3.0,
    "argument fit": 1.5,
    "setting fit": 1.0,
    # Words such as "spoken" suit some sorts of subject only, which is a risk with an unknown one.
    "presumption": -2.0,
    "wrong sense": -8.0,
    # How much likelier the preposition is after the event's verb.
    "preposition": 2.0,
    # How often a type had this name, and how often the noun and its roles had this determiner.
    "name": 5.0,
    "noun form": 3.0,
    "role form": 3.0,
    "modifier order": 4.0,
    "relative clauses": -1.0,
    "conjuncts": 0.0,
    # The facts that general English says without a clause of their own.
    _FOLDED: 3.0,
    # How often later mentions of a name took this form.
    "reference": 3.0,
    "pronouns": 1.0,
    "repeated subject": -6.0,
    # How often two relations shared a sentence, and the one came first; how long sentences were.
    "grouping": 2.0,
    "sentence order": 2.0,
    "fact order": 2.0,
    "sentence size": 2.0,
    "derived": -1.0,
    "adapted": -0.5,
    "back-off": -6.0,
    "hand-written": 10.0,
}
# The reranker's: how many of a text's n-grams a reference is expected to have, and its length.
RERANKING_WEIGHTS: Mapping[str, float] = {
    **{f"expected {length}-grams": 0.0 for length in range(1, 5)},
    "length": 0.0,
}
# A text from beyond the reranker's list stays behind it, so that `n_best` cannot change the best.
PAST_THE_LIST: Mapping[str, float] = {"past the list": -1000.0}
# With no language model to set a price on words, the shorter of two texts wins a tie.
WITHOUT_LANGUAGE_MODEL: Mapping[str, float] = {**DEFAULT_WEIGHTS, "words": -0.01, "sentences": -3.0}
# A text's chance grows as exp(sharpness * score), in tuning and in sampling alike.
SHARPNESS, RERANKED_SHARPNESS = 1.0, 0.3
# These count a tree's chances of being false or unclear.
RISKS = ("presumption", "wrong sense", "repeated subject")
# The language model sets the scale; BLEU is no judge of the others.
FIXED = frozenset(("language model", "back-off", "hand-written", "repeated subject", "wrong sense"))


def with_later_features(weights: Mapping[str, float]) -> Mapping[str, float]:
    """The weights, with the default for a feature that an older ranker did not have."""
    return {_FOLDED: DEFAULT_WEIGHTS[_FOLDED], **weights} if "back-off" in weights else weights


def dot(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    total: float = sum(map(mul, map(weights.get, features, repeat(0.0)), features.values()))
    return total


# A plan's sentences cost what their frames do, and like inputs' texts are a good guide.
ATTRIBUTE_WEIGHTS: Mapping[str, float] = {
    **DEFAULT_WEIGHTS,
    "sentences": -1.0,
    **{f"expected {length}-grams": 3.0 for length in (2, 3, 4)},
    "length": -1.0,
}
