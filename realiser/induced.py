"""Realising with an induced model: one sentence if the facts fit, and otherwise several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import product
from math import prod

from corpora.aggregation import coordinated, counted, without_implied, without_loops
from corpora.graph import Graph
from corpora.scenario import Scenario, Triple
from grammars.english.relations import Shape, read_relation
from grammars.knowledge import Knowledge
from grammars.methods import Stage
from grammars.writer import format_literal
from realiser.chart import build_forest
from realiser.composer import Composer, Setting
from realiser.engine import Request, distinct, left_out, search
from realiser.enumeration import too_many
from realiser.export import Case
from realiser.language_model import LanguageModel
from realiser.planning import chunks, divide
from realiser.proposal import NounPhrase, Origin
from realiser.realisation import Candidate, Realisation
from realiser.reference import with_pronouns
from realiser.search import DEFAULT_PHRASE_BUDGET, Hypothesis, best, best_by_coverage, every
from realiser.surface import write_sentence
from tag.features import features
from tag.grammar import Grammar
from tag.semantics import Literal

SENTENCE = features(cat="S")


@dataclass(frozen=True)
class Said:
    """One sentence of a text, with its best wordings."""

    setting: Setting
    hypotheses: Sequence[Hypothesis]
    exhausted: bool = False

    def facts(self, literals: Sequence[Literal]) -> list[str]:
        facts = self.setting.graph.facts
        return [format_literal(fact) for literal in literals for fact in facts(literal)]

    @property
    def uncovered(self) -> list[str]:
        return self.facts(left_out(self.setting.selection.semantic_input.literals, self.hypotheses))

    @property
    def backed_off(self) -> list[str]:
        used = self.setting.used(self.hypotheses[0]) if self.hypotheses else ()
        entries = (each.entry for each in used if each.origin is Origin.BACKOFF)
        return self.facts([literal for entry in entries for literal in entry.semantics])


class InducedRealiser:
    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        self._composer = Composer(grammar, knowledge, language_model)
        self._knowledge = knowledge
        self._stages = knowledge.stages
        self._sentence_weight = knowledge.weights.get("sentences", 0.0)

    def realise(self, scenario: Scenario, request: Request) -> Realisation:
        sentences = self._say(scenario, request)
        texts = self._texts(sentences, request.n_best)
        return Realisation(
            scenario.id,
            distinct(candidate for candidate, _ in texts),
            tuple(dict.fromkeys(fact for each in sentences for fact in each.uncovered)),
            tuple(dict.fromkeys(fact for each in sentences for fact in each.backed_off)),
            exhausted=any(each.exhausted for each in sentences),
        )

    def featured(self, scenario: Scenario, n_best: int) -> list[tuple[str, Counter[str]]]:
        """The best texts with the sums of their features, for tuning."""
        sentences = self._say(scenario, Request(n_best))
        found = []
        for candidate, chosen in self._texts(sentences, n_best):
            sums = Counter({"sentences": len(chosen) - 1})
            for setting, hypothesis in chosen:
                sums.update(self._composer.features(setting, hypothesis))
            found.append((candidate.text, sums))
        return found

    def cases(self, scenario: Scenario) -> list[Case]:
        return [
            (each.setting.selection, None if each.uncovered else each.hypotheses[0])
            for each in self._say(scenario, Request())
        ]

    def _texts(
        self, sentences: Sequence[Said], n_best: int | None
    ) -> Iterator[tuple[Candidate, list[tuple[Setting, Hypothesis]]]]:
        spoken = [each for each in sentences if each.hypotheses]
        if n_best is None and prod(len(each.hypotheses) for each in spoken) > DEFAULT_PHRASE_BUDGET:
            raise too_many(f"{DEFAULT_PHRASE_BUDGET} texts")
        texts: list[tuple[float, tuple[Hypothesis, ...]]] = [(-self._sentence_weight, ())]
        for sentence in spoken:
            longer = [
                (score + self._sentence_weight + last.score, (*chosen, last))
                for (score, chosen), last in product(texts, sentence.hypotheses)
            ]
            texts = nlargest(n_best or len(longer), longer, key=lambda text: text[0])
        for score, hypotheses in texts if spoken else ():
            chosen = [(each.setting, one) for each, one in zip(spoken, hypotheses, strict=True)]
            text = " ".join(map(write_sentence, with_pronouns(chosen)))
            yield Candidate(text, round(score, 9)), chosen

    def _say(self, scenario: Scenario, request: Request) -> list[Said]:
        graph = Graph.of(scenario)
        if Stage.BACKOFF in self._stages:
            graph = without_loops(graph)
        if self._knowledge.statistics.implied:
            graph = without_implied(graph, self._is_implied)
        if Stage.AGGREGATION in self._stages:
            graph = coordinated(counted(graph))
        may_divide = Stage.BACKOFF in self._stages
        pending = [(part, may_divide) for part in (chunks(graph) if may_divide else [graph])]
        sentences = []
        earlier: dict[str, NounPhrase] = {}
        while pending:
            part, is_divisible = pending.pop(0)
            said = self._sentence(scenario.id, part, earlier, request)
            if not said.hypotheses and is_divisible:
                pending[:0] = [(each, False) for each in self._divided(said.setting, request)]
                continue
            if not said.hypotheses and request.n_best is not None:
                said = self._partial(said.setting, request)
            sentences.append(said)
            for proposal in said.setting.used(said.hypotheses[0]) if said.hypotheses else ():
                if proposal.noun_phrase:
                    earlier.setdefault(proposal.noun_phrase.variable, proposal.noun_phrase)
        return sentences

    def _is_implied(self, implied: Triple, place: Triple, link: Triple) -> bool:
        links = self._knowledge.statistics.implied.get(implied.relation, ())
        if link.relation not in links:
            return False
        return read_relation(place.relation, self._knowledge.vocabulary).shape is Shape.PREPOSITION

    def _sentence(
        self, name: str, graph: Graph, earlier: dict[str, NounPhrase], request: Request
    ) -> Said:
        """The complete sentences of the first setting that has any, or the last setting."""
        root = SENTENCE if request.root is None else request.root
        whole = (1 << len(graph.literals())) - 1
        for setting in self._composer.settings(name, graph, earlier):
            forest = build_forest(setting.selection, root, budget=request.budget)
            if whole in forest.goals and request.n_best is None:
                return Said(setting, every(forest, setting.ranker))
            if whole in forest.goals:
                hypotheses = best(forest, setting.ranker, request.n_best or 1)
                return Said(setting, hypotheses, forest.exhausted)
        return Said(setting, (), forest.exhausted)

    def _divided(self, setting: Setting, request: Request) -> list[Graph]:
        root = SENTENCE if request.root is None else request.root
        forest = build_forest(setting.selection, root, budget=request.budget, fragments=True)
        triples = (1 << len(setting.graph.triples)) - 1
        scores: dict[int, float] = {}
        for coverage, (hypothesis, *_) in best_by_coverage(forest, setting.ranker).items():
            if bits := coverage & triples:
                score = hypothesis.score + self._sentence_weight
                scores[bits] = max(score, scores.get(bits, score))
        return divide(setting.graph, scores)

    def _partial(self, setting: Setting, request: Request) -> Said:
        """The sentence that says most or, where there is none, any phrase."""
        for root in (SENTENCE, ()) if request.root is None else (request.root,):
            said = Said(setting, *search(setting.selection, setting.ranker, request, root))
            if said.hypotheses:
                break
        return said
