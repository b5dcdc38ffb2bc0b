"""The last sources, which say a fact or an event with the words of its own name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from corpora.genre import EVENTS, NAMED_THINGS
from corpora.graph import VALUE, Graph, ends, relation_literal
from corpora.scenario import Kind, Triple
from grammars.english.builtin import builtin_grammar
from grammars.english.circumstances import clauses_of_list, clauses_of_name, names_list
from grammars.english.clauses import Clause
from grammars.english.entailments import is_quality
from grammars.english.markers import COPULA, COPULA_LEMMA
from grammars.english.modifiers import Modifier
from grammars.english.morphology import agree
from grammars.english.relations.reading import Reading, Shape, reading_of
from grammars.english.sorts import Sort
from realiser.entries import Origin, Pattern, Proposal
from realiser.licensing.fitting import Fitter, event_filler
from realiser.licensing.properties import is_evident
from realiser.lookup.patterns import ground
from realiser.lookup.words import WordFinder
from realiser.sources.clause_trees import ClauseSource
from realiser.sources.source import Offer, Round, Scene, WordingSource
from tag.features import Value
from tag.grammar import Entry, Schema

_backed_off = partial(Proposal, origin=Origin.BACKOFF, features={"back-off": 1.0})


class OwnName(ClauseSource):
    """The clauses that a relation's name spells. Every fact has one."""

    origin = Origin.BACKOFF

    def _clauses(self, fact: Triple, scene: Scene) -> Iterable[tuple[Clause, float]]:
        reading = reading_of(fact.relation, scene.graph.value(fact.object).sort)
        if reading.shape is Shape.COUNT and fact.object in scene.graph.groups:
            reading = reading_of(fact.relation, Sort.TEXT)  # not "has 3, 1 and 3 scores"
        elif reading.shape is Shape.POSSESSION and is_quality(scene.graph.value(fact.object).text):
            reading = reading_of(fact.relation, Sort.TEXT)  # not "has Dry as a finish"
        return clauses_of_name(reading, self.trees.circumstances(fact, scene))


class ListEntries(ClauseSource):
    """What a list has: its `station` is not its own, but one that it includes."""

    origin, genres = Origin.BACKOFF, (NAMED_THINGS,)

    def _clauses(self, fact: Triple, scene: Scene) -> Iterable[tuple[Clause, float]]:
        if not names_list(scene.graph.value(fact.subject).text):
            return ()
        reading = reading_of(fact.relation, scene.graph.value(fact.object).sort)
        return clauses_of_list(reading, self.trees.circumstances(fact, scene))


class RoleName(WordingSource):
    """The built-in trees on a role's name, which can also modify an event's verb."""

    genres = (EVENTS,)

    def __init__(self, words: WordFinder, fitter: Fitter) -> None:
        self._words, self._fitter = words, fitter
        grammar = builtin_grammar()
        schemas = {each.family: each for each in grammar.schemas}
        self._entries = [_with_pattern(each, schemas[each.family]) for each in grammar.entries]
        self._openings = {
            schema.family: [node.words[0] for node in schema.root.walk() if node.words]
            for schema in grammar.schemas
        }

    def entries(self, fact: Triple, scene: Scene) -> Iterator[Proposal]:
        graph, value = scene.graph, scene.graph.value(fact.object)
        reading = reading_of(fact.relation, value.sort)
        if fact.relation == VALUE and graph.kind(fact.subject) is Kind.PROPERTY:
            reading = replace(reading, shape=Shape.VERB, words=COPULA_LEMMA)
        if not reading.is_plain or value.truth is not None:
            return
        kinds = dict(zip(("subject", "object"), map(graph.kind, ends(fact)), strict=True))
        for entry in self._entries:
            fits = all(_allows(kind, kinds[end]) for end, kind in entry.interface)
            if fits and entry.semantics[0].predicate == reading.shape.value:
                fillers = {n: event_filler(e, graph) for n, e in zip("AB", ends(fact), strict=True)}
                if fitted := self._fitter.fitted(entry, fillers):
                    yield self._anchored(fitted, reading, fact, graph)
        if reading.shape is Shape.NOUN:
            yield from self._adjective(fact, graph)

    def _anchored(
        self, entry: Proposal, reading: Reading, triple: Triple, graph: Graph
    ) -> Proposal:
        word = self._words.relation(reading, entry.lemmas[0])
        grounded = ground(entry, {"A": triple.subject, "B": triple.object}, graph, word)
        modifier = Modifier.of([triple.relation], self._openings[entry.family] or [word])
        return replace(
            grounded,
            interface=(),
            semantics=(relation_literal(triple),),
            modifier=modifier,
            pattern=None,
        )

    def _adjective(self, triple: Triple, graph: Graph) -> Iterator[Proposal]:
        value, naming = graph.instances[triple.object], graph.naming(triple.object)
        if value.kind is not Kind.TEXT or naming is None or triple.object in graph.groups:
            return
        word = self._words.adjective(value.type, triple.relation)
        if word and is_evident(value.type, triple.relation):
            semantics = (naming, relation_literal(triple))
            saying = partial(_backed_off, (word,), semantics=semantics)
            yield saying("english.adjective", (triple.subject,), modifier=Modifier(triple.relation))
            for number in ("sg", "pl"):
                equations = (("be.lex", agree(COPULA, number == "pl")),)
                yield saying("english.is-adjective", (triple.subject, number), equations=equations)


@dataclass(eq=False)
class EventNoun(WordingSource):
    """A clause for any event, which its roles can join: "the rotation takes place"."""

    words: WordFinder

    rounds = (Round.WIDEST,)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        graph, entries = scene.graph, []
        # An event whose roles all have rows has a better clause.
        for variable in dict.fromkeys(end for each in facts for end in ends(each)):
            instance = graph.instances[variable]
            naming = graph.naming(variable)
            if instance.kind is Kind.EVENT and naming and variable not in graph.groups:
                noun = self.words.noun(instance, instance.type)
                entries.append(
                    _backed_off((noun,), "english.takes-place", (variable,), semantics=(naming,))
                )
        return Offer(entries)


def _with_pattern(entry: Entry, schema: Schema) -> Proposal:
    pattern = Pattern(schema, entry, (Triple("A", "", "B"),), None, ())
    return Proposal.of(entry, origin=Origin.BACKOFF, features={"back-off": 1.0}, pattern=pattern)


def _allows(value: Value, kind: Kind) -> bool:
    return kind.value in value if isinstance(value, frozenset) else kind.value == value
