"""Tells the senses of a relation apart: a book "is written in" its language, and a land is not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from corpora.graph import role_name
from grammars.english.words import FUNCTION_WORDS
from grammars.model.statistics import Table
from realiser.entries import Pattern

# A word that should have met a name this often, and never did, is not said of such a thing.
_EXPECTED_MEETINGS = 1.0
# So few meetings are the aligner's slips.
_STRAY_SHARE = 0.3


def own_words(pattern: Pattern) -> set[str]:
    """The content words that the names of a tree's relations do not have."""
    names = " ".join(triple.relation for triple in pattern.relations).lower()
    words = " ".join(pattern.words).split()
    return {w for w in words if w.isalpha() and w not in FUNCTION_WORDS and w[:4] not in names}


class Senses:
    """Counts which subjects each word of a relation's trees was said of."""

    def __init__(
        self,
        patterns: Iterable[Pattern],
        roles: Table,
        fillers: Callable[[Pattern], Mapping[str, Counter[str]]],
    ) -> None:
        self._roles = roles
        self._fillers = fillers
        self._patterns: dict[str, list[Pattern]] = defaultdict(list)
        self._subjects = cache(self._subjects_by_word)
        self._total = cache(lambda relation, word: self._subjects(relation)[word].total())
        for pattern in patterns:
            for relation in {triple.relation for triple in pattern.relations}:
                self._patterns[relation].append(pattern)

    def clashes(self, words: Iterable[str], relation: str, label: str) -> int:
        """How many of the words the corpus never said of this subject, though it had the chance."""
        chances = self._roles.get(role_name(relation, True), {}).get(label, 0)
        if not chances:
            return 0
        subjects = self._subjects(relation)
        everyone, found = max(self._total(relation, ""), 1), 0
        for word in words:
            times = chances * self._total(relation, word) / everyone
            found += times >= _EXPECTED_MEETINGS and subjects[word][label] < _STRAY_SHARE * times
        return found

    def _subjects_by_word(self, relation: str) -> dict[str, Counter[str]]:
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for pattern in self._patterns[relation]:
            subject = next(t.subject for t in pattern.relations if t.relation == relation)
            for word in ("", *own_words(pattern)):
                found[word].update(self._fillers(pattern).get(subject, {}))
        return found
