"""ROUGE-L and CIDEr, as the E2E challenge takes them from the scorer of MS-COCO's captions.

`pycocoevalcap` needs Java and 100 MB, so it only checks these in the tests.
"""

import re
from collections import Counter
from collections.abc import Sequence
from math import exp, hypot, log
from statistics import fmean

from rapidfuzz.distance import LCSseq

from kbtag.evaluation.measures.ngrams import Gram, Judged, Tokens, ngrams

_RECALL_WEIGHT = 1.2**2
_LENGTHS = range(1, 5)
_LENGTH_SPREAD = 6  # words

_CLITIC = r"n't\b|'(?:s|m|d|re|ve|ll)\b"
_WORD = r"(?:(?!n't\b)[^\W_])+"
_TOKEN = re.compile(
    rf"{_CLITIC}|(?:[a-z]\.){{2,}}(?![^\W_])|(?:st|mr|mrs|dr|jr|inc|ltd|co|corp|etc)\."
    rf"|(?<![^\s(])[b-z]\.(?= )|[-+]?\d*(?:[.,:]\d+)+(?:-{_WORD})*|(?<!\w)[-+]\d+"
    rf"|(?:[dlo]'(?=\w\w))?{_WORD}(?:(?:[-_/&]|\.(?=[a-z])){_WORD})*|[!?]+|\S",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2026", "''\"\",,,")
_SPELT = {"(": "-lrb-", ")": "-rrb-", "[": "-lsb-", "]": "-rsb-", "£": "#", "€": "$"}
_UNSCORED = frozenset(".?!,:;-'\"`")


def caption_tokens(text: str) -> list[str]:
    """The text's Penn Treebank tokens, without punctuation."""
    found = _TOKEN.findall(re.sub(r"(?i)\b(can)(not)\b", r"\1 \2", text.translate(_PLAIN)))
    return [_SPELT.get(each, each) for each in found if each not in _UNSCORED]


def rouge(output: Tokens, references: Sequence[Tokens]) -> float:
    """The F-score of the longest common subsequence, from the best precision and recall."""
    common = [(LCSseq.similarity(output, each), len(each)) for each in references]
    if not (longest := max(length for length, _ in common)):
        return 0.0
    precision, recall = longest / len(output), max(a / b for a, b in common if a)
    return (1 + _RECALL_WEIGHT) * precision * recall / (recall + _RECALL_WEIGHT * precision)


def ciders(texts: Sequence[Judged]) -> list[float]:
    """Each output's CIDEr-D, from 0 to 10. An n-gram weighs less the more inputs' texts have it."""
    inputs_with = Counter(
        gram
        for _, references in texts
        for gram in {gram for e in references for n in _LENGTHS for gram in ngrams(e, n)}
    )

    def weighted(tokens: Tokens) -> list[dict[Gram, float]]:
        return [
            {k: times * log(len(texts) / max(1, inputs_with[k])) for k, times in own.items()}
            for own in (ngrams(tokens, length) for length in _LENGTHS)
        ]

    scores = []
    for output, references in texts:
        own, likenesses = weighted(output), []
        for each in references:
            gap = max(1, len(output)) - max(1, len(each))
            cosine = fmean(map(_clipped_cosine, own, weighted(each)))
            likenesses.append(cosine * exp(-(gap**2) / (2 * _LENGTH_SPREAD**2)))
        scores.append(10 * fmean(likenesses))
    return scores


def _clipped_cosine(own: dict[Gram, float], theirs: dict[Gram, float]) -> float:
    shared = sum(min(weight, theirs[k]) * theirs[k] for k, weight in own.items() if k in theirs)
    return shared and shared / (hypot(*own.values()) * hypot(*theirs.values()))
