"""Tells the wordings that may stand beside the best text.

Far down a list are the trees that one writer's slip or a wrong alignment made, and descriptions
such as *the city*, which the input does not give. The ranker keeps these from the top, but a search
for other words would seek them out.
"""

import re
from collections.abc import Iterable, Sequence

from unidecode import unidecode

from corpora.scenario import Scenario
from grammars.english import dictionary
from grammars.english.morphology import singular
from grammars.english.words import FUNCTION_WORDS, name_words
from realiser.entries import Proposal, proposal_of
from realiser.ranking.weights import RISKS
from realiser.search.hypotheses import Hypothesis
from tag.elementary import ElementaryTree

# A learnt tree needs so many uses, or more if it has a word of its own, or else this share of all
# its relation's.
_FEWEST, _FEWEST_WITH_WORDS, _LEAST_SHARE = 3, 20, 0.2
_WORD = re.compile(r"[a-z]+")


def risk_of(wordings: Sequence[Hypothesis]) -> float:
    entries = [proposal_of(tree) for each in wordings for tree in each.trees]
    return sum(each.features.get(name, 0.0) for each in entries for name in RISKS)


class Soundness:
    """Trusts the words and the trees of the `best` text, and the words of its input."""

    def __init__(self, best: Sequence[Hypothesis], scenario: Scenario) -> None:
        labels = (label for each in scenario.instances.values() for label in each.labels)
        self._words = _named(labels) | _content_words(" ".join(each.text for each in best))
        self._relations = _named(each.relation for each in scenario.triples)
        self._used = {id(proposal_of(tree).seen) for each in best for tree in each.trees}
        self._risk = risk_of(best)
        self._licensed: dict[ElementaryTree, set[str] | None] = {}

    def admits(self, text: Sequence[Hypothesis]) -> bool:
        """Whether each wording `holds`, and together they risk no more than the best text."""
        return risk_of(text) <= self._risk and all(map(self.holds, text))

    def holds(self, wording: Hypothesis) -> bool:
        """Whether its trees are trusted, and any new word is that of a tree for a relation."""
        new = _content_words(wording.text) - self._words
        for tree in wording.trees:
            if tree not in self._licensed:
                self._licensed[tree] = self._words_of(tree)
            if (own := self._licensed[tree]) is None:
                return False
            new -= own
        return all(singular(each) in self._words for each in new)

    def _words_of(self, tree: ElementaryTree) -> set[str] | None:
        """The new words that it may bring; None if it is not trusted."""
        entry = proposal_of(tree)
        is_name = (
            not entry.pattern.relations if entry.pattern else entry.noun_phrase and not entry.seen
        )
        if is_name and not entry.schema:
            return set()
        new = _content_words(" ".join(word for own in tree.words.values() for word in own))
        own = new - self._words - self._relations
        if not entry.seen or id(entry.seen) in self._used:
            return new
        is_common = 10 ** entry.features.get("tree frequency", 0.0) >= _LEAST_SHARE
        is_usual = is_common or _uses(entry) >= (_FEWEST_WITH_WORDS if own else _FEWEST)
        return new if is_usual and all(map(dictionary.is_known, own)) else None


def _uses(entry: Proposal) -> float:
    """Those of its tree, with any verb."""
    alike = (e for own in entry.pattern.entries.values() for e in own) if entry.pattern else [entry]
    return sum(each.seen.times for each in alike if each.seen)


def _named(names: Iterable[str]) -> set[str]:
    return _content_words(" ".join(word for each in names for word in (each, *name_words(each))))


def _content_words(text: str) -> set[str]:
    return set(_WORD.findall(unidecode(text).lower())) - FUNCTION_WORDS
