"""What each text shows: its frames, its pieces, and how it orders its facts."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from corpora.scenario import Scenario, Triple
from grammars.english.acts import QUESTION, Force, kind_of, opens_question
from grammars.english.articles import INDEFINITE
from grammars.english.attributes.forms import STOPS, VALUE, PieceKind
from grammars.english.attributes.words import OPINIONS
from grammars.english.clauses import SUBJECT
from grammars.model.attribute_entries import ACT_PREFIX
from grammars.model.statistics import KEPT, SWAPPED, order_key
from induction.attributes.cues import Cues, find_cues
from induction.attributes.inventory import closed_values
from induction.attributes.parsing import Divider, Division
from induction.attributes.tagging import TaggedWord, Tagger
from induction.attributes.texts import TrainingText, texts_of, usual_spellings
from induction.generalise.counting import place_marks
from induction.structures.mark import Mark

# Each relation in the order of a text, with the number of its sentence.
TextPlan = tuple[tuple[str, int], ...]


class Utterance(NamedTuple):
    """A statement, or the sentences that say an `act`, with their division."""

    act: str
    tokens: Sequence[TaggedWord]
    division: Division


class AttributeLesson(NamedTuple):
    """One text, divided."""

    text: TrainingText
    utterances: Sequence[Utterance]


class Study(NamedTuple):
    """What is known of a corpus's words, and each scenario's lessons."""

    cues: Cues
    closed: Mapping[str, set[str]]
    tagger: Tagger
    spellings: Mapping[str, str]
    lessons: Sequence[Sequence[AttributeLesson]]


def study(scenarios: Sequence[Scenario]) -> Study:
    by_scenario = [list(texts_of(each)) for each in scenarios]
    texts = [text for own in by_scenario for text in own]
    closed = closed_values(scenarios)
    cues = find_cues(texts, closed)
    tagger = Tagger(texts, cues, closed)
    lessons = [[lesson_of(text, tagger) for text in own] for own in by_scenario]
    return Study(cues, closed, tagger, usual_spellings(texts), lessons)


def lesson_of(text: TrainingText, tagger: Tagger) -> AttributeLesson:
    sentences = list(_sentences(tagger.tokens(text)))
    count = _act_length(text.act, sentences) if text.act else 0
    parts = [(text.act, _as_act(text.act, sentences[:count]))] * bool(count)
    parts += [("", _without_praise(each)) for each in sentences[count:]]
    return AttributeLesson(
        text,
        [Utterance(act, own, Divider(own, tagger, bool(act)).division()) for act, own in parts],
    )


def _without_praise(tokens: Sequence[TaggedWord]) -> list[TaggedWord]:
    """A statement stands without the "nice" of "a nice tent"."""
    return [
        each
        for before, each, after in zip(
            [TaggedWord(""), *tokens], tokens, [*tokens[1:], TaggedWord("")], strict=False
        )
        if not (before.text == INDEFINITE and each.text in OPINIONS and not each.slot)
        or not (after.is_head or after.slot)
    ]


def _sentences(tokens: Sequence[TaggedWord]) -> Iterator[list[TaggedWord]]:
    start = 0
    for at, token in enumerate(tokens, 1):
        if token.text in STOPS:
            yield from [[*tokens[start:at]]] * (at - start > 1)
            start = at


def _act_length(act: str, sentences: Sequence[Sequence[TaggedWord]]) -> int:
    """How many sentences belong to the act. If it only states, plain statements may follow them."""
    kind, count = kind_of(act), len(sentences)
    while kind.force is Force.STATES and count > 1:
        last = sentences[count - 1]
        spelt = " ".join(each.text for each in last)
        is_marked = (
            QUESTION in spelt or SUBJECT in spelt or (kind.mark and re.search(kind.mark, spelt))
        )
        if is_marked or not any(each.slot and not each.is_head for each in last):
            break
        count -= 1
    return count


def _as_act(act: str, sentences: Sequence[list[TaggedWord]]) -> list[TaggedWord]:
    """With a question mark wherever a corpus has left one out."""
    tokens = []
    for *words, stop in sentences:
        starts = (words[at].text for at in range(len(words)) if not at or words[at - 1].text == ",")
        is_question = kind_of(act).force is Force.ASKS and any(map(opens_question, starts))
        tokens += [*words, TaggedWord(QUESTION) if is_question else stop]
    return tokens


def plan_of(lesson: AttributeLesson, relations: Mapping[str, str]) -> TextPlan:
    """How a text groups and orders its facts, if it says them all and is free to."""
    text, places = lesson.text, dict[str, tuple[int, int]]()
    if text.act and kind_of(text.act).force is not Force.STATES:
        return ()
    for number, (act, tokens, _) in enumerate(lesson.utterances):
        places |= {ACT_PREFIX + act: (number, -1)} if act else {}
        for at, token in sorted(enumerate(tokens), key=lambda each: each[1].text != VALUE):
            if token.slot in text.attributes:
                places.setdefault(relations[token.slot], (number, at))
    if len(places) < len(text.attributes) + bool(text.act):
        return ()
    return tuple((each, places[each][0]) for each in sorted(places, key=places.__getitem__))


def plan_marks(plan: TextPlan) -> Iterator[Mark]:
    places = {Triple("", name, name): (number, at) for at, (name, number) in enumerate(plan)}
    return place_marks(places, list(Counter(number for _, number in plan).values()))


def order_marks(lesson: AttributeLesson) -> Iterator[Mark]:
    """Whether each two pieces after a noun or a verb have the order of the input."""
    given = list(lesson.text.attributes)
    for utterance in lesson.utterances:
        slots = (
            each.slot for each in utterance.division.pieces if each.part is not PieceKind.ADJECTIVE
        )
        for a, b in combinations(dict.fromkeys(slots), 2):
            is_kept = given.index(a) < given.index(b)
            yield "order", order_key(*((a, b) if is_kept else (b, a))), KEPT if is_kept else SWAPPED
