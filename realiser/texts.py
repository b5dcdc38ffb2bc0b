"""Makes an input's texts: rewrites it, has them drafted, and ranks them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache
from operator import attrgetter, mul
from typing import TYPE_CHECKING

from corpora.attributes import act_fact
from corpora.genre import ATTRIBUTES
from corpora.graph import Graph, relation_literal
from corpora.scenario import Scenario
from grammars.english.circumstances import has_unit_conflict
from grammars.english.relations.names import relation_name
from grammars.english.surface import write_sentence
from grammars.geni.writer import format_literal
from grammars.model.examples import Examples, Fact
from grammars.model.knowledge import Knowledge
from realiser.bounded import Bounded
from realiser.chart_entries import EntryMaker
from realiser.drafts import Draft, Drafter, Text
from realiser.inspection.export import Case
from realiser.inspection.stand_ins import spelt_out
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.lookup.attribute_facts import AttributeFacts, joined, likeness_of, stand_ins_of
from realiser.lookup.attribute_index import AttributeIndex
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.rewriter import Rewriter
from realiser.lookup.values_apart import ValuesApart
from realiser.misfits import misfits
from realiser.planning.planner import Planner
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import rounded
from realiser.ranking.weights import PAST_THE_LIST, RERANKING_WEIGHTS, with_later_features
from realiser.realisation import Candidate, Realisation, by_form
from realiser.referring.profiles import Profiles
from realiser.row_fits import RowFits
from realiser.search.hypotheses import Hypothesis
from realiser.search.widest import Request
from realiser.sentences import SENTENCE, Said
from realiser.settling import Settler
from tag.derivation import Derivation
from tag.grammar import Grammar

if TYPE_CHECKING:
    from realiser.ranking.reranker import Reranker

_written = attrgetter("written")
_PLANS = 4
_MOST_KEPT = 5_000  # texts
# The reranker's list: so many plans, and of each version of a plan so many texts.
_LISTED_PLANS, _LISTED_TEXTS = 8, 16
_FEW_ATTRIBUTES, _SHORT_LIST = 4, (4, 6)
# Tuning learns as much from shorter lists, and sooner.
_LEARNT_TEXTS, _LEARNT_WITHOUT_RERANKER = 8, 30


class TextRealiser:
    """Realises with an induced model or `english`: the whole way from an input to its texts."""

    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        knowledge = replace(knowledge, weights=with_later_features(knowledge.weights))
        attributes, rows = AttributeIndex(grammar, knowledge.statistics), PhraseRows(knowledge)
        index = PatternIndex(attributes.rest, knowledge.statistics.entries)
        profiles = Profiles(knowledge.statistics, rows)
        self._rewriter = Rewriter(knowledge, rows, index.hand_written, ValuesApart(rows, profiles))
        self.attributes = AttributeFacts(attributes, self._rewriter.is_free)
        self._planner = Planner(knowledge, bool(attributes))
        known = index, rows, self._planner, attributes
        entries = EntryMaker(grammar.schemas, knowledge, language_model, *known)
        self.linker = entries.linker
        self._settler = Settler(rows, profiles, self._rewriter.is_free, self._rewriter.in_corpus)
        self.row_fits = RowFits(self._rewriter, rows, profiles, self.linker)
        self._drafter = Drafter(entries, self._planner, rows, knowledge)
        # Sentences that are alike share a derivation.
        self._features = lru_cache(maxsize=1024)(entries.ranker.features)
        self._knowledge, self._language_model = knowledge, language_model
        self._arguments = grammar, knowledge, language_model
        self._weights = {**knowledge.weights, **PAST_THE_LIST}
        self._like_inputs: Bounded[object, tuple[Draft, dict[str, Text]]] = Bounded(_MOST_KEPT)

    def __reduce__(self) -> tuple[type["TextRealiser"], tuple[object, ...]]:
        """A worker makes its own indices and caches."""
        return type(self), self._arguments

    @cached_property
    def reranker(self) -> "Reranker":
        from realiser.ranking.reranker import Reranker  # only a model that has one waits for NumPy

        return Reranker(self._knowledge.examples or Examples(()), self._language_model)

    def realise(self, scenario: Scenario, request: Request) -> Realisation:
        return self._realised(scenario, request)[0]

    def trace(self, scenario: Scenario, request: Request) -> Trace:
        realisation, text = self._realised(scenario, replace(request, is_inspected=True))
        sentences = [
            SentenceTrace(
                write_sentence(said.hypotheses[0].words) if said.hypotheses else "",
                said.selection,
                SENTENCE if request.root is None else request.root,
                next(iter(said.hypotheses), None),
                not said.uncovered,
            )
            for said in map(_shown, text.sentences)
        ]
        return Trace(realisation, sentences, self._weights)

    def cases(self, scenario: Scenario, today: date | None = None) -> list[Case]:
        _, text = self._realised(scenario, Request(is_inspected=True, today=today))
        return [
            Case(
                each.selection,
                None if each.uncovered else each.hypotheses[0],
                frozenset(each.graph.instances if position else ()),
            )
            for position, each in enumerate(map(_shown, text.sentences))
        ]

    def derivations(self, scenario: Scenario) -> Iterator[tuple[Graph, Derivation]]:
        """Each part of the best text's derivations, with the graph of its sentence."""
        _, text = self._realised(scenario, Request(is_inspected=True))
        for said, wording in zip(text.draft.spoken, text.wordings, strict=True):
            yield from ((said.graph, each) for each in wording.derivation.walk())

    def listed(self, scenario: Scenario) -> tuple[Candidate, ...]:
        """The list that tuning learns from."""
        self._drafter.forget()  # held-out inputs share few sentences, and memory peaks here
        graph, _ = self._graph(scenario, None)
        if self._knowledge.reranks:
            texts = self._list(scenario, graph, Request(_LEARNT_TEXTS))[1]
        else:
            texts = self._ranked(scenario, graph, Request(_LEARNT_WITHOUT_RERANKER))[1]
        return tuple(
            e for e in self._candidates(texts) if e.features.keys().isdisjoint(PAST_THE_LIST)
        )

    def _graph(self, scenario: Scenario, today: date | None) -> tuple[Graph, tuple[str, ...]]:
        """The input as it is to be said, and the relations that are guessed."""
        if not (scenario.act or self._planner.has_attributes) or not scenario.triples:
            names, guessed = self._settler.settled(scenario)
            return self._rewriter.graph(scenario, today, names), guessed
        own, rest = self.attributes.apart(scenario)
        if not rest.triples:
            return own, ()
        names, guessed = self._settler.settled(scenario)
        names = {each: names[each] for each in rest.triples if each in names}
        relations = {each.relation for each in rest.triples}
        whole = joined(own, self._rewriter.graph(rest, today, names))
        return whole, tuple(each for each in guessed if each in relations)

    def _realised(self, scenario: Scenario, request: Request) -> tuple[Realisation, Text]:
        graph, guessed = self._graph(scenario, request.today)
        is_framed = bool(scenario.act) or self._planner.has_attributes
        draft, texts = (self._as_like_input if is_framed else self._ranked)(
            scenario, graph, request
        )
        first = next(iter(texts.values()), Text(0.0, draft, ()))
        chosen = dict(list(texts.items())[: request.n_best])
        candidates = self._candidates(self._with_names(chosen, graph) if is_framed else chosen)
        conflicts = dict(_unit_conflicts(scenario))
        warnings = [*conflicts.values(), *_lost_act(scenario, first.draft)]
        warnings += dict.fromkeys(misfits(scenario, self.linker))
        realisation = Realisation(
            scenario.id,
            candidates,
            tuple(dict.fromkeys((*first.draft.uncovered, *conflicts))),
            candidates[0].backed_off if candidates else (),
            exhausted=any(each.exhausted for each in first.draft.sentences),
            warnings=tuple(warnings),
            left_out=scenario.left_out,
            guessed=guessed,
        )
        return realisation, first

    def _with_names(self, texts: Mapping[str, Text], graph: Graph) -> dict[str, Text]:
        names, stop = stand_ins_of(graph), "." * (not self._knowledge.statistics.ends_with_stops)
        named = (each.reworded(names) for each in texts.values())
        return by_form(named, lambda each: each.written.removesuffix(stop))

    def _as_like_input(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """`_ranked`, or its result for an input that differed only in names with stand-ins."""
        key = request, likeness_of(graph)
        if not (request.is_plain and key[1]):
            return self._ranked(scenario, graph, request)
        if (known := self._like_inputs.get(key)) is None:
            known = self._ranked(scenario, graph, request)
            if known[1] and all(each.is_learnt for each in known[1].values()):
                self._like_inputs.keep(key, known, len(known[1]))
        return known

    def _ranked(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """The best draft, and the texts by their written form, best first."""
        if not self._reranks(graph):
            request = replace(request, forks=not request.is_inspected)
            plans = _LISTED_PLANS if (request.n_best or 0) > _LISTED_TEXTS else _PLANS
            drafts = self._drafter.drafts(scenario, graph, request, plans)
            return drafts[0], by_form(self._drafter.texts(drafts, request.n_best), _written)
        draft, texts = self._list(scenario, graph, replace(request, n_best=self._listed(graph)[1]))
        texts = self._reranked(scenario, texts, {}, request.n_best)
        if request.n_best is None or len(texts) < request.n_best > self._listed(graph)[1]:
            drafts = self._drafter.drafts(scenario, graph, request, _LISTED_PLANS)
            more = by_form(self._drafter.texts(drafts, request.n_best), _written)
            more = {form: each for form, each in more.items() if form not in texts}
            texts |= self._reranked(
                scenario, more, dict.fromkeys(PAST_THE_LIST, 1.0), request.n_best
            )
        return draft, texts

    def _listed(self, graph: Graph) -> tuple[int, int]:
        """The size of the reranker's list. Many attributes make large charts, and get a short one."""
        is_large = self._planner.has_attributes and len(graph.triples) > _FEW_ATTRIBUTES
        return _SHORT_LIST if is_large else (_LISTED_PLANS, _LISTED_TEXTS)

    def _reranks(self, graph: Graph) -> bool:
        """Whether the model has a reranker, and the input is like enough to its examples."""
        is_possible = self._knowledge.reranks and bool(graph.triples)
        return is_possible and not self._planner.is_unlike_corpus(graph)

    def _list(
        self, scenario: Scenario, graph: Graph, request: Request
    ) -> tuple[Draft, dict[str, Text]]:
        """The best few texts of every plan. They all say the same facts."""
        drafts = self._drafter.drafts(scenario, graph, request, self._listed(graph)[0])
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
        if not texts:
            return {}
        names, forms = (*RERANKING_WEIGHTS, *marks), list(texts)
        weights = [self._weights.get(each, 0.0) for each in names]
        rows = [
            [*each, *marks.values()] for each in self.reranker.rows(self.facts(scenario), forms)
        ]
        scores = [
            text.score + sum(map(mul, weights, row))
            for text, row in zip(texts.values(), rows, strict=True)
        ]
        order = sorted(range(len(forms)), key=lambda at: -rounded(scores[at]))
        return {
            forms[at]: texts[forms[at]]._replace(
                score=scores[at], features=dict(zip(names, rows[at], strict=True))
            )
            for at in order[:count]
        }

    def facts(self, scenario: Scenario) -> list[Fact]:
        """The triples by their labels, with each relation as the model spells it."""
        if self._planner.has_attributes:
            return self.attributes.keyed(scenario)
        return [(a, self._rewriter.spelling(name), b) for a, name, b in scenario.facts]

    def _candidates(self, texts: Mapping[str, Text]) -> tuple[Candidate, ...]:
        known: dict[Hypothesis, tuple[Mapping[str, float], list[str]]] = {}
        candidates = []
        for form, text in texts.items():
            sums = {**text.draft.plan_features, **text.features}
            backed_off = []
            for said, wording in zip(text.draft.spoken, text.wordings, strict=True):
                if wording not in known:
                    is_as_scored = self._language_model and said.graph.genre is not ATTRIBUTES
                    words = tuple(wording.words) if is_as_scored else ()
                    summed = self._features(wording.derivation, words)
                    known[wording] = summed, said.backed_off(wording)
                for name, value in known[wording][0].items():
                    sums[name] = sums.get(name, 0) + value
                backed_off += known[wording][1]
            own = {name: float(value) for name, value in sorted(sums.items()) if value}
            facts = tuple(dict.fromkeys(backed_off))
            candidates.append(Candidate(form, round(text.score, 9), own, facts, text.paragraphs))
        return tuple(candidates)


def _shown(said: Said) -> Said:
    """With the input's own names in its trees."""
    names = said.graph.stand_ins
    if not names:
        return said
    return Said(said.graph, *spelt_out(said.selection, said.hypotheses, names), said.exhausted)


def _lost_act(scenario: Scenario, draft: Draft) -> Iterator[str]:
    act = act_fact(scenario) if scenario.act else None
    if act and format_literal(relation_literal(act)) in draft.uncovered:
        outcome = "its facts are said as statements" if draft.spoken else "nothing is said"
        yield f"no tree for the act {scenario.act!r} suits this input, so {outcome}"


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
