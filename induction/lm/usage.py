"""Counts how a text uses its words: their case, and the determiners that they take."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grammars.english import markers
from grammars.english.articles import DEFINITE
from grammars.english.words import FUNCTION_WORDS, INDEFINITE_ARTICLES, PREPOSITIONS
from grammars.model.vocabulary import Usage

_LONGEST_PREMODIFIER = 2


@dataclass(frozen=True)
class UsageCounts:
    """Counts keyed by what was seen and the word. They add up, so folds can share a text's."""

    seen: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]]) -> "UsageCounts":
        return cls(Counter(event for tokens in sentences for event in _events(tokens)))

    def __add__(self, other: "UsageCounts") -> "UsageCounts":
        seen = self.seen.copy()
        seen.update(other.seen)
        return UsageCounts(seen)

    def usage(self) -> dict[str, Usage]:
        seen = self.seen
        spellings: dict[str, str] = {}
        # A capital must be the rule, as titles and headings add stray ones.
        for (kind, word), count in seen.items():
            if kind == "inside" and word != (lower := word.lower()):
                rival = spellings.get(lower, lower)
                if count > 3 * seen["inside", lower] and (count, word) > (seen[kind, rival], rival):
                    spellings[lower] = word
        return {
            word: Usage(
                spellings.get(word, word), *(seen[kind, word] for kind in Usage._fields[1:])
            )
            for word in sorted(word for kind, word in seen if kind == "total")
        }


def _events(tokens: Sequence[str]) -> Iterable[tuple[str, str]]:
    words = [token.lower() for token in tokens]
    closed = [word in FUNCTION_WORDS or not word[0].isalnum() for word in words]
    for position, word in enumerate(words):
        if not word[0].isalpha():
            continue
        yield "total", word
        if position:
            yield "inside", tokens[position]
        # With no parse, a word is taken for a head when no content word follows it.
        is_last = position + 1 == len(words)
        if closed[position] or not (is_last or closed[position + 1]):
            continue
        if not is_last and words[position + 1] == markers.GENITIVE:
            yield "before_of", word
        start = position
        while start and not closed[start - 1] and position - start < _LONGEST_PREMODIFIER:
            start -= 1
        before = words[start - 1] if start else ""
        if before in INDEFINITE_ARTICLES:
            yield "indefinite", word
        elif before == DEFINITE:
            yield "definite", word
        elif before in PREPOSITIONS and before != markers.INFINITIVE:
            yield "bare", word
