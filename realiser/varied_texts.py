"""An input's paraphrases: texts that differ, or that are drawn, and are as safe as the best."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Scenario
from realiser.drafts import Draft, Drafter, Text
from realiser.ranking.weights import RERANKED_SHARPNESS, SHARPNESS
from realiser.search.hypotheses import Hypothesis
from realiser.search.soundness import Soundness, risk_of
from realiser.search.variety import Pick, TextLayout, differing, drawn, drawn_positions, random_for
from realiser.search.widest import Request
from realiser.sentences import Said
from realiser.text_ranking import TextRanker

_PLANS = 28
# A wording is good if it is no further than this behind its sentence's best, for each fact.
_MARGIN = 12.0


class _Rival(NamedTuple):
    draft: Draft
    layout: TextLayout


class Paraphraser:
    """Chooses among the wordings of several plans."""

    def __init__(self, drafter: Drafter, ranker: TextRanker) -> None:
        self._drafter, self._ranker = drafter, ranker

    def texts(self, scenario: Scenario, graph: Graph, request: Request, best: Text) -> list[Text]:
        """Those that a request for `diverse` or `sample` texts asks for."""
        make = self._drawn if request.sample else self._differing
        return make(scenario, graph, request, best)

    def _differing(
        self, scenario: Scenario, graph: Graph, request: Request, best: Text
    ) -> list[Text]:
        rivals = [self._alone(best), *self._rivals(scenario, graph, request, best)]
        rescored = partial(self._ranker.rescored, scenario, graph)

        def bonus(picks: Sequence[Pick]) -> list[float]:
            plain = _texts(picks, rivals)
            return [new.score - old.score for new, old in zip(rescored(plain), plain, strict=True)]

        layouts = [each.layout for each in rivals]
        picks = differing(layouts, Pick(0, best.wordings), request.diverse or 1, bonus)
        return [best, *rescored(_texts(picks[1:], rivals))]

    def _drawn(self, scenario: Scenario, graph: Graph, request: Request, best: Text) -> list[Text]:
        count, random = request.sample or 1, random_for(scenario.id, scenario.facts, request.seed)
        if not self._ranker.reranks(graph):
            rivals = self._rivals(scenario, graph, request, best) or [self._alone(best)]
            layouts = [each.layout for each in rivals]
            return _texts(drawn(layouts, count, SHARPNESS / request.temperature, random), rivals)
        # A reranker's score is no sum over sentences, so its distribution is over its list.
        whole, soundness = (
            self._ranker.listed(scenario, graph, request.for_the_best),
            Soundness(best.wordings, scenario),
        )
        listed = [each for each in whole if soundness.admits(each.wordings)]
        scores, sharpness = [e.score for e in listed], RERANKED_SHARPNESS / request.temperature
        return [listed[at] for at in drawn_positions(scores, count, sharpness, random)]

    def _rivals(
        self, scenario: Scenario, graph: Graph, request: Request, best: Text
    ) -> list[_Rival]:
        """Each plan that says what the best text does, with its good and sound wordings."""
        soundness, rivals = Soundness(best.wordings, scenario), []
        for draft in self._drafter.drafts(scenario, graph, request, _PLANS):
            own = [_good(each, soundness) for each in draft.spoken]
            is_alike = set(draft.uncovered) == set(best.draft.uncovered)
            if own and all(own) and is_alike and soundness.admits([each[0] for each in own]):
                rivals.append(self._rival(draft, own))
        return rivals

    def _alone(self, text: Text) -> _Rival:
        return self._rival(text.draft, [[each] for each in text.wordings])

    def _rival(self, draft: Draft, wordings: Sequence[Sequence[Hypothesis]]) -> _Rival:
        return _Rival(draft, TextLayout(self._drafter.plan_score(draft), wordings, _steps(draft)))


def _texts(picks: Sequence[Pick], rivals: Sequence[_Rival]) -> list[Text]:
    return [
        Text(rivals[at].layout.score + sum(each.score for each in own), rivals[at].draft, own)
        for at, own in picks
    ]


def _good(sentence: Said, soundness: Soundness) -> list[Hypothesis]:
    if not (own := list(filter(soundness.holds, sentence.hypotheses))):
        return []
    least, most = own[0].score - _MARGIN * len(sentence.graph.triples), risk_of(own[:1])
    return [each for each in own if each.score >= least and risk_of([each]) <= most]


def _steps(draft: Draft) -> list[object]:
    """Which facts share each sentence, and which sentence follows which."""
    groups = [frozenset(each.graph.triples) for each in draft.spoken]
    return [*groups, *pairwise([None, *groups])]
