"""Drafts an input's texts: each plan's sentences, with their best wordings, and their products."""

from collections.abc import Mapping, Sequence
from math import prod
from operator import itemgetter
from typing import NamedTuple

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars.english.surface import write_sentence
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.alike import AlikeSentences
from realiser.chart_entries import EntryMaker
from realiser.entries import proposal_of
from realiser.lookup.phrase_rows import PhraseRows
from realiser.planning.discourse import Discourse
from realiser.planning.learnt_plans import Plan
from realiser.planning.planner import Planner
from realiser.ranking.weights import PAST_THE_LIST, dot
from realiser.search.hypotheses import DEFAULT_PHRASE_BUDGET, Hypothesis, too_many
from realiser.search.products import best_products
from realiser.search.widest import Request
from realiser.sentences import Said, SentenceMaker

# The most versions of one plan that differ in what their later sentences may refer back to.
_FORKS = 3
_score = itemgetter(0)
# Sentences to be made, and whether each may be divided again.
_Queue = list[tuple[Graph, bool]]


class Draft(NamedTuple):
    """A text so far, with the features of its plan."""

    discourse: Discourse
    sentences: tuple[Said, ...] = ()
    features: Mapping[str, float] = {}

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
        forms = []
        for each in self.wordings:
            each.form = each.form or write_sentence(each.words)
            forms.append(each.form)
        return " ".join(forms)

    def reworded(self, words: Mapping[str, str]) -> "Text":
        return self._replace(wordings=tuple(each.reworded(words) for each in self.wordings))

    @property
    def is_learnt(self) -> bool:
        """Whether it says all its facts, and by the model's own trees."""
        trees = (tree for each in self.wordings for tree in each.trees)
        return not self.draft.uncovered and all(proposal_of(each).seen for each in trees)

    @property
    def paragraphs(self) -> tuple[str, ...]:
        """`written`, divided; nothing if it is one paragraph."""
        paragraphs: list[list[str]] = [[]]
        for said, each in zip(self.draft.spoken, self.wordings, strict=True):
            paragraphs += [[]] * self.draft.discourse.opens_paragraph(said.graph)
            paragraphs[-1].append(each.form or write_sentence(each.words))
        return tuple(" ".join(each) for each in paragraphs if each) if paragraphs[1:] else ()

    @property
    def sentences(self) -> list[Said]:
        """The draft's, each with its chosen wording alone."""
        chosen = iter(self.wordings)
        return [
            each.saying((next(chosen),)) if each.hypotheses else each
            for each in self.draft.sentences
        ]


class Drafter:
    """Follows each plan of an input sentence by sentence, and combines the best wordings."""

    def __init__(
        self, entries: EntryMaker, planner: Planner, rows: PhraseRows, knowledge: Knowledge
    ) -> None:
        self._entries, self._planner, self._rows = entries, planner, rows
        self._weights, self._stages = {**knowledge.weights, **PAST_THE_LIST}, knowledge.stages
        self._sentence_weight = knowledge.weights.get("sentences", 0.0)
        # A language model tells words apart, and an entry of the user's may name a variable.
        self._alike = AlikeSentences(
            not (entries.ranker.language_model or entries.has_free_entries)
        )

    def forget(self) -> None:
        """Frees the sentences that were kept for later inputs."""
        self._alike.forget()
        self._entries.forget()

    def plan_score(self, draft: Draft) -> float:
        return dot(self._weights, draft.plan_features)

    def texts(self, drafts: Sequence[Draft], n_best: int | None) -> list[Text]:
        listed = sum(prod(len(each.hypotheses) for each in draft.spoken) for draft in drafts)
        if n_best is None and listed > DEFAULT_PHRASE_BUDGET:
            raise too_many(f"{DEFAULT_PHRASE_BUDGET} texts")
        found: list[Text] = []
        for draft in drafts:
            if spoken := [each.hypotheses for each in draft.spoken]:
                found += (
                    Text(score, draft, wordings)
                    for score, wordings in best_products(self.plan_score(draft), spoken, n_best)
                )
        return sorted(found, key=_score, reverse=True)[:n_best]

    def drafts(self, scenario: Scenario, graph: Graph, request: Request, plans: int) -> list[Draft]:
        """The texts that say most, best first. A large input keeps only its best at each part."""
        maker = SentenceMaker(self._entries, self._alike, scenario.id, request)
        if (self._alike.uses_stand_ins or self._planner.has_attributes) and request.is_plain:
            graph = graph.by_roles()
        discourse, parts = self._planner.start(graph, bool(scenario.act))
        drafts, units = [Draft(discourse)], self._entries.units
        for part in parts:
            start = drafts[0]
            options = self._planner.plans(part, plans, start.discourse, units, request.choice)
            goes_on = part is not parts[-1]
            drafts = [
                each for plan in options for each in self._extended(start, plan, maker, goes_on)
            ]
            missing = [sum(len(each.uncovered) for each in draft.sentences) for draft in drafts]
            drafts = [each for each, n in zip(drafts, missing, strict=True) if n == min(missing)]
            drafts.sort(key=self._best_first)
        if scenario.axioms:
            from realiser.paragraphs import paragraph  # only an ontology waits for it

            more = paragraph(scenario, graph, self._entries, self._rows)
            drafts = [each._replace(sentences=(*each.sentences, *more)) for each in drafts]
        return drafts

    def _extended(
        self, draft: Draft, plan: Plan, maker: SentenceMaker, goes_on: bool
    ) -> list[Draft]:
        """The draft with the plan's sentences. It forks where wordings have different sequels."""
        sums = {name: draft.features.get(name, 0.0) + each for name, each in plan.features.items()}
        drafts = [Draft(draft.discourse._replace(breaks=plan.breaks), draft.sentences, sums)]
        pending = [(part, Stage.BACKOFF in self._stages) for part in plan.sentences]
        while pending:
            part, is_divisible = pending.pop(0)
            first = maker.complete(part, drafts[0].discourse)
            if not first.hypotheses and (
                parts := self._instead(first, is_divisible, maker, drafts[0].discourse)
            ):
                is_first = len(drafts[0].sentences) == len(draft.sentences)
                pending = self._queued(parts, pending, is_first)
                continue
            longer = []
            for each in drafts:
                said = first if each is drafts[0] else maker.complete(part, each.discourse)
                said = said if said.hypotheses else maker.partial(said)
                if not (pending or goes_on):
                    longer.append(Draft(each.discourse, (*each.sentences, said), sums))
                    continue
                for fork in maker.sequels(said):
                    discourse = fork.continuing(each.discourse)
                    longer.append(Draft(discourse, (*each.sentences, fork), sums))
            drafts = sorted(longer, key=self._best_first)[:_FORKS] if longer[1:] else longer
        return drafts

    def _instead(
        self, failed: Said, is_divisible: bool, maker: SentenceMaker, discourse: Discourse
    ) -> _Queue:
        """The sentences for facts that fit no one."""
        for first, *rest in self._planner.other_ways(failed.graph):
            if rest or maker.complete(first, discourse).hypotheses:
                return [(each, is_divisible) for each in (first, *rest)]
        parts = maker.divided(failed, self._sentence_weight) if is_divisible else []
        # A part's frames depend on its place in the text, so it may fail in its turn.
        return [
            (each, each.genre is ATTRIBUTES) for each in self._planner.mended(failed.graph, parts)
        ]

    def _queued(self, parts: _Queue, pending: _Queue, is_first: bool) -> _Queue:
        """Nothing may stand between an event and the "this" or "then" that follows it."""
        cut = self._planner.end_of_events([each for each, _ in parts]) if pending else 0
        told, asides = (parts[:cut], parts[cut:]) if cut else (parts, [])
        return [*asides, *told, *pending] if is_first else [*told, *pending, *asides]

    def _best_first(self, draft: Draft) -> float:
        return -self.plan_score(draft) - sum(each.hypotheses[0].score for each in draft.spoken)
