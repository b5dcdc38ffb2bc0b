"""Realising with an induced model: rewrites the input, plans its sentences and ranks the texts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import nlargest
from itertools import product
from math import prod
from typing import NamedTuple

from corpora.aggregation import (
    coordinated,
    counted,
    with_gaps_stated,
    with_lists,
    with_own_values,
    without_implied,
    without_loops,
)
from corpora.attributes import act_of
from corpora.graph import Graph, relation_literal
from corpora.nameless import with_descriptions
from corpora.scenario import Scenario, Triple
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.geni.writer import format_literal
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.composer import Composer
from realiser.engine import Request, distinct
from realiser.inspection.export import Case
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.lexicalisation.relation_clauses import has_unit_conflict
from realiser.planning.discourse import Discourse
from realiser.planning.division import chunks
from realiser.planning.plans import MOST_PLANNED, Plan
from realiser.planning.usual_plan import usual_plans
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import dot
from realiser.realisation import Candidate, Realisation
from realiser.search.enumeration import too_many
from realiser.search.hypotheses import DEFAULT_PHRASE_BUDGET, Hypothesis
from realiser.sentence_maker import SENTENCE, Said, SentenceMaker
from realiser.surface import write_sentence
from tag.grammar import Grammar

_PLANS = 4
# The most versions of one plan that differ in what their later sentences may refer back to.
_FORKS = 3
# The most triples that are tried as one sentence without a plan.
_MOST_UNPLANNED = 14


@dataclass(frozen=True)
class Draft:
    """A text so far, with the features of its plan."""

    discourse: Discourse
    sentences: tuple[Said, ...] = ()
    features: Mapping[str, float] = field(default_factory=dict)

    @property
    def spoken(self) -> list[Said]:
        return [each for each in self.sentences if each.hypotheses]


class Text(NamedTuple):
    score: float
    draft: Draft
    wordings: tuple[Hypothesis, ...]

    @property
    def candidate(self) -> Candidate:
        text = " ".join(write_sentence(each.words) for each in self.wordings)
        return Candidate(text, round(self.score, 9))


class InducedRealiser:
    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        self._composer = Composer(grammar, knowledge, language_model)
        self._knowledge = knowledge
        self._stages = knowledge.stages
        self._sentence_weight = knowledge.weights.get("sentences", 0.0)
        self._plans = Stage.PLANNING in self._stages and self._composer.planner.has_learnt

    def realise(self, scenario: Scenario, request: Request) -> Realisation:
        return self._realised(scenario, request)[0]

    def trace(self, scenario: Scenario, request: Request) -> Trace:
        realisation, text = self._realised(scenario, replace(request, is_inspected=True))
        wordings = iter(text.wordings)
        sentences = []
        for said in text.draft.sentences:
            wording = next(wordings) if said.hypotheses else None
            sentences.append(
                SentenceTrace(
                    write_sentence(wording.words) if wording else "",
                    said.setting.selection,
                    SENTENCE if request.root is None else request.root,
                    wording,
                    not said.uncovered,
                )
            )
        features = self._features(text) if text.wordings else {}
        return Trace(realisation, sentences, features, self._knowledge.weights)

    def _realised(self, scenario: Scenario, request: Request) -> tuple[Realisation, Text]:
        drafts = self._drafts(scenario, request, _PLANS)
        texts = self._texts(drafts, request.n_best)
        first = texts[0] if texts else Text(0.0, drafts[0], ())
        sentences = first.draft.sentences
        conflicts = dict(_unit_conflicts(scenario))
        realisation = Realisation(
            scenario.id,
            distinct(text.candidate for text in texts),
            tuple(dict.fromkeys((*(f for each in sentences for f in each.uncovered), *conflicts))),
            tuple(dict.fromkeys(fact for each in sentences for fact in each.backed_off)),
            exhausted=any(each.exhausted for each in sentences),
            warnings=(*conflicts.values(), *[unknown_act(scenario)] * bool(act_of(scenario))),
            left_out=scenario.left_out,
        )
        return realisation, first

    def featured(self, scenario: Scenario, n_best: int) -> list[tuple[str, Counter[str]]]:
        """The best texts of each plan, with the sums of their features, for tuning."""
        drafts = self._drafts(scenario, Request(n_best), 2 * _PLANS)
        return [
            (text.candidate.text, self._features(text))
            for draft in drafts
            for text in self._texts([draft], max(n_best // len(drafts), 1))
        ]

    def _features(self, text: Text) -> Counter[str]:
        sums: Counter[str] = Counter()
        sums.update(self._plan_features(text.draft))
        for wording in text.wordings:
            sums.update(self._composer.ranker.features(wording.derivation))
        return sums

    def cases(self, scenario: Scenario) -> list[Case]:
        return [
            Case(
                each.setting.selection,
                None if each.uncovered else each.hypotheses[0],
                frozenset(each.setting.graph.instances if position else ()),
            )
            for position, each in enumerate(
                self._drafts(scenario, Request(is_inspected=True), _PLANS)[0].sentences
            )
        ]

    def _plan_features(self, draft: Draft) -> dict[str, float]:
        return {**draft.features, "sentences": max(len(draft.spoken) - 1, 0)}

    def _plan_score(self, draft: Draft) -> float:
        return dot(self._knowledge.weights, self._plan_features(draft))

    def _texts(self, drafts: Sequence[Draft], n_best: int | None) -> list[Text]:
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

    def _drafts(self, scenario: Scenario, request: Request, plans: int) -> list[Draft]:
        """The texts that say most, best first. A large input keeps only its best at each part."""
        graph = self._rewritten(with_lists(Graph.of(scenario), scenario.lists))
        maker = SentenceMaker(self._composer, scenario.id, request)
        parts = [graph] if graph.triples else []
        is_usual = self._composer.plans_as_usual(graph)
        if parts and not is_usual and (Stage.BACKOFF in self._stages or self._plans):
            parts = chunks(graph, MOST_PLANNED if self._plans else _MOST_UNPLANNED)
        drafts = [Draft(Discourse(graph, is_usual=is_usual))]
        for part in parts:
            start = drafts[0]
            options = usual_plans(part, self._composer.rank) if is_usual else [Plan((part,), {})]
            if self._plans and not is_usual:
                options = self._composer.planner.plans(part, plans, not start.sentences)
            goes_on = part is not parts[-1]
            drafts = [
                each for plan in options for each in self._extended(start, plan, maker, goes_on)
            ]
            missing = [sum(len(each.uncovered) for each in draft.sentences) for draft in drafts]
            drafts = [each for each, n in zip(drafts, missing, strict=True) if n == min(missing)]
            drafts.sort(key=self._best_first)
        if scenario.axioms:
            from realiser.axioms.paragraphs import paragraph  # only an ontology waits for it

            more = paragraph(scenario, graph, self._composer)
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
                for fork in said.by_sequel() if pending or goes_on else [said]:
                    discourse = fork.continuing(each.discourse)
                    longer.append(Draft(discourse, (*each.sentences, fork), sums))
            drafts = sorted(longer, key=self._best_first)[:_FORKS]
        return drafts

    def _best_first(self, draft: Draft) -> float:
        return -self._plan_score(draft) - sum(each.hypotheses[0].score for each in draft.spoken)

    def _rewritten(self, graph: Graph) -> Graph:
        graph = self._composer.as_known(with_gaps_stated(graph))
        if Stage.BACKOFF in self._stages:
            graph = without_loops(with_own_values(graph, partial(self._is_unspoken, graph)))
        graph = with_descriptions(graph)
        if self._knowledge.statistics.implied:
            graph = without_implied(graph, self._is_implied)
        return coordinated(counted(graph)) if Stage.AGGREGATION in self._stages else graph

    def _is_unspoken(self, graph: Graph, triple: Triple) -> bool:
        """A user's own entry may have a slot for "yes"."""
        is_truth = graph.value(triple.object).truth is not None
        return is_truth and triple.relation not in self._composer.hand_written

    def _is_implied(self, implied: Triple, place: Triple, link: Triple) -> bool:
        if link.relation not in self._knowledge.statistics.implied.get(implied.relation, ()):
            return False
        return reading_of(place.relation).shape is Shape.PREPOSITION


def unknown_act(scenario: Scenario) -> str:
    return f"no tree for the act {scenario.act!r} suits this input, so it is said as a statement"


def _unit_conflicts(scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Each fact whose relation and value give different units, with a warning."""
    for triple in scenario.triples:
        name, value = relation_name(triple.relation), scenario.instances[triple.object].value
        if has_unit_conflict(name, value):
            yield (
                format_literal(relation_literal(triple)),
                f"{triple.relation} is in {name.unit}, but its value is {value.text}; "
                "only the value's unit is said, so mend one of them",
            )
