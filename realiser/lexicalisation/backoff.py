"""Back-off: entries that say a fact with the words of its own name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from corpora.graph import VALUE, Graph, ends, relation_literal
from corpora.scenario import Kind, Triple
from grammars.english.builtin import builtin_grammar
from grammars.english.morphology import agree
from grammars.english.relations.reading import Reading, Shape, reading_of
from grammars.model.statistics import Modifier
from realiser.entries import Origin, Proposal
from realiser.lexicalisation.phrasing import Phrasing
from realiser.lexicalisation.properties import is_evident
from realiser.lexicalisation.wording import Wording
from realiser.pattern_index import ground
from tag.features import Value

_backed_off = partial(Proposal, origin=Origin.BACKOFF, features={"back-off": 1.0})


def _allows(value: Value, kind: Kind) -> bool:
    return kind.value in value if isinstance(value, frozenset) else kind.value == value


class Backoff:
    def __init__(self, wording: Wording, phrasing: Phrasing) -> None:
        self._wording = wording
        self._phrasing = phrasing
        grammar = builtin_grammar()
        self._entries = [
            Proposal.of(each, origin=Origin.BACKOFF, features={"back-off": 1.0})
            for each in grammar.entries
        ]
        self._openings = {
            schema.family: [node.words[0] for node in schema.root.walk() if node.words]
            for schema in grammar.schemas
        }

    def relations(
        self, triples: Iterable[Triple], graph: Graph, whole: Graph
    ) -> Iterator[Proposal]:
        for triple in triples:
            value = graph.value(triple.object)
            reading = reading_of(triple.relation, value.sort)
            if triple.relation == VALUE and graph.kind(triple.subject) is Kind.PROPERTY:
                reading = replace(reading, shape=Shape.VERB, words="be")
            if graph.genre.has_individuals or not reading.is_plain or value.truth is not None:
                yield from self._phrasing.by_name(triple, graph, whole)
                continue
            kinds = dict(zip(("subject", "object"), map(graph.kind, ends(triple)), strict=True))
            for entry in self._entries:
                fits = all(_allows(kind, kinds[end]) for end, kind in entry.interface)
                if fits and entry.semantics[0].predicate == reading.shape.value:
                    yield self._anchored(entry, reading, triple, graph)
            if reading.shape is Shape.NOUN:
                yield from self._adjective(triple, graph)

    def events(self, graph: Graph) -> Iterator[Proposal]:
        """ "The rotation takes place" gives any event a clause for its roles to join."""
        for variable, instance in graph.instances.items():
            naming = graph.naming(variable)
            if instance.kind is Kind.EVENT and naming and variable not in graph.groups:
                noun = self._wording.noun(instance, instance.type)
                yield _backed_off((noun,), "english.takes-place", (variable,), semantics=(naming,))

    def _anchored(
        self, entry: Proposal, reading: Reading, triple: Triple, graph: Graph
    ) -> Proposal:
        word = self._wording.relation(reading, entry.lemmas[0])
        grounded = ground(entry, {"A": triple.subject, "B": triple.object}, graph, word)
        modifier = Modifier.of([triple.relation], self._openings[entry.family] or [word])
        return replace(
            grounded, interface=(), semantics=(relation_literal(triple),), modifier=modifier
        )

    def _adjective(self, triple: Triple, graph: Graph) -> Iterator[Proposal]:
        value, naming = graph.instances[triple.object], graph.naming(triple.object)
        if value.kind is not Kind.TEXT or naming is None or triple.object in graph.groups:
            return
        word = self._wording.adjective(value.type, triple.relation)
        if word and is_evident(value.type, triple.relation):
            semantics = (naming, relation_literal(triple))
            saying = partial(_backed_off, (word,), semantics=semantics)
            yield saying("english.adjective", (triple.subject,), modifier=Modifier(triple.relation))
            for number in ("sg", "pl"):
                equations = (("be.lex", agree("is", number == "pl")),)
                yield saying("english.is-adjective", (triple.subject, number), equations=equations)
