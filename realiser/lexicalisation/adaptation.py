"""Adaptation: makes the entries for one input, from those learnt for it or for others like it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import log10

from corpora.graph import Graph, ends, relation_literal
from corpora.scenario import Instance, Kind, Triple
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.morphology import conjugate
from grammars.english.paraphrases import VAGUE_RELATIONS
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.sorts import Sort
from grammars.english.syntax import (
    ARGUMENT_PREPOSITIONS,
    NON_PERSONAL_PRONOUNS,
    PLACE_PREPOSITIONS,
)
from grammars.english.words import PARTICLES, PREPOSITIONS, name_words
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Binding, Origin, Pattern, Proposal
from realiser.lexicalisation.attachment import attachment, lacks_relative, tail_of
from realiser.lexicalisation.licensing import Licences
from realiser.lexicalisation.phrase_sources import PhraseSources
from realiser.lexicalisation.profiles import Profiles
from realiser.lexicalisation.proper_names import PERSON, UNSURE, ProperNames
from realiser.lexicalisation.properties import keeps_property
from realiser.lexicalisation.suiting import with_prepositions, with_pronouns
from realiser.lexicalisation.wording import VERB_TAGS, Wording
from realiser.pattern_index import PatternIndex, ground, suits
from realiser.ranking.evidence import Evidence, Place, labels_of
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import dot

# "B is the N of A" suits neither "Peru is the country of A" nor one of many ingredients.
_NOT_BORROWING = VAGUE_RELATIONS | word_set("relation_names", "many_valued")
_STRONGEST_ASSOCIATION = 1.5
# Of the trees that would do the same job, the chart gets only the likeliest few.
_MOST_RIVALS, _MOST_RIVALS_RERANKED = 3, 4
_MOST_KEPT = 3_000


class Adapter:
    def __init__(
        self, index: PatternIndex, knowledge: Knowledge, language_model: LanguageModel | None
    ) -> None:
        self._index = index
        self._knowledge = knowledge
        self._language_model = language_model
        self._prunes = {Stage.PRUNING, Stage.RANKER} <= knowledge.stages
        self._most_rivals = _MOST_RIVALS_RERANKED if knowledge.reranks else _MOST_RIVALS
        self.wording = Wording(index, knowledge)
        self.evidence = Evidence(knowledge.statistics, index.patterns)
        self.phrases = PhraseSources(knowledge)
        self.profiles = Profiles(knowledge.statistics, self.phrases)
        self.names = ProperNames(index, knowledge.statistics, self.wording, self.profiles)
        self._screens = Stage.SCREENING in knowledge.stages
        self._licences = Licences(
            index.patterns, knowledge.statistics, self.evidence, self.profiles, self.phrases
        )
        self._whole: Graph | None = None
        self._made: dict[object, list[Proposal]] = {}
        self._numbers: dict[object, int] = {}
        self._numbered: dict[str, int] = {}

    def propose(self, graph: Graph, whole: Graph, setting: str) -> list[Proposal]:
        """The entries for a sentence's triples. Other sentences, and inputs, often share them."""
        proposals = []
        for patterns, binding in self._index.matches(graph.triples):
            key = id(patterns), setting, *(self._facets(v, graph, whole) for v in binding.values())
            if key not in self._made:
                place = Place(
                    binding, graph, {p: labels_of(v, graph) for p, v in binding.items()}, setting
                )
                self._made[key] = self._best(patterns, place, whole)
            proposals += self._made[key]
        return proposals

    def borrow(self, triple: Triple, graph: Graph, whole: Graph, setting: str) -> list[Proposal]:
        """A relation takes the trees that others share whose names have the same shape."""
        key = triple, setting, *(self._facets(each, graph, whole) for each in ends(triple))
        if key not in self._made:
            self._made[key] = list(self._borrowed(triple, graph, whole, setting))
        return self._made[key]

    def _facets(self, variable: str, graph: Graph, whole: Graph) -> tuple[int, Kind]:
        """A number for all of a variable that bears on its trees, so that inputs can share them."""
        if whole is not self._whole:
            self._whole, self._numbered = whole, {}
            if len(self._made) > _MOST_KEPT:
                self._made, self._numbers = {}, {}
        if variable not in self._numbered:
            members = (whole.instances[each] for each in whole.groups.get(variable, ()))
            facets: tuple[object, ...] = variable, whole.genre, whole.instances[variable], *members
            facets += whole.value(variable), self.profiles.of(variable, whole)
            if whole.is_individual(variable):
                facets += self.names.number(variable, whole), self.names.pronoun(variable, whole)
            self._numbered[variable] = self._numbers.setdefault(facets, len(self._numbers))
        return self._numbered[variable], graph.kind(variable)

    def fitted(self, entry: Proposal, binding: Binding, whole: Graph) -> Proposal | None:
        """The entry with its entities' pronouns, and the features that keep its parts apart."""
        pattern = entry.pattern
        assert pattern
        named = {p: v for p, v in binding.items() if whole.is_individual(v)}
        if not named:
            return entry
        if any(
            self.names.number(named[p], whole) != n
            for p, n in pattern.numbers.items()
            if p in named
        ):
            return None
        pronouns = {p: self.names.pronoun(v, whole) for p, v in named.items()}
        if entry.seen:
            entry = with_prepositions(
                entry, pattern, {p: whole.value(v) for p, v in binding.items()}
            )
        suited = with_pronouns(entry, pattern, pronouns)
        if (
            suited is None
            or not (self._screens or entry.schema)
            or entry.origin is Origin.HAND_WRITTEN
        ):
            return suited
        if lacks_relative(pattern):
            return None
        topic = pattern.topic
        has_rival = topic in named and any(
            p != topic
            and whole.value(v).sort is Sort.NAME
            and not whole.value(v).is_literal
            and _could_be(pronouns[p], pronouns[topic])
            for p, v in named.items()
        )
        more = attachment(pattern, self._modifies_place(pattern, binding, whole), has_rival)
        return replace(suited, equations=suited.equations + more)

    def _modifies_place(self, pattern: Pattern, binding: Binding, whole: Graph) -> bool:
        host = binding.get(pattern.topic) if pattern.schema.auxiliary else None
        return host is not None and self.profiles.of(host, whole).kind is EntityKind.PLACE

    def _best(
        self, patterns: Sequence[Pattern], place: Place, whole: Graph, relation: str = ""
    ) -> list[Proposal]:
        """`relation` is the one that borrows the patterns, if they are not its own."""
        graph, binding = place.graph, place.binding
        numbers = {
            p: self.names.number(v, whole) for p, v in binding.items() if graph.is_individual(v)
        }
        # A bare comma joins two places, but no list: "Austin, Texas and Travis County".
        scored = [
            (pattern, self._scores(pattern, place))
            for pattern in patterns
            if all(numbers.get(p, number) == number for p, number in pattern.numbers.items())
            and not (self.evidence.record(pattern).is_wordless and "pl" in numbers.values())
            and suits(pattern, binding, graph)
            and self.evidence.admits(pattern, place)
        ]
        if self._prunes:
            scored.sort(key=lambda each: -dot(self._knowledge.weights, each[1]))
        rivals: Counter[object] = Counter()
        proposals = []
        for pattern, scores in scored:
            job = (
                pattern.job,
                tail_of(pattern, self._modifies_place(pattern, binding, whole))
                if numbers
                else None,
            )
            if self._prunes and scores and rivals[job] >= self._most_rivals:
                continue
            if not self._is_true(pattern, place, whole, relation):
                continue
            for each in self._anchored(pattern, scores, binding, graph):
                if suited := self.fitted(each, binding, whole):
                    proposals.append(suited)
                    rivals[job] += 1
        return proposals

    def _is_true(self, pattern: Pattern, place: Place, whole: Graph, relation: str) -> bool:
        """What a user wrote is theirs to vouch for."""
        if not self._screens or pattern.example.origin is Origin.HAND_WRITTEN:
            return True
        if place.graph.genre.has_individuals:
            return self._licences.allow(pattern, place.binding, whole, relation)
        return keeps_property(pattern, place.binding, place.graph, self.evidence.record(pattern))

    def _scores(self, pattern: Pattern, place: Place) -> dict[str, float]:
        scores = self.evidence.features(pattern, place)
        opening, topic = self.evidence.record(pattern).opening, place.binding.get(pattern.topic)
        if scores and topic and opening in PREPOSITIONS - ARGUMENT_PREPOSITIONS:
            scores["preposition"] = self._association(place.graph.instances[topic], opening)
        return scores

    def _borrowed(
        self, triple: Triple, graph: Graph, whole: Graph, setting: str
    ) -> Iterator[Proposal]:
        reading = reading_of(triple.relation, graph.value(triple.object).sort)
        # The corpus cannot tell whether "is" or "was" suits another predicate.
        is_neutral = reading.shape is not Shape.PREDICATE or not graph.genre.has_individuals
        if not (reading.is_plain and is_neutral and self.evidence.knows(reading.shape.relation)):
            return
        if (
            reading.clause.noun
            and " ".join(reading.clause.noun) != reading.words
            and graph.genre.has_individuals
        ):
            return  # one of several `members` is not "the member"
        if (
            graph.genre.has_individuals
            and reading.clause.noun[-1:]
            and reading.words.split()[-1] in _NOT_BORROWING
        ):
            return
        stand_in = triple._replace(relation=reading.shape.relation)
        for patterns, binding in self._index.matches([stand_in]):
            classes = {
                p: labels_of(v, graph) if v in graph.groups else (graph.value(v).sort.value_class,)
                for p, v in binding.items()
            }
            place = Place(binding, graph, classes, setting)
            for each in self._best(patterns, place, whole, triple.relation):
                assert each.pattern
                yield replace(
                    each,
                    lemmas=(self.wording.relation(reading, each.pattern.anchor_tag),),
                    semantics=(relation_literal(triple),),
                    origin=Origin.BORROWED,
                    features={**each.features, "back-off": float(graph.genre.has_individuals)},
                    modifier=each.modifier._replace(relations=triple.relation),
                )

    def _anchored(
        self, pattern: Pattern, scores: dict[str, float], binding: Binding, graph: Graph
    ) -> Iterator[Proposal]:
        record = self.evidence.record(pattern)
        if pattern.head and binding[pattern.head] in graph.groups:
            return
        grounded = partial(ground, binding=binding, graph=graph, modifier=record.modifier)
        instance = graph.instances[binding[pattern.head]] if pattern.head else None
        own = [
            entry
            for label in (instance.labels if instance else ("",))
            for entry in pattern.entries.get(label, ())
        ]
        for entry in own:
            own_scores = scores | self._word_scores(instance, entry.lemmas[0], pattern)
            if entry.origin is Origin.HAND_WRITTEN:
                own_scores["hand-written"] = 1.0
            yield grounded(entry, features=own_scores)
            if entry.lemmas[0] == record.opening in PLACE_PREPOSITIONS and pattern.topic in binding:
                # The place of a Move-Through is what the thing moves through.
                host = graph.instances[binding[pattern.topic]]
                last = name_words(host.type)[-1].lower()
                if host.kind is Kind.EVENT and last in PREPOSITIONS - PARTICLES:
                    own_scores = own_scores | {"preposition": _STRONGEST_ASSOCIATION, "name": 1.0}
                    yield grounded(entry, word=last, origin=Origin.ADAPTED, features=own_scores)
        if instance is None or own:
            return
        if word := self.wording.anchor(instance, pattern.anchor_tag, pattern.relations[0].relation):
            scores = scores | {"adapted": 1.0, **self._word_scores(instance, word, pattern)}
            yield grounded(pattern.example, word=word, origin=Origin.ADAPTED, features=scores)

    def _word_scores(self, event: Instance | None, word: str, pattern: Pattern) -> dict[str, float]:
        """How often the event was said with this verb."""
        if event is None or pattern.anchor_tag not in VERB_TAGS:
            return {}
        verbs = self.wording.verbs(event)
        times = verbs[self.wording.lemma(word, pattern)]
        return {"name": log10((times + 1) / (verbs.total() + 1))} if times else {}

    def _association(self, event: Instance, preposition: str) -> float:
        """How much likelier the language model finds the preposition after the event's verb."""
        verb = self.wording.verb(event) if event.kind is Kind.EVENT else None
        if verb is None or self._language_model is None:
            return 0.0
        participle, phrase = conjugate(verb, "VBN"), self._language_model.phrase
        together = phrase(f"{participle} {preposition}")[0]
        return min(
            _STRONGEST_ASSOCIATION, together - phrase(participle)[0] - phrase(preposition)[0]
        )


def _could_be(one: str, other: str) -> bool:
    """Whether one pronoun suits both. A person of unknown sex may be "he" or "she"."""
    both = (one, other)
    is_personal = PERSON in both and NON_PERSONAL_PRONOUNS.isdisjoint(both)
    return one == other or is_personal or (UNSURE in both and "they" not in both)
