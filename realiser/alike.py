"""Says a sentence as an earlier one was said, if the chart would be given the same entries.

Without a language model, a noun phrase bears on a score only by its length. So the chart is given
*stand-ins* of that length, and what it finds holds for all sentences that differ in no more.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from corpora.graph import Graph
from realiser.bounded import Bounded
from realiser.chart_entries import EntryChoice
from realiser.entries import Proposal
from realiser.search.hypotheses import Hypothesis, ranked
from realiser.selection.selector import Selection

_MOST_KEPT = 200_000  # trees and wordings, of some thousands of sentences
# Words decide between equal scores, so all that tie with the last one asked for must be kept.
_MOST_TIES = 32


class Found(NamedTuple):
    """A sentence's best wordings. If their trees have stand-ins, `words` has the words for them."""

    selection: Selection
    hypotheses: Sequence[Hypothesis]
    exhausted: bool
    words: Mapping[str, str] = {}


# Gives the so many best complete sentences of a choice of entries.
Searcher = Callable[[EntryChoice, int], Found]


class _Mentions:
    """One variable's entries. Their `shape` is all of them that a chart sees, but for the words."""

    def __init__(self, entries: Sequence[Proposal]) -> None:
        self._entries = entries
        self._stand_ins: dict[str, str] = {}
        self.shape = tuple(map(self._shape, entries))
        self.words = {stand_in: words for words, stand_in in self._stand_ins.items()}

    def _shape(self, entry: Proposal) -> object:
        variables, phrase = [each.arguments[0] for each in entry.semantics], entry.noun_phrase
        stand_ins = []
        for words in (*entry.lemmas, phrase.word) if phrase else entry.lemmas:
            if words not in self._stand_ins:
                token = f"{variables[0]}/{len(self._stand_ins)} "
                self._stand_ins[words] = token * len(words.split())
            stand_ins.append(self._stand_ins[words])
        tree = entry.family, entry.parameters, entry.equations, entry.origin, entry.modifier
        form = phrase and (phrase.number, phrase.determiner)
        return tree, form, *variables, *stand_ins, *entry.features.items()

    def with_stand_ins(self) -> list[Proposal]:
        stand_in = self._stand_ins.__getitem__
        return [
            each.changed(
                lemmas=tuple(map(stand_in, each.lemmas)),
                noun_phrase=(own := each.noun_phrase) and own._replace(word=stand_in(own.word)),
            )
            for each in self._entries
        ]


class AlikeSentences:
    """Keeps a model's latest sentences."""

    def __init__(self, uses_stand_ins: bool) -> None:
        self.uses_stand_ins = uses_stand_ins
        # With each is the choice that its key names by identity.
        self._found: Bounded[object, tuple[Found | None, EntryChoice]] = Bounded(_MOST_KEPT)
        # For a selection that has no complete sentence, by its identity: the scores of its parts.
        self.parts: Bounded[int, tuple[list[tuple[int, float]], Selection]] = Bounded(
            _MOST_KEPT // 8
        )

    def forget(self) -> None:
        self._found.clear()
        self.parts.clear()

    def found(
        self, choice: EntryChoice, whole: Graph, count: int, budget: int, search: Searcher
    ) -> Found:
        if self.uses_stand_ins:
            return self._filled(choice, whole, count, budget, search) or search(choice, count)
        key = choice.wordings, count, budget, *map(id, chain.from_iterable(choice.mentions))
        found, _ = self._found.get(key) or self._keep(key, search(choice, count), choice)
        assert found
        return found

    def _keep(
        self, key: object, found: Found | None, choice: EntryChoice
    ) -> tuple[Found | None, EntryChoice]:
        size = len(choice.entries) + len(found.hypotheses if found else ())
        return self._found.keep(key, (found, choice), size + 1)

    def _filled(
        self, choice: EntryChoice, whole: Graph, count: int, budget: int, search: Searcher
    ) -> Found | None:
        """None if the sentence needs a search with its own words."""
        mentions, words = [], dict[str, str]()
        for entries in choice.mentions:
            if (own := whole.memo.get(name := (self, id(entries)))) is None:
                own = whole.memo[name] = _Mentions(entries)
            mentions.append(own)
            words |= own.words
        key = choice.wordings, count, budget, *[each.shape for each in mentions]
        if (known := self._found.get(key)) is None:
            choice = EntryChoice(choice.wordings, [each.with_stand_ins() for each in mentions])
            known = self._keep(key, _with_ties(choice, count, search), choice)
        if (found := known[0]) is None:
            return None
        filled = [each.reworded(words) for each in found.hypotheses]
        if len(filled) > 1 and len(filled := ranked(filled)) < len(found.hypotheses):
            return None  # the words made two of them one
        return Found(found.selection, filled[:count], False, words)


def _with_ties(choice: EntryChoice, count: int, search: Searcher) -> Found | None:
    """The best few, with all that tie with the last of them; None if those are too many."""
    for asked in (count + 2, count + _MOST_TIES):
        selection, found, exhausted, _ = search(choice, asked)
        kept = [each for each in found if each.score >= found[:count][-1].score]
        if len(kept) < asked:
            return None if exhausted else Found(selection, kept, False)
    return None
