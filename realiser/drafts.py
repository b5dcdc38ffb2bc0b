"""Drafts an input's texts: each plan's sentences, with their best wordings, and their products."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from heapq import nlargest
from itertools import product
from math import prod
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.english.surface import write_sentence
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.chart_entries import EntryMaker
from realiser.lookup.phrase_rows import PhraseRows
from realiser.planning.discourse import Discourse
from realiser.planning.learnt_plans import Plan
from realiser.planning.planner import Planner
from realiser.ranking.weights import dot
from realiser.search.hypotheses import DEFAULT_PHRASE_BUDGET, Hypothesis, too_many
from realiser.search.widest import Request
from realiser.sentences import Said, SentenceMaker

# The most versions of one plan that differ in what their later sentences may refer back to.
_FORKS = 3
# Many texts of an input have the same sentence.
_written = lru_cache(maxsize=1024)(write_sentence)


@dataclass(frozen=True)
class Draft:
    """A text so far, with the features of its plan."""

    discourse: Discourse
    sentences: tuple[Said, ...] = ()
    features: Mapping[str, float] = field(default_factory=dict)

    @property
    def spoken(self) -> list[Said]:
        return [each for each in self.sentences if each.hypotheses]

    @property
    def uncovered(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact for each in self.sentences for fact in each.uncovered))

    @property
    def plan_features(self) -> dict[str, float]:
        return {**self.features, "sentences": max(len(self.spoken) - 1, 0)}


class Text(NamedTuple):
    """A draft with one wording for each spoken sentence, and any features of the whole."""

    score: float
    draft: Draft
    wordings: tuple[Hypothesis, ...]
    features: Mapping[str, float] = {}

    @property
    def written(self) -> str:
        return " ".join(_written(each.words) for each in self.wordings)

    @property
    def sentences(self) -> list[Said]:
        """The draft's, each with its chosen wording alone."""
        chosen = iter(self.wordings)
        return [
            replace(each, hypotheses=(next(chosen),)) if each.hypotheses else each
            for each in self.draft.sentences
        ]


class Drafter:
    """Follows each plan of an input sentence by sentence, and combines the best wordings."""

    def __init__(
        self, entries: EntryMaker, planner: Planner, rows: PhraseRows, knowledge: Knowledge
    ) -> None:
        self._entries, self._planner, self._rows = entries, planner, rows
        self._weights, self._stages = knowledge.weights, knowledge.stages
        self._sentence_weight = knowledge.weights.get("sentences", 0.0)

    def _plan_score(self, draft: Draft) -> float:
        return dot(self._weights, draft.plan_features)

    def texts(self, drafts: Sequence[Draft], n_best: int | None) -> list[Text]:
        listed = sum(prod(len(each.hypotheses) for each in draft.spoken) for draft in drafts)
        if n_best is None and listed > DEFAULT_PHRASE_BUDGET:
            raise too_many(f"{DEFAULT_PHRASE_BUDGET} texts")
        found: list[Text] = []
        for draft in (each for each in drafts if each.spoken):
            texts = [Text(self._plan_score(draft), draft, ())]
            for sentence in draft.spoken:
                longer = [
                    Text(text.score + last.score, draft, (*text.wordings, last))
                    for text, last in product(texts, sentence.hypotheses)
                ]
                texts = nlargest(n_best or len(longer), longer, key=lambda text: text.score)
            found += texts
        return nlargest(n_best or len(found), found, key=lambda text: text.score)

    def drafts(self, scenario: Scenario, graph: Graph, request: Request, plans: int) -> list[Draft]:
        """The texts that say most, best first. A large input keeps only its best at each part."""
        maker = SentenceMaker(self._entries, scenario.id, request)
        discourse, parts = self._planner.start(graph)
        drafts = [Draft(discourse)]
        for part in parts:
            start = drafts[0]
            options = self._planner.plans(part, plans, discourse.is_usual, not start.sentences)
            goes_on = part is not parts[-1]
            drafts = [
                each for plan in options for each in self._extended(start, plan, maker, goes_on)
            ]
            missing = [sum(len(each.uncovered) for each in draft.sentences) for draft in drafts]
            drafts = [each for each, n in zip(drafts, missing, strict=True) if n == min(missing)]
            drafts.sort(key=self._best_first)
        if scenario.axioms:
            from realiser.paragraphs import paragraph  # only an ontology waits for it

            more = paragraph(scenario, graph, self._entries, lambda name: self._rows.own(name)[0])
            drafts = [replace(each, sentences=(*each.sentences, *more)) for each in drafts]
        return drafts

    def _extended(
        self, draft: Draft, plan: Plan, maker: SentenceMaker, goes_on: bool
    ) -> list[Draft]:
        """The draft with the plan's sentences. It forks where wordings have different sequels."""
        sums = {name: draft.features.get(name, 0.0) + each for name, each in plan.features.items()}
        drafts = [replace(draft, features=sums)]
        pending = [(part, Stage.BACKOFF in self._stages) for part in plan.sentences]
        while pending:
            part, is_divisible = pending.pop(0)
            said = maker.complete(part, drafts[0].discourse)
            if not said.hypotheses and is_divisible:
                parts = maker.divided(said.setting, self._sentence_weight)
                pending[:0] = [(each, False) for each in parts]
                continue
            longer = []
            for each in drafts:
                said = maker.complete(part, each.discourse)
                said = said if said.hypotheses else maker.partial(said)
                for fork in maker.sequels(said) if pending or goes_on else [said]:
                    discourse = fork.continuing(each.discourse)
                    longer.append(Draft(discourse, (*each.sentences, fork), sums))
            drafts = sorted(longer, key=self._best_first)[:_FORKS]
        return drafts

    def _best_first(self, draft: Draft) -> float:
        return -self._plan_score(draft) - sum(each.hypotheses[0].score for each in draft.spoken)
