"""Says a graph with templates, one subject at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from pyoxigraph import Literal

from corpora.rdf.knowledge_graph import KnowledgeGraph, literal_value
from grammars.templates.articles import Articles
from grammars.templates.template import LABEL, Edge, Template, roots_of, variables_of
from realiser.templates.cover import Option, best_cover
from realiser.templates.filling import filled

# Past this, a hub's facts are left to the templates that say one at a time.
MOST_MATCHES = 2_000
_WRONG_ARTICLE = 3.0
_LITTLE_EVIDENCE = 4.0
# For each slot, the term that it says, and the start and the end of its words.
Places = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True, slots=True)
class TemplateSentence:
    """A sentence, with the name of its template and the triples that it says."""

    text: str
    template: str
    triples: tuple[Edge, ...]


class _Draft(NamedTuple):
    cost: float
    labels: list[tuple[bool, bool, str]]
    text: str
    template: str
    facts: tuple[Edge, ...]
    places: Places


class _Use(NamedTuple):
    template: Template
    root: str
    predicates: frozenset[str]
    query: str


class Verbaliser:
    """The realiser that covers each subject's triples with templates."""

    def __init__(self, templates: Iterable[Template], articles: Articles, language: str) -> None:
        self._articles = articles
        self._uses: defaultdict[str, list[_Use]] = defaultdict(list)
        for each in templates:
            for root in roots_of(each.graph):
                needed = [edge.predicate for edge in each.graph if edge.subject == root]
                use = _Use(each, root, frozenset(needed), each.query(language))
                self._uses[needed[0]].append(use)

    def say(self, graph: KnowledgeGraph, subjects: Iterable[str]) -> Iterator[TemplateSentence]:
        return (sentence for sentence, _ in self.placed(graph, subjects))

    def placed(
        self, graph: KnowledgeGraph, subjects: Iterable[str]
    ) -> Iterator[tuple[TemplateSentence, Places]]:
        said: set[Edge] = set()
        for subject in subjects:
            best: dict[frozenset[Edge], _Draft] = {}
            for draft in sorted(self._drafts(graph, subject)):
                if said.isdisjoint(draft.facts):
                    best.setdefault(frozenset(draft.facts), draft)
            drafts = sorted(best.values(), key=lambda draft: sorted(draft.facts))
            for at in best_cover(Option(sorted(each.facts), each.cost) for each in drafts):
                *_, text, template, facts, places = drafts[at]
                said.update(facts)
                yield TemplateSentence(text, template, facts), places

    def _drafts(self, graph: KnowledgeGraph, subject: str) -> Iterator[_Draft]:
        predicates = {str(quad.predicate) for quad in graph.outgoing(subject)}
        for predicate in predicates:
            for use in self._uses.get(predicate, ()):
                if use.predicates <= predicates:
                    yield from self._matches(graph, use, subject)

    def _matches(self, graph: KnowledgeGraph, use: _Use, subject: str) -> Iterator[_Draft]:
        template = use.template
        pattern, variables = template.facts, variables_of(template.graph)
        named = {edge.object: edge.subject for edge in template.graph if edge.predicate == LABEL}
        matches = graph.matches(use.query, **{use.root[1:]: subject})
        rows = list(islice(matches, MOST_MATCHES + 1 if len(pattern) > 1 else None))
        if len(pattern) > 1 and len(rows) > MOST_MATCHES:
            return
        for row in rows:
            terms = dict(zip(variables, row, strict=True))
            facts = tuple(Edge(str(terms[s]), p, str(terms[o])) for s, p, o in pattern)
            literals = {name: term for name, term in terms.items() if isinstance(term, Literal)}
            values = {name: literal_value(literals[name]) for name in literals}
            made = filled(template, values, self._articles, graph.language)
            if made and len(set(facts)) == len(facts):
                cost = 1 + _LITTLE_EVIDENCE / template.entities if template.entities else 0
                cost += _WRONG_ARTICLE * made.wrong_articles
                labels = list(map(graph.preference, literals.values()))
                places = tuple((str(terms.get(named.get(e, e))), a, b) for e, a, b in made.places)
                yield _Draft(cost, labels, made.text, template.name, facts, places)
