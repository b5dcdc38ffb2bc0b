"""What is counted in plain text: n-grams for the language model, and the use of each word."""

from collections.abc import Iterable
from dataclasses import dataclass

from grammars.english.words import tokenise
from induction.lm.ngram import NgramCounts
from induction.lm.usage import UsageCounts


@dataclass(frozen=True)
class TextCounts:
    """A text's n-grams and word usage. They add up, so a text is counted once for all folds."""

    ngrams: NgramCounts
    usage: UsageCounts

    @classmethod
    def of(cls, sentences: Iterable[str]) -> "TextCounts":
        tokenised = [tokens for tokens in map(tokenise, sentences) if tokens]
        return cls(NgramCounts.of(map(_as_scored, tokenised)), UsageCounts.of(tokenised))

    def __add__(self, other: "TextCounts") -> "TextCounts":
        return TextCounts(self.ngrams + other.ngrams, self.usage + other.usage)


def _as_scored(tokens: list[str]) -> list[str]:
    """The tokens as the ranker sees a sentence: in lower case, with no full stop."""
    has_stop = tokens[-1] == "." and len(tokens) > 1
    return [token.lower() for token in tokens[: len(tokens) - has_stop]]
