"""Says a scenario with templates, as a small graph of its own in the templates' vocabulary."""

from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import unquote

from pyoxigraph import NamedNode, Quad, Store

from corpora.choice import name_key
from corpora.graph import axiom_literals, relation_literal
from corpora.rdf.knowledge_graph import KnowledgeGraph, edge_of, node_of, stored
from corpora.rdf.scenario_terms import NamesInLanguage, made_iri
from corpora.rdf.statements import LABEL
from corpora.scenario import NAMELESS, NO_VALUE, Instance, Scenario, Triple
from grammars.english.acts import INFORM, is_indifferent
from grammars.english.sorts import Sort
from grammars.geni.writer import format_literal
from grammars.spelling import local_name
from grammars.templates.articles import Articles
from grammars.templates.template import Edge, Template
from realiser.realisation import Candidate, Realisation
from realiser.spans import Spans
from realiser.templates.slots import spans_of_sentences
from realiser.templates.verbaliser import Verbaliser


class ScenarioVerbaliser:
    """Realises any input with templates. A relation is the predicate that is named like it."""

    def __init__(self, templates: Sequence[Template], articles: Articles, language: str) -> None:
        self._verbaliser, self._language = Verbaliser(templates, articles, language), language
        edges = [edge for each in templates for edge in each.graph]
        self._predicates = _by_name([each.predicate for each in edges])
        self._constants = _by_name([e for each in edges for e in each[::2] if e[0] == "<"])

    def realise(self, scenario: Scenario) -> Realisation:
        store, facts = Store(), dict[Edge, list[Triple]]()
        for quad, triple in self._quads(scenario):
            store.add(stored(quad))
            if triple:
                facts.setdefault(edge_of(quad), []).append(triple)
        objects = {each.object for each in facts}
        subjects = sorted(dict.fromkeys(each.subject for each in facts), key=objects.__contains__)
        placed = list(self._verbaliser.placed(KnowledgeGraph(store, self._language), subjects))
        sentences = [each for each, _ in placed]
        said = {triple for each in sentences for edge in each.triples for triple in facts[edge]}
        unsaid = [relation_literal(each) for each in scenario.triples if each not in said]
        unsaid += axiom_literals(scenario)
        text = " ".join(each.text for each in sentences)
        return Realisation(
            scenario.id,
            (
                Candidate(
                    text,
                    0.0,
                    spans=Spans.later(partial(spans_of_sentences, scenario, placed, facts)),
                ),
            )
            if text
            else (),
            tuple(map(format_literal, unsaid)),
            left_out=scenario.left_out,
            subject=scenario.subject,
        )

    def _quads(self, scenario: Scenario) -> Iterator[tuple[Quad, Triple | None]]:
        """Each fact that a template may state, with its triple, and each label."""
        if scenario.act not in ("", INFORM):
            return
        names, instances = NamesInLanguage([scenario], self._language), scenario.instances
        subjects = {each.subject for each in scenario.triples}
        for triple in (each for each in scenario.triples if _is_plain(instances[each.object])):
            subject, relation, object_ = triple
            own = instances[object_]
            literal = names.literal(object_, own.name, subjects, own.value.sort is Sort.YEAR)
            nodes = {
                e: self._node(e, instances[e]) for e in (subject, object_)[: 1 if literal else 2]
            }
            for variable, node in nodes.items():
                if not (each := instances[variable]).description and each.name != NAMELESS:
                    yield Quad(node, LABEL, names.labels(each.name)[0]), None
            predicate = self._predicate(relation, scenario.predicates.get(relation))
            yield Quad(nodes[subject], predicate, literal or nodes[object_]), triple

    def _predicate(self, relation: str, iri: str | None) -> NamedNode:
        own = NamedNode(iri) if iri else made_iri("property", relation)
        alike = self._predicates.get(name_key(local_name(iri) if iri else relation), [own])
        return own if own in alike else alike[0]

    def _node(self, variable: str, instance: Instance) -> NamedNode:
        """A template may have a thing as a constant, and so hold only of that."""
        alike = self._constants.get(name_key(instance.name), [])
        own = next((each for each in alike if str(each) == variable), None)
        is_iri = variable.startswith("<")
        return own or (alike[0] if alike and not is_iri else made_iri("entity", variable))


def _is_plain(value: Instance) -> bool:
    """A template has no words for what limits a fact, and would state more than is true."""
    return not (value.qualifiers or value.name == NO_VALUE or is_indifferent(value.name))


def _by_name(iris: Sequence[str]) -> dict[str, list[NamedNode]]:
    found: dict[str, list[NamedNode]] = {}
    for node in map(node_of, dict.fromkeys(iris)):
        if isinstance(node, NamedNode):
            found.setdefault(name_key(unquote(local_name(node.value))), []).append(node)
    return found
