"""Carries the words of a rewritten graph back to the facts and the variables of its input."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from corpora.graph import VALUE, relation_literal
from corpora.scenario import Scenario, Triple
from grammars.geni.writer import format_literal
from realiser.marking.mentions import labels_of
from realiser.marking.ranges import Range, apart, merged, spelling
from realiser.marking.sentence import MarkedSentence
from realiser.spans import EntitySpans, FactSpans, Ranges, Spans


class _Mention(NamedTuple):
    name: Ranges = ()
    phrase: Ranges = ()


class _Side:
    """The mentions at one end of a said triple, by the input's variable and by their type."""

    def __init__(self, sentence: MarkedSentence, variable: str, scenario: Scenario) -> None:
        self.own: dict[str, _Mention] = {}
        self.copies: dict[str, _Mention] = {}
        self.alike: dict[str, _Mention] = {}
        for each in sentence.members(variable):
            mention = _Mention(sentence.names.get(each, ()), sentence.phrases.get(each, ()))
            given = [e for e in _stood_for(each, sentence) if e in scenario.instances]
            self.own |= dict.fromkeys(given, mention)
            type_ = sentence.graph.instances[each].type
            (self.alike if given else self.copies).setdefault(type_, mention)


def _stood_for(variable: str, sentence: MarkedSentence) -> list[str]:
    graph = sentence.graph
    if original := graph.instances[variable].stands_for:
        return [original]
    variable = graph.echoes.get(variable, variable)
    return [graph.given.get(each, each) for each in graph.counted.get(variable, (variable,))]


def spans_of_triples(scenario: Scenario, sentences: Sequence[MarkedSentence], text: str) -> Spans:
    return _Marker(scenario, sentences, text).spans()


class _Marker:
    def __init__(self, scenario: Scenario, sentences: Sequence[MarkedSentence], text: str) -> None:
        self._scenario, self._sentences, self._text = scenario, sentences, text
        self._first: dict[str, _Mention] = {}
        self._latest: dict[str, _Mention] = {}
        self._mentions: dict[str, list[Range]] = defaultdict(list)
        self._facts: dict[Triple, FactSpans] = {}
        for sentence in reversed(sentences):
            self._first |= self._mentions_in(sentence)

    def spans(self) -> Spans:
        for sentence in self._sentences:
            self._latest |= self._mentions_in(sentence)
            for triple in sentence.relations:
                self._add_origins(triple, sentence)
        for fact in self._scenario.triples:
            if fact.relation == VALUE and fact not in self._facts:
                self._add_folded(fact)
        facts = (
            self._facts.get(each)
            for each in {**dict.fromkeys(self._scenario.triples), **self._facts}
        )
        entities = (
            EntitySpans(variable, each.type, ranges)
            for variable, each in self._scenario.instances.items()
            if (ranges := apart(self._mentions[variable]))
        )
        return Spans(tuple(each for each in facts if each and each.ranges), tuple(entities))

    def _mentions_in(self, sentence: MarkedSentence) -> dict[str, _Mention]:
        return {
            given: _Mention(name, sentence.phrases[variable])
            for variable, name in sentence.names.items()
            for given in _stood_for(variable, sentence)
            if name and given in self._scenario.instances
        }

    def _add_origins(self, triple: Triple, sentence: MarkedSentence) -> None:
        graph, words = sentence.graph, sentence.relations[triple]
        sides = [_Side(sentence, end, self._scenario) for end in triple[::2]]
        for old in graph.origins.get(triple, (triple,)):
            subject, object_ = (graph.given.get(end, end) for end in old[::2])
            first = self._at_an_end(subject, *sides)
            second = self._at_an_end(object_, *sides[::-1])
            if second is None:  # a rival time, or one of an attribute's values
                own = (*words, *(e for mention in sides[1].own.values() for e in mention.name))
                second = self._spelt(object_, own)
            elif sentence.names.get(triple.object) and object_ in sides[1].own:
                is_wider = graph.instances[triple.object].type != self._type(object_)
                second = (is_wider and self._spelt(object_, second.name)) or second
            # Otherwise the fact is only implied, and the triple's words are another's.
            is_stated = first is not None and second is not None
            is_stated &= first != second or subject == object_ or first == _Mention()
            first = first if first and first.name else self._elsewhere(subject)
            if second is None:  # a given name is said with the whole name
                named = self._first.get(subject, first)
                second = self._spelt(object_, named.name)
                first, second = (named, second) if second else (first, None)
            second = second if second and second.name else self._elsewhere(object_)
            is_stated |= not (first.name or second.name)  # an act with no facts
            self._add(Triple(subject, old.relation, object_), first, words * is_stated, second)

    def _type(self, variable: str) -> str | None:
        """An act has none."""
        instance = self._scenario.instances.get(variable)
        return instance.type if instance else None

    def _at_an_end(self, variable: str, side: _Side, other: _Side) -> _Mention | None:
        """A rewriting may copy a variable, turn a triple round, or keep one of like values."""
        if (type_ := self._type(variable)) is None:
            return _Mention()
        places = (side.own, variable), (side.copies, type_), (other.own, variable)
        later = (side.alike, type_), (other.copies, type_), (other.alike, type_)
        return next((own[key] for own, key in (*places, *later) if key in own), None)

    def _spelt(self, variable: str, ranges: Ranges) -> _Mention | None:
        found = spelling(labels_of(self._scenario.instances[variable]), ranges, self._text)
        return _Mention(found, found) if found else None

    def _elsewhere(self, variable: str) -> _Mention:
        return self._latest.get(variable) or self._first.get(variable, _Mention())

    def _add_folded(self, fact: Triple) -> None:
        """`Graph.of` has made a property's value the property's own word."""
        mention = self._first.get(fact.subject)
        if mention and self._is_folded(fact):
            self._add(fact, mention, (), mention)

    def _is_folded(self, fact: Triple) -> bool:
        own = (
            each.graph.instances.get(v)
            for each in self._sentences
            for v in each.names
            if fact.subject in _stood_for(v, each)
        )
        return self._scenario.instances[fact.object] in own

    def _add(self, fact: Triple, subject: _Mention, words: Ranges, object_: _Mention) -> None:
        self._mentions[fact.subject] += subject.name
        self._mentions[fact.object] += object_.name
        ranges = merged((*subject.phrase, *words, *object_.phrase), self._text)
        spelt = format_literal(relation_literal(fact))
        self._facts[fact] = FactSpans(spelt, fact[:], ranges, subject.name, words, object_.name)
