"""Makes an input's texts: rewrites it, has them drafted, and ranks them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from corpora.attributes import act_fact
from corpora.genre import ATTRIBUTES
from corpora.graph import Graph, relation_literal
from corpora.scenario import Scenario
from grammars.english.circumstances import has_unit_conflict
from grammars.english.relations.names import relation_name
from grammars.english.surface import write_sentence
from grammars.geni.writer import format_literal
from grammars.model.examples import Fact
from grammars.model.knowledge import Knowledge
from realiser.chart_entries import EntryMaker
from realiser.drafts import Draft, Drafter, Text
from realiser.inspection.export import Case
from realiser.inspection.rows import RowFinder
from realiser.inspection.stand_ins import spelt_out
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.lookup.attribute_facts import AttributeFacts, joined
from realiser.lookup.attribute_index import AttributeIndex
from realiser.lookup.likeness import likeness_of, stand_ins_of
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.phrase_rows import PhraseRows
from realiser.lookup.rewriter import Rewriter
from realiser.lookup.values_apart import ValuesApart
from realiser.misfits import misfits
from realiser.planning.planner import Planner
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import PAST_THE_LIST, with_later_features
from realiser.realisation import Candidate, Realisation, by_form
from realiser.referring.profiles import Profiles
from realiser.row_fits import RowFits
from realiser.search.hypotheses import Hypothesis
from realiser.search.widest import Request
from realiser.sentences import SENTENCE, Said
from realiser.settling import Settler
from realiser.spans import Spans
from realiser.text_ranking import TextRanker
from realiser.varied_texts import Paraphraser
from tag.derivation import Derivation
from tag.grammar import Grammar

if TYPE_CHECKING:
    from realiser.ranking.reranker import Reranker

# A text with its written form.
_Written = tuple[str, Text]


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
        self._row_finder = RowFinder(rows, profiles, self.linker)
        drafter = Drafter(entries, self._planner, rows, knowledge)
        self._ranker = TextRanker(drafter, self._planner, knowledge, language_model, self.facts)
        self._paraphraser = Paraphraser(drafter, self._ranker)
        # Sentences that are alike share a derivation.
        self._features = lru_cache(maxsize=1024)(entries.ranker.features)
        self._knowledge, self._language_model = knowledge, language_model
        self._arguments = grammar, knowledge, language_model
        self._weights = {**knowledge.weights, **PAST_THE_LIST}

    def __reduce__(self) -> tuple[type["TextRealiser"], tuple[object, ...]]:
        """A worker makes its own indices and caches."""
        return type(self), self._arguments

    @property
    def reranker(self) -> "Reranker":
        return self._ranker.reranker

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
                partial(self._row_finder.behind, said.graph, text.draft.discourse.whole),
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
        texts = self._ranker.for_tuning(scenario, self._graph(scenario, None)[0])
        listed = self._candidates(texts.items(), scenario, None)
        return tuple(each for each in listed if each.features.keys().isdisjoint(PAST_THE_LIST))

    def stand_ins(self, scenario: Scenario) -> dict[str, str]:
        """The name for each stand-in that the texts of `listed` may have."""
        return stand_ins_of(self._graph(scenario, None)[0]) if self._is_framed(scenario) else {}

    def _is_framed(self, scenario: Scenario) -> bool:
        return bool(scenario.act) or self._planner.has_attributes

    def _graph(self, scenario: Scenario, today: date | None) -> tuple[Graph, tuple[str, ...]]:
        """The input as it is to be said, and the relations that are guessed."""
        if not self._is_framed(scenario) or not scenario.triples:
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
        is_framed = self._is_framed(scenario)
        rank = self._ranker.as_like_input if is_framed else self._ranker.ranked
        if request.is_varied:
            draft, texts = self._ranker.ranked(scenario, graph, request.for_the_best)
        else:
            draft, texts = rank(scenario, graph, request)
        first = next(iter(texts.values()), Text(0.0, draft, ()))
        chosen: Iterable[_Written] = list(texts.items())[: request.n_best]
        if request.is_varied and texts:
            varied = self._paraphraser.texts(scenario, graph, request, first)
            chosen = [(each.written, each) for each in varied]
        chosen = self._with_names(chosen, graph) if is_framed else chosen
        if not request.sample:  # names, and the surface form, even out some differences
            chosen = by_form(chosen, itemgetter(0)).values()
        is_shared = is_framed and request.is_plain and not request.is_varied and likeness_of(graph)
        candidates = self._candidates(chosen, scenario, graph if is_shared else None)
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

    def _with_names(self, texts: Iterable[_Written], graph: Graph) -> list[_Written]:
        names, stop = stand_ins_of(graph), "." * (not self._knowledge.statistics.ends_with_stops)
        named = (each.reworded(names) for _, each in texts)
        return [(each.written.removesuffix(stop), each) for each in named]

    def facts(self, scenario: Scenario) -> list[Fact]:
        """The triples by their labels, with each relation as the model spells it."""
        if self._planner.has_attributes:
            return self.attributes.keyed(scenario)
        return [(a, self._rewriter.spelling(name), b) for a, name, b in scenario.facts]

    def _candidates(
        self, texts: Iterable[_Written], scenario: Scenario, own: Graph | None
    ) -> tuple[Candidate, ...]:
        """`own` is the input's graph, if the texts may be those of a like input."""
        known: dict[Hypothesis, tuple[Mapping[str, float], list[str]]] = {}
        candidates = []
        for form, text in texts:
            sums = {**text.draft.plan_features, **text.features}
            backed_off, kept = [], []
            for said, wording in zip(text.draft.spoken, text.wordings, strict=True):
                if wording not in known:
                    is_as_scored = self._language_model and said.graph.genre is not ATTRIBUTES
                    words = tuple(wording.words) if is_as_scored else ()
                    summed = self._features(wording.derivation, words)
                    known[wording] = summed, said.backed_off(wording)
                for name, value in known[wording][0].items():
                    sums[name] = sums.get(name, 0) + value
                backed_off += known[wording][1]
                literals = said.selection.semantic_input.literals
                kept.append(
                    (said.graph.bare, literals, wording.derivation, wording.words, said.logic)
                )
            features = {name: float(value) for name, value in sorted(sums.items()) if value}
            facts, score = tuple(dict.fromkeys(backed_off)), round(text.score, 9)
            spans = Spans.later(partial(_spans, scenario, kept, form, own))
            candidates.append(Candidate(form, score, features, facts, text.paragraphs, spans))
        return tuple(candidates)


def _spans(scenario: Scenario, kept: Iterable[Any], text: str, own: Graph | None) -> Spans:
    from realiser.marking.text import KeptSentence, spans_of_text  # most runs need not wait for it

    return spans_of_text(scenario, list(map(KeptSentence._make, kept)), text, own)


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
