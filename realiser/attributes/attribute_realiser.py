"""Says a subject's attributes with what was learnt for them, and the rest in general English."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import product

from corpora.attributes import Attribute, act_of, attributes_of
from corpora.scenario import NAMELESS, Scenario, relations_to
from grammars.english.relations.names import relation_name
from grammars.english.surface import write_sentence
from grammars.model.attribute_grammar import STOPS
from grammars.model.knowledge import Knowledge
from realiser.attributes.covering import Cover, Coverer
from realiser.attributes.elementary import grammar_of, words_of
from realiser.chart.deduction import build_forest
from realiser.inspection.export import Case
from realiser.inspection.trace import SentenceTrace, Trace
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.ranking.weights import WITHOUT_LANGUAGE_MODEL
from realiser.realisation import Candidate, Realisation, by_form
from realiser.search.hypotheses import every
from realiser.search.widest import Request
from realiser.selection.selector import Selector
from realiser.sentences import SENTENCE
from realiser.texts import TextRealiser, unknown_act
from tag.grammar import Grammar
from tag.semantics import SemanticInput

# The search tries every way to divide the attributes, so any more go to general English.
_MOST_ATTRIBUTES = 10
_MOST_LISTED = 100


@dataclass(frozen=True)
class _Learnt:
    """The part of an input that learnt trees say, and the `rest`."""

    subject: str
    attributes: Mapping[str, Attribute]
    covers: list[Cover]
    rest: Scenario | None
    warnings: tuple[str, ...]

    def text(self, cover: Cover) -> str:
        words = (words_of(each.filled, self.attributes, self.subject) for each in cover.sentences)
        return " ".join(map(_written, words))


class AttributeRealiser(TextRealiser):
    """Realises with a model of attribute-value data, by a search of its own and not the chart."""

    def __init__(
        self, grammar: Grammar, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        assert knowledge.attributes
        # The language model knows one domain's wordings, and would misjudge any others.
        super().__init__(grammar, replace(knowledge, weights=WITHOUT_LANGUAGE_MODEL), None)
        self._coverer = Coverer(knowledge.attributes, language_model, knowledge.weights)
        self._arguments = grammar, knowledge, language_model
        self._attribute_weights = knowledge.weights
        written = (str(each.predicate) for entry in grammar.entries for each in entry.semantics)
        phrased = (each.relation for each in knowledge.phrases)
        self._users_own = {relation_name(each).key for each in (*written, *phrased)}

    def realise(self, scenario: Scenario, request: Request) -> Realisation:
        learnt = self._learnt(scenario, request)
        if not learnt.covers:
            return super().realise(scenario, request)
        rest = super().realise(learnt.rest, request) if learnt.rest else Realisation(scenario.id)
        candidates = [
            Candidate(
                f"{learnt.text(one)} {other.text}".strip(),
                round(one.score + other.score, 9),
                one.features | _general(other.features),
                other.backed_off,
            )
            for one, other in product(learnt.covers, rest.candidates or [Candidate("", 0.0)])
        ]
        best = by_form(sorted(candidates, key=lambda each: -each.score), lambda each: each.text)
        return replace(
            rest,
            candidates=tuple(best.values())[: request.n_best],
            warnings=learnt.warnings + rest.warnings,
            left_out=scenario.left_out,
        )

    def trace(self, scenario: Scenario, request: Request) -> Trace:
        learnt = self._learnt(scenario, request)
        if not learnt.covers:
            return super().trace(scenario, request)
        sentences = list(_derived(scenario.id, learnt))
        weights = dict(self._attribute_weights)
        if learnt.rest:
            rest = super().trace(learnt.rest, request)
            sentences += rest.sentences
            weights |= _general(rest.weights)
        return Trace(
            self.realise(scenario, replace(request, is_inspected=True)), sentences, weights
        )

    def cases(self, scenario: Scenario, today: date | None = None) -> list[Case]:
        learnt = self._learnt(scenario, Request())
        if not learnt.covers:
            return super().cases(scenario, today)
        own = [Case(each.selection, each.hypothesis) for each in _derived(scenario.id, learnt)]
        return own + (super().cases(learnt.rest, today) if learnt.rest else [])

    def _learnt(self, scenario: Scenario, request: Request) -> _Learnt:
        if not scenario.named_facts or not scenario.is_plain:
            return _Learnt("", {}, [], scenario, ())
        subject, coverer = scenario.instances[scenario.triples[0].subject], self._coverer
        is_named, act = subject.type != NAMELESS, act_of(scenario)
        sayable = [
            each
            for each in attributes_of(scenario).values()
            if coverer.phrases.can_say(each)
            and all(relation_name(t.relation).key not in self._users_own for t in each.triples)
        ]
        sayable.sort(key=lambda each: (coverer.position(each.slot), each.slot))
        keys = {each.slot: coverer.phrases.key(each) for each in sayable[:_MOST_ATTRIBUTES]}
        n_best = request.n_best or _MOST_LISTED
        covers, is_act_said = coverer.widest(act, is_named, frozenset(keys.items()), n_best), True
        if act and not covers:
            covers, is_act_said = (
                coverer.widest("", is_named, frozenset(keys.items()), n_best),
                False,
            )
        slots = {slot for cover in covers[:1] for s in cover.sentences for slot in s.filled.phrases}
        said = {each.slot: each for each in sayable if each.slot in slots}
        warnings = () if is_act_said else (unknown_act(scenario),)
        return _Learnt(subject.value.text, said, covers, _without(scenario, said), warnings)


def _general(by_feature: Mapping[str, float]) -> dict[str, float]:
    return {f"general {name}": each for name, each in by_feature.items()}


def _without(scenario: Scenario, said: Mapping[str, Attribute]) -> Scenario | None:
    gone = {triple for each in said.values() for triple in each.triples}
    triples = tuple(each for each in scenario.triples if each not in gone)
    instances = {variable: scenario.instances[variable] for variable in relations_to(triples)}
    return replace(scenario, triples=triples, instances=instances, act="") if triples else None


def _written(words: list[str]) -> str:
    """The tree of a dialogue act may have several sentences."""
    ends = [at for at, word in enumerate(words, 1) if word in STOPS or at == len(words)]
    return " ".join(write_sentence(words[a:b]) for a, b in zip([0, *ends], ends, strict=False))


def _derived(name: str, learnt: _Learnt) -> Iterator[SentenceTrace]:
    """Each sentence of the best text, derived in the chart from its own trees."""
    for sentence in learnt.covers[0].sentences:
        words = words_of(sentence.filled, learnt.attributes, learnt.subject)
        grammar = grammar_of(sentence.filled, learnt.attributes, learnt.subject)
        literals = tuple(each for entry in grammar.entries for each in entry.semantics)
        selection = Selector(grammar).select(SemanticInput(name, literals))
        found = every(build_forest(selection, SENTENCE), Ranker())
        best = next(
            each for each in found if " ".join(each.words).split() == " ".join(words).split()
        )
        yield SentenceTrace(_written(words), selection, SENTENCE, best, True)
