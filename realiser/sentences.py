"""Says one part of an input: in a complete sentence if it can, else in several, else in part."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from corpora.graph import Graph
from grammars.english.tree_rules.attachment import is_unclear
from grammars.geni.writer import format_literal
from realiser.chart.deduction import build_forest
from realiser.chart_entries import EntryMaker, Setting
from realiser.entries import Origin, Proposal, proposal_of
from realiser.planning.discourse import Discourse
from realiser.planning.division import divide
from realiser.search.hypotheses import Hypothesis, best, best_by_coverage, every
from realiser.search.widest import Request, left_out, search
from tag.derivation import Operation
from tag.features import features
from tag.semantics import Literal

SENTENCE = features(cat="S")
_NOT_LEARNT = (Origin.BACKOFF, Origin.BORROWED, Origin.PHRASEBOOK)


@dataclass(frozen=True)
class Said:
    """One sentence of a text, with its best wordings."""

    setting: Setting
    hypotheses: Sequence[Hypothesis]
    exhausted: bool = False

    @cached_property
    def used(self) -> list[Proposal]:
        return [
            proposal_of(tree) for best in self.hypotheses[:1] for tree in best.derivation.trees()
        ]

    @property
    def uncovered(self) -> list[str]:
        return self._facts(
            left_out(self.setting.selection.semantic_input.literals, self.hypotheses)
        )

    @property
    def backed_off(self) -> list[str]:
        guessed = (each for each in self.used if each.origin in _NOT_LEARNT)
        return self._facts([literal for each in guessed for literal in each.semantics])

    def _facts(self, literals: Sequence[Literal]) -> list[str]:
        facts = self.setting.graph.facts
        return [format_literal(fact) for literal in literals for fact in facts(literal)]

    @cached_property
    def by_sequel(self) -> list["Said"]:
        """The wordings, grouped by what they leave for later sentences to refer back to."""
        if len(self.hypotheses) < 2:
            return [replace(self)]  # itself would make a cycle, which is collected late
        groups: dict[object, list[Hypothesis]] = {}
        for hypothesis in self.hypotheses:
            # A name may be repeated in any of its forms, but "pumps" are not "the pump".
            trees = hypothesis.derivation.trees() if self.setting.graph.genre.inflects_nouns else ()
            nouns = filter(None, (proposal_of(each).noun_phrase for each in trees))
            forms = frozenset((each.variable, each.word, each.number) for each in nouns)
            groups.setdefault((_subject(hypothesis), forms), []).append(hypothesis)
        return [replace(self, hypotheses=each) for each in groups.values()]

    def continuing(self, discourse: Discourse) -> Discourse:
        phrases = (each.noun_phrase for each in self.used if each.noun_phrase)
        return discourse.after(phrases, _subject(self.hypotheses[0]) if self.hypotheses else None)


def _subject(wording: Hypothesis) -> str | None:
    """The entity that a wording begins with, if a pronoun could take it up."""
    derivation = wording.derivation
    slots = [each for each in derivation.children if each.operation is Operation.SUBSTITUTION]
    if not slots or is_unclear(derivation.tree.entry.equations):
        return None
    first = min(slots, key=lambda child: child.position).derivation
    phrase, words = proposal_of(first.tree).noun_phrase, first.words()
    return phrase.variable if phrase and wording.words[: len(words)] == words else None


class SentenceMaker:
    """Makes the sentences of one input, each once, since rival plans share many."""

    def __init__(self, entries: EntryMaker, name: str, request: Request) -> None:
        self._entries, self._name, self._request = entries, name, request
        self._root = SENTENCE if request.root is None else request.root
        self._made: dict[object, Said] = {}

    def sequels(self, said: Said) -> list[Said]:
        """The groups of wordings that later sentences may follow."""
        return said.by_sequel[: None if self._request.forks else 1]

    def complete(self, graph: Graph, discourse: Discourse) -> Said:
        """The complete sentences of the first setting that has any, or else the last setting."""
        key = graph.triples, tuple(graph.instances.values()), discourse.bearing_on(graph)
        if key not in self._made:
            self._made[key] = self._complete(graph, discourse)
        return self._made[key]

    def _complete(self, graph: Graph, discourse: Discourse) -> Said:
        request, whole = self._request, (1 << len(graph.literals())) - 1
        is_quick = request.root is None and not request.is_inspected
        for setting in self._entries.settings(self._name, graph, discourse, is_quick):
            forest = build_forest(setting.selection, self._root, budget=request.budget)
            if whole in forest.goals and request.n_best is None:
                return Said(setting, every(forest, self._entries.ranker))
            if whole in forest.goals:
                found = best(forest, self._entries.ranker, request.n_best or 1)
                return Said(setting, found, forest.exhausted)
        return Said(setting, (), forest.exhausted)

    def divided(self, setting: Setting, sentence_weight: float) -> list[Graph]:
        """The parts of a graph that fits no one sentence."""
        budget = self._request.budget
        forest = build_forest(setting.selection, self._root, budget=budget, fragments=True)
        triples = (1 << len(setting.graph.triples)) - 1
        scores: dict[int, float] = {}
        for coverage, (hypothesis, *_) in best_by_coverage(forest, self._entries.ranker).items():
            if bits := coverage & triples:
                score = hypothesis.score + sentence_weight
                scores[bits] = max(score, scores.get(bits, score))
        return divide(setting.graph, scores)

    def partial(self, failed: Said) -> Said:
        """The sentence that says most or, where there is none, any phrase."""
        request, setting, said = self._request, failed.setting, failed
        roots = (SENTENCE, ()) if request.root is None else (request.root,)
        for root in roots if request.n_best is not None else ():
            said = Said(setting, *search(setting.selection, self._entries.ranker, request, root))
            if said.hypotheses:
                break
        return said
