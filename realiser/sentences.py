"""Says one part of an input: in a complete sentence if it can, else in several, else in part."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import Kind
from grammars.english.tree_rules.attachment import is_fronted, is_unclear
from grammars.geni.writer import format_literal
from grammars.model.attribute_entries import NAMING
from realiser.alike import AlikeSentences, Found
from realiser.chart.deduction import build_forest
from realiser.chart_entries import EntryChoice, EntryMaker
from realiser.entries import NounPhrase, Origin, proposal_of
from realiser.planning.discourse import Discourse
from realiser.planning.division import divide
from realiser.search.hypotheses import Hypothesis, best, best_by_coverage, every
from realiser.search.widest import Request, left_out, search
from realiser.selection.selector import Selection
from tag.elementary import ElementaryTree
from tag.features import features
from tag.semantics import Literal, SemanticInput

if TYPE_CHECKING:
    from grammars.english.axioms.parts import Constituent

SENTENCE = features(cat="S")
_NOT_LEARNT = (Origin.BACKOFF, Origin.BORROWED, Origin.PHRASEBOOK, Origin.FRAMES)


class Said(NamedTuple):
    """One sentence of a text, with its best wordings. `words` fill any stand-ins in their trees.

    A sentence for axioms has its constituents in `logic`.
    """

    graph: Graph
    selection: Selection
    hypotheses: Sequence[Hypothesis]
    exhausted: bool = False
    words: Mapping[str, str] = {}
    logic: "Constituent | None" = None

    @property
    def uncovered(self) -> list[str]:
        literals = self.selection.semantic_input.literals
        if self.hypotheses and self.hypotheses[0].coverage.bit_count() == len(literals):
            return []
        return self._facts(left_out(literals, self.hypotheses))

    def backed_off(self, wording: Hypothesis) -> list[str]:
        used = [proposal_of(tree) for tree in wording.derivation.trees()]
        guessed = (each for each in used if each.origin in _NOT_LEARNT)
        return self._facts([literal for each in guessed for literal in each.semantics])

    def _facts(self, literals: Sequence[Literal]) -> list[str]:
        if self.graph.genre is ATTRIBUTES:  # a name's literal is no fact of the input there
            literals = [each for each in literals if each.predicate != NAMING] or literals
        return [format_literal(fact) for each in literals for fact in self.graph.facts(each)]

    def saying(self, hypotheses: Sequence[Hypothesis]) -> "Said":
        return Said(self.graph, self.selection, hypotheses, self.exhausted, self.words, self.logic)

    def by_sequel(self) -> list["Said"]:
        """The wordings, grouped by what they leave for later sentences to refer back to."""
        if self.graph.genre is ATTRIBUTES:
            return [self]
        groups: dict[object, list[Hypothesis]] = {}
        subjects: dict[object, str | None] = {}
        for hypothesis in self.hypotheses:
            if (opening := hypothesis.opening) not in subjects:
                subjects[opening] = _subject(hypothesis)
            forms = None
            # A name may be repeated in any of its forms, but "pumps" are not "the pump".
            if self.graph.genre.inflects_nouns:
                forms = frozenset([(e.variable, e.word, e.number) for e in _mentions(hypothesis)])
            groups.setdefault((subjects[opening], forms), []).append(hypothesis)
        return list(map(self.saying, groups.values()))

    def continuing(self, discourse: Discourse) -> Discourse:
        if not self.hypotheses:
            return discourse.after((), None)
        discourse = discourse.before(self.graph)
        phrases, words = _mentions(self.hypotheses[0]), self.words
        if self.graph.genre is ATTRIBUTES:
            words = {**words, **self.graph.stand_ins}
        if words:
            phrases = [NounPhrase(v, words.get(w, w), number, det) for v, w, number, det in phrases]
        if self.graph.genre is ATTRIBUTES:
            named = proposal_of(self.hypotheses[0].opening[0]).noun_phrase
            return discourse.after(phrases, named and named.variable, self.graph.triples)
        subject = _subject(self.hypotheses[0])
        return discourse.after([*_told(self.graph), *phrases], subject, self.graph.triples)


def _told(graph: Graph) -> list[NounPhrase]:
    """An event that a verb has said is known, though no noun has named it yet."""
    events = (each for each in graph.instances if graph.kind(each) is Kind.EVENT)
    return [NounPhrase(each, "", "sg", "") for each in events]


def _mentions(wording: Hypothesis) -> list[NounPhrase]:
    return [phrase for tree in wording.trees if (phrase := proposal_of(tree).noun_phrase)]


def _subject(wording: Hypothesis) -> str | None:
    """The entity that a wording begins with, if a pronoun could take it up."""
    root, first = wording.opening
    if not first and any(map(_is_fronted, wording.trees)):
        return proposal_of(root).topic
    phrase = first and proposal_of(first).noun_phrase
    return phrase.variable if phrase and not is_unclear(root.entry.equations) else None


def _is_fronted(tree: ElementaryTree) -> bool:
    entry = proposal_of(tree)
    return bool(entry.pattern and entry.schema and is_fronted(entry.pattern))


class SentenceMaker:
    """Makes the sentences of one input, each once, since rival plans share many."""

    def __init__(
        self, entries: EntryMaker, alike: AlikeSentences, name: str, request: Request
    ) -> None:
        self._entries, self._alike, self._name, self._request = entries, alike, name, request
        self._root = SENTENCE if request.root is None else request.root
        self._made: dict[object, Said] = {}
        self._sequels: dict[Hypothesis, list[Said]] = {}
        self._failed: dict[int, EntryChoice] = {}

    def sequels(self, said: Said) -> list[Said]:
        """The groups of wordings that later sentences may follow."""
        if len(said.hypotheses) < 2:
            return [said]
        if (key := said.hypotheses[0]) not in self._sequels:
            self._sequels[key] = said.by_sequel()[: None if self._request.forks else 1]
        return self._sequels[key]

    def complete(self, graph: Graph, discourse: Discourse) -> Said:
        """The complete sentences of the first choice of entries that has any, or else the last."""
        discourse = discourse.before(graph)
        key = graph.triples, *map(id, graph.instances.values()), discourse.bearing_on(graph)
        if (said := self._made.get(key)) is None:
            said = self._made[key] = self._complete(graph, discourse)
        return said

    def _complete(self, graph: Graph, discourse: Discourse) -> Said:
        request, search_ = self._request, partial(self._search, graph)
        for choice in self._entries.choices(graph, discourse):
            if request.is_plain and (count := request.n_best):
                found = self._alike.found(choice, discourse.whole, count, request.budget, search_)
            else:
                found = search_(choice, request.n_best)
            if found.hypotheses:
                return Said(graph, *found)
        self._failed[id(said := Said(graph, *found))] = choice
        return said

    def _selection(self, graph: Graph, choice: EntryChoice) -> Selection:
        given = SemanticInput(self._name, graph.literals())
        return self._entries.selector.select_made(given, choice.entries, self._request.is_plain)

    def _search(self, graph: Graph, choice: EntryChoice, count: int | None) -> Found:
        selection, ranker = self._selection(graph, choice), self._entries.ranker
        forest = build_forest(selection, self._root, budget=self._request.budget)
        if (1 << len(selection.semantic_input.literals)) - 1 not in forest.goals:
            return Found(selection, (), forest.exhausted)
        found = every(forest, ranker) if count is None else best(forest, ranker, count)
        return Found(selection, found, forest.exhausted)

    def divided(self, failed: Said, sentence_weight: float) -> list[Graph]:
        """The parts of a graph that fits no one sentence."""
        triples = (1 << len(failed.graph.triples)) - 1
        scores: dict[int, float] = {}
        for coverage, score in self._best_parts(failed.selection):
            if bits := coverage & triples:
                score += sentence_weight
                scores[bits] = max(score, scores.get(bits, score))
        return divide(failed.graph, scores)

    def _best_parts(self, selection: Selection) -> list[tuple[int, float]]:
        """The best score for each set of literals that a sentence can say."""
        if (known := self._alike.parts.get(id(selection))) is None:
            budget = self._request.budget
            forest = build_forest(selection, self._root, budget=budget, fragments=True)
            found = best_by_coverage(forest, self._entries.ranker).items()
            known = [(coverage, each[0].score) for coverage, each in found], selection
            self._alike.parts.keep(id(selection), known, len(selection.trees) + len(found) + 1)
        return known[0]

    def partial(self, failed: Said) -> Said:
        """The sentence that says most or, where there is none, any phrase."""
        request, selection = self._request, self._selection(failed.graph, self._failed[id(failed)])
        said = Said(failed.graph, selection, (), failed.exhausted)
        if failed.graph.genre is ATTRIBUTES:
            return said  # a part of an act may be false, and a statement has been divided already
        roots = (SENTENCE, ()) if request.root is None else (request.root,)
        for root in roots if request.n_best is not None else ():
            said = Said(
                failed.graph, selection, *search(selection, self._entries.ranker, request, root)
            )
            if said.hypotheses:
                break
        return said
