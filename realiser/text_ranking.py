"""Ranks an input's texts: by the search's scores alone, or from a list with the reranker."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter, mul
from typing import TYPE_CHECKING

from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.model.examples import Examples, Fact
from grammars.model.knowledge import Knowledge
from realiser.bounded import Bounded
from realiser.drafts import Draft, Drafter, Text
from realiser.lookup.likeness import likeness_of
from realiser.planning.planner import Planner
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import rounded
from realiser.ranking.weights import PAST_THE_LIST, RERANKING_WEIGHTS
from realiser.realisation import by_form
from realiser.search.widest import Request

if TYPE_CHECKING:
    from realiser.ranking.reranker import Reranker


_written = attrgetter("written")
_PLANS = 4
_MOST_KEPT = 5_000  # texts
# The reranker's list: so many plans, and of each version of a plan so many texts.
_LISTED_PLANS, _LISTED_TEXTS = 8, 16
_FEW_ATTRIBUTES, _SHORT_LIST = 4, (3, 6)
# Tuning learns as much from shorter lists, and sooner.
_LEARNT_TEXTS, _LEARNT_WITHOUT_RERANKER = 8, 30


class TextRanker:
    """`facts` gives an input's facts as the reranker's examples have them."""

    def __init__(
        self,
        drafter: Drafter,
        planner: Planner,
        knowledge: Knowledge,
        language_model: LanguageModel | None,
        facts: Callable[[Scenario], list[Fact]],
    ) -> None:
        self._drafter, self._planner, self._facts = drafter, planner, facts
        self._knowledge, self._language_model = knowledge, language_model
        self._weights = {**knowledge.weights, **PAST_THE_LIST}
        self._like_inputs: Bounded[object, tuple[Draft, dict[str, Text]]] = Bounded(_MOST_KEPT)

    @cached_property
    def reranker(self) -> "Reranker":
        from realiser.ranking.reranker import Reranker  # only a model that has one waits for NumPy

        return Reranker(self._knowledge.examples or Examples(()), self._language_model)

    def for_tuning(self, scenario: Scenario, graph: Graph) -> dict[str, Text]:
        if not self._planner.has_attributes:
            self._drafter.forget()  # held-out inputs share few sentences, and memory peaks here
        if self._knowledge.reranks:
            return self._list(scenario, graph, Request(_LEARNT_TEXTS))[1]
        return self.ranked(scenario, graph, Request(_LEARNT_WITHOUT_RERANKER))[1]

    def as_like_input(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """`ranked`, or its result for an input that differed only in names with stand-ins."""
        key = request, likeness_of(graph)
        if not (request.is_plain and key[1]):
            return self.ranked(scenario, graph, request)
        if (known := self._like_inputs.get(key)) is None:
            known = self.ranked(scenario, graph, request)
            if known[1] and all(each.is_learnt for each in known[1].values()):
                self._like_inputs.keep(key, known, len(known[1]))
        return known

    def ranked(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """The best draft, and the texts by their written form, best first."""
        if not self.reranks(graph):
            request = replace(request, forks=not request.is_inspected)
            plans = _LISTED_PLANS if (request.n_best or 0) > _LISTED_TEXTS else _PLANS
            drafts = self._drafter.drafts(scenario, graph, request, plans)
            return drafts[0], by_form(self._drafter.texts(drafts, request.n_best), _written)
        draft, texts = self._list(
            scenario, graph, replace(request, n_best=self._list_size(graph)[1])
        )
        texts = self._reranked(scenario, texts, {}, request.n_best)
        if request.n_best is None or len(texts) < request.n_best > self._list_size(graph)[1]:
            drafts = self._drafter.drafts(scenario, graph, request, _LISTED_PLANS)
            more = by_form(self._drafter.texts(drafts, request.n_best), _written)
            more = {form: each for form, each in more.items() if form not in texts}
            texts |= self._reranked(
                scenario, more, dict.fromkeys(PAST_THE_LIST, 1.0), request.n_best
            )
        return draft, texts

    def listed(self, scenario: Scenario, graph: Graph, request: Request) -> list[Text]:
        """All the reranker's list, with its scores."""
        _, texts = self._list(scenario, graph, replace(request, n_best=self._list_size(graph)[1]))
        return list(self._reranked(scenario, texts, {}, None).values())

    def rescored(self, scenario: Scenario, graph: Graph, texts: Sequence[Text]) -> Sequence[Text]:
        """The texts, in their order, with the features of any reranker."""
        if not self.reranks(graph):
            return texts
        rows, scores = self._rows(scenario, [each.written for each in texts], texts, {})
        return [_with(*each, ()) for each in zip(texts, scores, rows, strict=True)]

    def _list_size(self, graph: Graph) -> tuple[int, int]:
        """The reranker's plans and texts. Many attributes make large charts, so theirs is short."""
        is_large = self._planner.has_attributes and len(graph.triples) > _FEW_ATTRIBUTES
        return _SHORT_LIST if is_large else (_LISTED_PLANS, _LISTED_TEXTS)

    def reranks(self, graph: Graph) -> bool:
        """Whether the model has a reranker, and the input is like enough to its examples."""
        is_possible = self._knowledge.reranks and bool(graph.triples)
        return is_possible and not self._planner.is_unlike_corpus(graph)

    def _list(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """The best few texts of every plan. They all say the same facts."""
        drafts = self._drafter.drafts(scenario, graph, request, self._list_size(graph)[0])
        alike = (each for each in drafts if set(each.uncovered) == set(drafts[0].uncovered))
        texts = (text for each in alike for text in self._drafter.texts([each], request.n_best))
        return drafts[0], by_form(sorted(texts, key=attrgetter("score"), reverse=True), _written)

    def _reranked(
        self,
        scenario: Scenario,
        texts: Mapping[str, Text],
        marks: Mapping[str, float],
        count: int | None,
    ) -> dict[str, Text]:
        """The best `count`, with the reranker's features and the `marks` added."""
        forms = list(texts)
        rows, scores = self._rows(scenario, forms, texts.values(), marks)
        order = sorted(range(len(forms)), key=lambda at: -rounded(scores[at]))
        return {
            forms[at]: _with(texts[forms[at]], scores[at], rows[at], marks) for at in order[:count]
        }

    def _rows(
        self,
        scenario: Scenario,
        forms: Sequence[str],
        texts: Iterable[Text],
        marks: Mapping[str, float],
    ) -> tuple[list[list[float]], list[float]]:
        """Each text's further features, and its score with them."""
        if not forms:
            return [], []
        weights = [self._weights.get(each, 0.0) for each in (*RERANKING_WEIGHTS, *marks)]
        own = self.reranker.rows(self._facts(scenario), forms)
        rows = [[*each, *marks.values()] for each in own]
        pairs = zip(texts, rows, strict=True)
        return rows, [text.score + sum(map(mul, weights, row)) for text, row in pairs]


def _with(text: Text, score: float, row: Sequence[float], marks: Iterable[str]) -> Text:
    features = dict(zip((*RERANKING_WEIGHTS, *marks), row, strict=True))
    return text._replace(score=score, features=features)
