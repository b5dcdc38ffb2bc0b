"""Texts as the language model and the reranker see them: with stand-ins for names."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from corpora.scenario import Reference, Scenario
from grammars.english.attributes.forms import VALUE
from grammars.english.clauses import SUBJECT
from grammars.english.coordination import in_a_list
from grammars.english.surface import write_sentence
from grammars.model import stand_ins
from grammars.model.attribute_entries import ACT_PREFIX, ANY_VALUE
from grammars.model.examples import Example, Fact, attribute_fact
from induction.attributes.lessons import AttributeLesson, Study, Utterance, lesson_of
from induction.attributes.texts import TrainingText, texts_of
from induction.attributes.values import ValueKeys

_MOST_TEXTS = 12_000  # in all, so that a model loads quickly


@dataclass(frozen=True)
class StandInReader:
    """A value with entries of its own keeps its name. `relations` has each slot's spelling."""

    study: Study
    keys: ValueKeys
    relations: Mapping[str, str]

    def words(self, utterance: Utterance, lesson: AttributeLesson) -> Iterator[str]:
        attributes = lesson.text.attributes
        for word, slot, _ in utterance.tokens:
            if word == VALUE and (own := attributes.get(slot)):
                is_own = self.keys.is_own(slot, own.value)
                yield in_a_list(own.names) if is_own else stand_ins.for_value(slot)
            else:
                yield stand_ins.for_subject() if word == SUBJECT else word

    def examples(self, lessons: Iterable[AttributeLesson]) -> list[Example]:
        """One for all the inputs that are alike, with an even sample of their texts."""
        alike: dict[tuple[Fact, ...], list[AttributeLesson]] = {}
        for lesson in lessons:
            alike.setdefault(self._facts(lesson.text), []).append(lesson)
        sizes = [len(each) for each in alike.values()]
        fitting = bisect(
            range(1, len(sizes) + _MOST_TEXTS),
            _MOST_TEXTS,
            key=lambda n: sum(min(n, e) for e in sizes),
        )
        most = max(1, fitting)
        return [
            Example(facts, tuple(map(self._written, own[:: -(-len(own) // most)])))
            for facts, own in alike.items()
        ]

    def scenario(self, given: Scenario) -> Scenario:
        texts = (self._written(lesson_of(each, self.study.tagger)) for each in texts_of(given))
        return replace(given, references=tuple(Reference(each, given.location) for each in texts))

    def _written(self, lesson: AttributeLesson) -> str:
        return " ".join(write_sentence(self.words(each, lesson)) for each in lesson.utterances)

    def _facts(self, text: TrainingText) -> tuple[Fact, ...]:
        facts = [attribute_fact(ACT_PREFIX + text.act, "")] * bool(text.act)
        for slot, each in sorted(text.attributes.items()):
            key = each.value if self.keys.is_own(slot, each.value) else ANY_VALUE
            facts.append(attribute_fact(self.relations[slot], key))
        return tuple(facts) or (attribute_fact("", ""),)
