"""Says a sentence as an earlier one was said, where only their noun phrases' words differ.

Without a language model, a phrase bears on a score only by its length. So the chart is given
*stand-ins* of that length, and what it finds holds for all sentences that have the same entries.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from corpora.graph import Graph
from realiser.bounded import Bounded
from realiser.chart.forest import Forest
from realiser.chart_entries import Choice
from realiser.entries import Proposal
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import Hypothesis, best, ranked
from realiser.search.widest import Request
from realiser.selection.selector import Selection

_MOST_KEPT = 1_500
# Words decide between equal scores, so all that tie with the last one asked for must be kept.
_MOST_TIES = 32


class Found(NamedTuple):
    """A sentence's best wordings. Their trees have stand-ins, for which `words` has the words."""

    selection: Selection
    hypotheses: Sequence[Hypothesis]
    words: Mapping[str, str] = {}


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
            token = f"{variables[0]}/{len(self._stand_ins)} "
            stand_ins.append(self._stand_ins.setdefault(words, token * len(words.split())))
        tree = entry.family, entry.parameters, entry.equations, entry.origin, entry.modifier
        form = phrase and (phrase.number, phrase.determiner)
        return tree, form, *variables, *stand_ins, *entry.features.items()

    def with_stand_ins(self) -> list[Proposal]:
        stand_in = self._stand_ins.__getitem__
        return [
            replace(
                each,
                lemmas=tuple(map(stand_in, each.lemmas)),
                noun_phrase=(own := each.noun_phrase) and own._replace(word=stand_in(own.word)),
            )
            for each in self._entries
        ]


class AlikeSentences:
    """Keeps the latest sentences of a model that has no language model."""

    def __init__(self, ranker: Ranker) -> None:
        self._ranker = ranker
        self._found: Bounded[object, Found] = Bounded(_MOST_KEPT)

    def found(
        self,
        choice: Choice,
        whole: Graph,
        request: Request,
        chart: Callable[[Choice], tuple[Selection, Forest]],
    ) -> Found | None:
        """None if the sentence has no complete wording, or needs a search with its own words."""
        count, mentions, words = request.n_best or 1, [], dict[str, str]()
        for entries in choice.mentions:
            if (own := whole.memo.get(name := (self, id(entries)))) is None:
                own = whole.memo[name] = _Mentions(entries)
            mentions.append(own)
            words |= own.words
        key = choice.wordings, count, request.budget, *[each.shape for each in mentions]
        if (known := self._found.get(key)) is None:
            standing_in = Choice(choice.wordings, [each.with_stand_ins() for each in mentions])
            selection, forest = chart(standing_in)
            known = self._found.keep(key, Found(selection, self._with_ties(forest, count)))
        filled = [each.reworded(words) for each in known.hypotheses]
        if len(filled) > 1:
            filled = ranked(filled)
        if not filled or len(filled) < len(known.hypotheses):  # the words made two of them one
            return None
        return Found(known.selection, filled[:count], words)

    def _with_ties(self, forest: Forest, count: int) -> list[Hypothesis]:
        for more in () if forest.exhausted else (2, _MOST_TIES):
            found = best(forest, self._ranker, count + more)
            kept = [each for each in found if each.score >= found[:count][-1].score]
            if len(kept) < count + more:
                for each in kept:
                    each.leave_search()
                return kept
        return []
